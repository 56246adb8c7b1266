#include "compute/shader_source.hpp"

#include <set>

#include "core/resources.hpp"
#include "core/text.hpp"

namespace scoria {
namespace {

void append_file(std::string_view name, std::set<std::string_view>& included, std::string& text) {
    if (!included.insert(name).second) return;
    text.append("// ").append(name).append("\n");
    for (std::string_view line : split(resource(name), '\n')) {
        if (line.starts_with("#include \"")) {
            append_file(split(line, '"').at(1), included, text);
            continue;
        }
        // Comments hold characters outside GLSL's set, which some drivers reject even there.
        text.append(line.substr(0, line.find("//"))).append("\n");
    }
}

}  // namespace

std::string assemble_shader(std::string_view name, std::string_view declarations) {
    std::set<std::string_view> included;
    std::string text = "#version 450 core\n";
    append_file("compute/constants.glsl", included, text);
    if (!name.ends_with(".vert") && !name.ends_with(".frag")) {
        append_file("compute/prelude.glsl", included, text);
        append_file("compute/fetch.glsl", included, text);
    }
    text += declarations;
    append_file(name, included, text);
    return text;
}

}  // namespace scoria
