#include "systems/water/water_passes.hpp"

namespace scoria {
namespace {

constexpr std::array water_groups = {LayerGroup::water, LayerGroup::water_work, LayerGroup::ground,
                                     LayerGroup::lava,  LayerGroup::deposit,    LayerGroup::shore};

std::vector<Buffer*> water_buffers(const World& world) {
    std::vector<Buffer*> buffers;
    for (const LayerGroup group : water_groups) {
        const TilePool& pool = is_of_rivers(group) ? *world.rivers : world.pool;
        // One that the pool lacks is never read, and is stood in for by the first.
        buffers.push_back(pool.holds(group) ? &pool.buffer(group) : buffers.front());
    }
    return buffers;
}

}  // namespace

ShaderSources water_shaders() {
    return tile_shaders("systems/water/water_step.comp", water_groups, water_pass_names,
                        static_cast<std::size_t>(WaterPass::bed));
}

std::unique_ptr<WaterPasses> make_gl_water_passes(World& world, const Backend& backend) {
    return std::make_unique<GlTilePasses<WaterPass::bed, WaterConstants, WaterFigures>>(
        Kernels{*backend.device, water_shaders()}, water_pass_names,
        [&world] { return water_buffers(world); });
}

}  // namespace scoria
