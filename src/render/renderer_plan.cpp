// Draws the materials of the ground as a map, for programs that light it themselves.

#include "render/renderer.hpp"

namespace scoria {
namespace {

// So high that a pixel has nearly one size on the whole map.
Camera camera_over(const Grid& texels, double summit) {
    constexpr double height = 1e5;  // m
    return {{(texels.west + texels.east()) / 2, (texels.south() + texels.north) / 2, summit},
            height,
            0,
            90 * degree,
            2 * std::atan((texels.north - texels.south()) / (2 * height))};
}

}  // namespace

std::vector<SurfaceSample> Renderer::surface_of(const WorldFrame& shown, const Look& look, const Grid& texels) {
    using enum Texture;
    const Scene scene{camera_over(texels, world_.landscape().summit()), look};
    const Quality quality{texels.columns, texels.rows};
    samples_ = 0;
    make_targets(quality);
    describe_frame(shown, scene, quality, History::forget);
    world_.update(shown, scene.view, look.scenery, false);
    passes_.draw({Shader::plan,
                  {position},
                  Pixels::all,
                  {texels.west - origin_.x, texels.south() - origin_.y, texels.cell_size, 0}});
    passes_.draw({Shader::material, {material, glow, relief, lie}});

    const Image normals = data_pass(DataPass::normal);
    const std::vector<float> materials = passes_[material].read();
    const std::vector<float> glows = passes_[glow].read();
    const std::vector<float> reliefs = passes_[relief].read();
    device_->throw_if_failed();
    std::vector<SurfaceSample> samples;
    for (int row = 0; row < texels.rows; ++row) {
        for (int column = 0; column < texels.columns; ++column) {
            const std::size_t i = 4 * texels.index(column, texels.rows - 1 - row);
            samples.push_back({{materials[i], materials[i + 1], materials[i + 2]},
                               materials[i + 3],
                               {glows[i], glows[i + 1], glows[i + 2]},
                               reliefs[i + 3],
                               normals.at(column, row)});
        }
    }
    return samples;
}

}  // namespace scoria
