// Writes every shader into a folder, assembled as the driver gets it, for glslang to validate.

#include <filesystem>
#include <fstream>

#include "compute/shader_source.hpp"
#include "core/resources.hpp"
#include "fire/voxel_kernels.hpp"
#include "render/passes.hpp"
#include "simulation/systems.hpp"
#include "simulation/tile_sums.hpp"

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    scoria::ShaderSources sources = scoria::VoxelKernels::shaders();
    sources["gather_slices"] = [] { return scoria::assemble_shader("compute/gather.comp"); };
    sources["tile_sums"] = scoria::tile_sums_shader;
    for (const scoria::SystemInfo* const system : scoria::all_systems()) {
        if (system->shaders != nullptr) sources.merge(system->shaders());
    }
    for (const auto& [name, source] : sources) {
        std::ofstream file(std::filesystem::path(argv[1]) / (name + ".comp"));
        if (!(file << source())) return 1;
    }
    for (const scoria::Resource& entry : scoria::all_resources()) {
        const std::filesystem::path path = entry.name;
        if (!entry.name.starts_with("render/shaders/") || path.extension() == ".glsl") continue;
        std::ofstream file(argv[1] / path.filename());
        if (!(file << scoria::render_shader_source(path.filename()))) return 1;
    }
    return 0;
}
