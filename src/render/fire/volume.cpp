#include "render/fire/volume.hpp"

#include <glm/common.hpp>

namespace scoria {
namespace {

constexpr int grain_side = 64;
constexpr double grain_period = 17;  // voxels
constexpr double fraying = 1.25;     // voxels
constexpr int occupied_block = 4;    // voxels

void keep_shaped(std::unique_ptr<GlTexture>& texture, const TextureShape& shape) {
    if (!texture || texture->shape() != shape) texture = std::make_unique<GlTexture>(shape);
}

}  // namespace

VolumeStyle plain_style(const FireSolver& solver, const FirePhysics& physics, glm::dvec3 origin,
                        glm::dvec3 drift, double squash) {
    const FireGrid& grid = solver.grid();
    const double period = grain_period * grid.voxel;
    return {{.low = grid.corner - origin,
             .voxel = single(grid.voxel),
             .size = grid.extent(),
             .samples = 64,
             .young_albedo = glm::vec3(0.5F),
             .absorption = 1,
             .old_albedo = glm::vec3(0.5F),
             .ageing = 1,
             .detail_origin = glm::fract((origin - drift) * glm::dvec3(1, 1, squash) / period),
             .detail_scale = single(1 / period),
             .lamp_grid = glm::vec3(1),
             .warp = single(fraying * grid.voxel),
             .ambient = single(physics.ambient),
             .emission = 1,
             .smoke_lighting = 1,
             .self_shadow = 1,
             .flame_absorption = 0,
             .flame_fuel = 1,
             .flame_temperature = single(physics.flame_temperature),
             .ember = 0,
             .margin = 0.1F,
             .detail_squash = single(squash),
             .mottling = 1,
             .light_steps = 8,
             .blueness = 0,
             .condensing = 0}};
}

std::vector<GasSample> sample_gas(Passes& passes, const FireSolver& solver, const VolumeStyle& style,
                                  const FireGrid& grid) {
    passes.device().set_constants(std::as_bytes(std::span(&style, 1)));
    passes.lend(Texture::gas, solver.gas());
    const GlTexture& slice = passes.make(Texture::data, {TexelFormat::rgba32f, grid.voxels.x, grid.voxels.y});
    std::vector<GasSample> samples;
    for (int level = 0; level < grid.voxels.z; ++level) {
        const glm::dvec3 corner = grid.corner + glm::dvec3(0, 0, (level + 0.5) * grid.voxel);
        passes.draw({Shader::gas_slice, {Texture::data}, Pixels::all, {corner, grid.voxel}});
        const std::vector<float> texels = slice.read();
        for (std::size_t i = 0; i < texels.size(); i += 4)
            samples.push_back({texels[i], texels[i + 1], texels[i + 2]});
    }
    return samples;
}

void Volume::light(const FireSolver& solver, const VolumeStyle& style, Shader shader, int coarseness) {
    const int lamps = static_cast<int>(style.lamp_grid.x * style.lamp_grid.y * style.lamp_grid.z);
    const glm::ivec3 texels = (solver.grid().voxels + coarseness - 1) / coarseness;
    keep_shaped(lamps_, {TexelFormat::rgba32f, lamps, 2});
    keep_shaped(scattered_, volume_shape(TexelFormat::rgba32f, texels));
    const glm::ivec3 blocks = (solver.grid().voxels + occupied_block - 1) / occupied_block;
    keep_shaped(occupied_, volume_shape(TexelFormat::r32f, blocks));
    const bool has_grain = grain_ != nullptr;
    keep_shaped(grain_, {.width = grain_side, .height = grain_side, .repeats = true, .depth = grain_side});
    use(solver, style);
    if (!has_grain)
        passes_.compute(Shader::volume_grain, voxel_groups(glm::ivec3(grain_side)), {}, glm::vec4(0));
    passes_.compute(Shader::volume_occupy, voxel_groups(blocks), {}, glm::vec4(0));
    if (style.flame_absorption > 0) passes_.compute(Shader::volume_lamps, lamps, {}, glm::vec4(0));
    passes_.compute(shader, voxel_groups(texels), {}, glm::vec4(0));
}

void Volume::use(const FireSolver& solver, const VolumeStyle& style) {
    passes_.device().set_constants(std::as_bytes(std::span(&style, 1)));
    passes_.lend(Texture::gas, solver.gas());
    passes_.lend(Texture::centred, solver.centred_velocity());
    passes_.lend(Texture::solid, solver.solid());
    passes_.lend(Texture::eddies, solver.eddies());
    passes_.lend(Texture::grain, *grain_);
    passes_.lend(Texture::occupied, *occupied_);
    passes_.lend(Texture::lamps, *lamps_);
    passes_.lend(Texture::scattered, *scattered_);
}

}  // namespace scoria
