// Writes every shader into a folder, assembled as the driver gets it, for glslang to validate.

#include <filesystem>
#include <fstream>

#include "core/resources.hpp"
#include "render/passes.hpp"
#include "simulation/eruption.hpp"
#include "systems/blocks/body_passes.hpp"
#include "systems/fire/voxel_kernels.hpp"
#include "systems/lava/lava_passes.hpp"
#include "systems/particles/particle_system.hpp"
#include "systems/sph/sph_solver.hpp"
#include "systems/water/water_passes.hpp"

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    for (const std::string name : scoria::lava_shader_names) {
        std::ofstream file(std::filesystem::path(argv[1]) / (name + ".comp"));
        if (!(file << scoria::lava_shader_source(name))) return 1;
    }
    scoria::ShaderSources sources = scoria::eruption_shaders();
    sources.merge(scoria::BodyPasses::shaders());
    sources.merge(scoria::water_shaders());
    sources.merge(scoria::ParticleSystem::shaders());
    sources.merge(scoria::SphSolver::shaders());
    sources.merge(scoria::VoxelKernels::shaders());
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
