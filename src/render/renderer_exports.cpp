// What a Renderer gives to programs that light a world themselves.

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

void Renderer::look_down_on(const WorldFrame& shown, const Look& look, const Grid& texels) {
    const Scene scene{camera_over(texels, world_.landscape().summit()), look};
    samples_ = 0;
    describe_frame(shown, scene, {texels.columns, texels.rows}, History::forget);
    world_.update(shown, scene.view, look.scenery, false);
}

std::vector<DrawnClast> Renderer::clasts_of(const WorldFrame& shown) {
    constexpr int side = 1500;  // pixels of the picture whose number of clasts it takes
    const Grid& grid = shown.world.grid();
    look_down_on(shown, {}, {side, side, (grid.east() - grid.west) / side, grid.west, grid.north});
    fountains_.update(shown.world);
    return fountains_.flying();
}

std::vector<SurfaceSample> Renderer::surface_of(const WorldFrame& shown, const Look& look,
                                                const Grid& texels) {
    using enum Texture;
    make_targets({texels.columns, texels.rows});
    look_down_on(shown, look, texels);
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
