#include "world/tile_passes.hpp"

#include <fmt/format.h>

namespace scoria {

ShaderSources tile_shaders(const std::string& file, std::span<const LayerGroup> groups,
                           std::span<const char* const> names, std::size_t first_reporting) {
    ShaderSources sources;
    for (std::size_t pass = 0; pass < names.size(); ++pass) {
        sources[names[pass]] = [=] {
            return assemble_shader(
                file, fmt::format("{}#define KERNEL {}\n{}", layer_declarations(groups), names[pass],
                                  pass < first_reporting ? "" : "#define REPORTS\n"));
        };
    }
    return sources;
}

}  // namespace scoria
