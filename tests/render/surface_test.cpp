// The forms under the cell size, each on a sheet of lava whose state is set by hand.

#include <glm/geometric.hpp>

#include "render/patterns/detail_textures.hpp"
#include "render/renderer.hpp"
#include "simulation/simulation.hpp"
#include "support/support.hpp"
#include "systems/lava/checks/lava_scenes.hpp"

namespace scoria::test {
namespace {

class Surfaces : public testing::Test {
protected:
    using Field = std::function<double(Point)>;

    static constexpr int side = 128;

    // What is seen from straight above.
    struct Seen {
        std::vector<float> position;
        std::vector<float> material;
        std::vector<float> glow;

        [[nodiscard]] std::size_t pixels() const { return position.size() / 4; }
        [[nodiscard]] double middle() const { return position[4 * (pixels() / 2 + side / 2) + 2]; }
        // The mean step in height from one pixel to the next.
        [[nodiscard]] double ruggedness() const {
            double sum = 0;
            for (std::size_t i = 1; i < pixels(); ++i)
                sum += std::abs(position[4 * i + 2] - position[4 * i - 2]);
            return sum / static_cast<double>(pixels());
        }
        [[nodiscard]] double mean(const std::vector<float>& texels, int channel) const {
            double sum = 0;
            for (std::size_t i = 0; i < pixels(); ++i) sum += texels[4 * i + channel];
            return sum / static_cast<double>(pixels());
        }
    };

    Surfaces() {
        setup.skin = true;
        simulation = Simulation(setup, {});
        simulation.assign("solid", Raster(grid, 2));
        simulation.assign("age", Raster(grid, 1e5));
        sheet = simulation.state();
    }

    Seen with(const std::map<std::string, Field>& layers, double distance = 12) {
        State state = sheet;
        for (const auto& [name, value_at] : layers) {
            for (std::size_t i = 0; i < state.tiles.size() * tile_cells; ++i) {
                const CellIndex cell = state.tiles[i / tile_cells].cell(static_cast<int>(i % tile_cells));
                state.layers.at(name)[i] = single(value_at(grid.centre(cell.column, cell.row)));
            }
        }
        simulation.restore(state);
        renderer.add_sample(frame_of(simulation), {{{0, 0, 102}, distance, 0, 89 * degree}, {}}, {side, side},
                            Renderer::History::forget);
        Passes& passes = renderer.passes();
        return {passes[Texture::position].read(), passes[Texture::material].read(),
                passes[Texture::glow].read()};
    }

    Grid grid{31, 31, 2, -31, 31};
    scoria::Setup setup{std::make_shared<Raster>(grid, 100), {}};
    Backend gpu = backend_named("gpu");
    Simulation simulation{setup, {}};
    State sheet;
    Renderer renderer{gpu.device, *setup.terrain};
};

}  // namespace

TEST_F(Surfaces, ClinkerIsMatteAndRuggedAndLavaAtRestForgetsItsDrift) {
    const Field torn = [](Point) { return 1; };
    const Seen pahoehoe = with({});
    const Seen aa = with({{"clinker", torn}});
    EXPECT_GT(aa.ruggedness(), 1.3 * pahoehoe.ruggedness());
    EXPECT_GT(aa.mean(aa.material, 3), pahoehoe.mean(pahoehoe.material, 3) + 0.3);

    const Field sheared = [](Point at) { return 3 * at.y; };
    EXPECT_EQ(with({{"drift_a_x", sheared}, {"drift_b_x", sheared}}).material, pahoehoe.material);
    EXPECT_EQ(with({{"drift_a_x", sheared}, {"drift_b_x", sheared}, {"clinker", torn}}).material,
              aa.material);
}

TEST_F(Surfaces, AnOpeningIsAHoleOnlyInARoof) {
    const auto is_open = [](Point at) { return distance(at, {0, 0}) < 1; };
    const Field melt = [&](Point at) { return is_open(at) ? 0.5 : 0; };
    const Field crust = [](Point) { return 0.6; };
    const Seen pond =
        with({{"liquid", melt}, {"crust", crust}, {"solid", [&](Point at) { return 2 - melt(at); }}});
    const Seen skylight = with(
        {{"liquid", melt}, {"crust", crust}, {"solid", [](Point) { return 1.5; }}, {"cavity", [&](Point at) {
                                                                                        return 0.5 - melt(at);
                                                                                    }}});
    EXPECT_LT(skylight.middle(), pond.middle() - 0.4);
    const double brightness = skylight.mean(skylight.glow, 0) / pond.mean(pond.glow, 0);
    EXPECT_TRUE(brightness > 0.4 && brightness < 2.5) << brightness;
}

TEST_F(Surfaces, AMoundIsCleftAndAnEvenSheetIsNot) {
    const auto cleft_share = [](const Seen& seen) {
        double rough = 0;
        for (std::size_t i = 0; i < seen.pixels(); ++i) rough += seen.material[4 * i + 3] > 0.85 ? 1 : 0;
        return rough / static_cast<double>(seen.pixels());
    };
    const double even = cleft_share(with({}));
    const double mound = cleft_share(
        with({{"solid", [](Point at) { return 2 + 3 * std::exp(-(at.x * at.x + at.y * at.y) / 40); }}}, 16));
    EXPECT_LT(even, 0.01);
    EXPECT_GT(mound, 0.03);
}

TEST(Patterns, LobesBlocksAndTreesTileAndFitTheirTexture) {
    for (const int layer : {0, 1, 5}) {
        const patterns::Pattern& pattern = patterns::surfaces()[layer];
        const auto step_across = [&pattern](int line) {
            double sum = 0;
            for (int i = 0; i < pattern.side; ++i)
                sum += std::abs(pattern.at({line, i}).x - pattern.at({line - 1, i}).x) +
                       std::abs(pattern.at({i, line}).x - pattern.at({i, line - 1}).x);
            return sum;
        };
        EXPECT_LT(step_across(0), step_across(300) + step_across(700)) << layer;
        const std::ptrdiff_t clipped = std::ranges::count_if(
            pattern.texels, [](const glm::vec4& texel) { return texel.x < 0 || texel.x > 1; });
        EXPECT_LT(clipped, std::ssize(pattern.texels) / 1000) << layer;
    }
}

}  // namespace scoria::test
