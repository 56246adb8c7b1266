#include "systems/ground/ground_passes.hpp"

namespace scoria {
namespace {

constexpr std::array ground_groups = {LayerGroup::ground, LayerGroup::lava, LayerGroup::deposit,
                                      LayerGroup::deposit_work};

}  // namespace

ShaderSources ground_shaders() {
    return tile_shaders("systems/ground/ground_step.comp", ground_groups, ground_pass_names,
                        static_cast<std::size_t>(GroundPass::settle));
}

std::unique_ptr<GroundPasses> make_gl_ground_passes(TilePool& pool, const Backend& backend) {
    return std::make_unique<GlTilePasses<GroundPass::settle, GroundConstants, GroundFigures>>(
        Kernels{*backend.device, ground_shaders()}, ground_pass_names, [&pool] {
            std::vector<Buffer*> buffers;
            buffers.reserve(ground_groups.size());
            for (const LayerGroup group : ground_groups) buffers.push_back(&pool.buffer(group));
            return buffers;
        });
}

}  // namespace scoria
