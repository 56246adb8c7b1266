// Writes every shader into a folder, assembled as the driver gets it, for glslang to validate.

#include <filesystem>
#include <fstream>

#include "systems/lava/lava_passes.hpp"

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    for (const std::string name : scoria::lava_shader_names) {
        std::ofstream file(std::filesystem::path(argv[1]) / (name + ".comp"));
        if (!(file << scoria::lava_shader_source(name))) return 1;
    }
    return 0;
}
