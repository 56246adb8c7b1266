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
        return seen_by({{0, 0, 102}, distance, 0, 89 * degree});
    }

    Seen seen_by(const Camera& camera, const View& view = {}) {
        renderer.add_sample(frame_of(simulation), {camera, {}, view, legend_of(view, simulation.world())},
                            {side, side}, Renderer::History::forget);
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
    EXPECT_GT(aa.mean(aa.material, 3), pahoehoe.mean(pahoehoe.material, 3) + 0.2);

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
    const Camera above{{0, 0, 102}, 12, 0, 89 * degree};
    EXPECT_NEAR(seen_by(above, view_named("thickness")).middle(), pond.middle(), 0.1);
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

TEST_F(Surfaces, AFallenRoofLeavesAPitWithSheerWalls) {
    const auto within = [](double inside, double outside) -> Field {
        return [=](Point at) { return distance(at, {0, 0}) < 3.5 ? inside : outside; };
    };
    const auto sheer_pixels = [](const Seen& seen) {
        int count = 0;
        for (std::size_t i = 1; i < seen.pixels(); ++i)
            count +=
                i % side != 0 && std::abs(seen.position[4 * i + 2] - seen.position[4 * i - 2]) > 0.25 ? 1 : 0;
        return count;
    };
    const Seen hollow = with({{"solid", within(1.5, 2)}}, 16);
    const Seen pit = with({{"solid", within(1.5, 2)}, {"rubble", within(0.3, 0)}}, 16);
    EXPECT_LT(pit.middle(), hollow.middle() - 0.4);
    EXPECT_GT(sheer_pixels(pit), 25 + 3 * sheer_pixels(hollow));
}

TEST_F(Surfaces, ALineVentCracksTheGroundBeyondItsEndsOnceItOpens) {
    const auto deepest_at = [this](const std::vector<Point>& path, double opening) {
        setup.vents = {{path, RateCurve::constant(1).clipped(opening, infinity)}};
        simulation = Simulation(setup, {});
        const Seen seen = seen_by({{0, 3, 100}, 20, 0, 89 * degree});
        float lowest = 100;
        for (std::size_t i = 0; i < seen.pixels(); ++i) lowest = std::min(lowest, seen.position[4 * i + 2]);
        return 100 - lowest;
    };
    const std::vector<Point> line = {{0, -30}, {0, -6}};
    const float whole = deepest_at({{0, -20}}, 0);
    EXPECT_EQ(deepest_at(line, 60), whole);
    EXPECT_GT(deepest_at(line, 0), whole + 1.5);
}

// From far off and straight above, a step of the camera only shifts the picture. This one crosses cells, and
// so moves the scene's origin.
TEST_F(Surfaces, DetailStaysOnTheGroundAsTheCameraMoves) {
    constexpr int shift = 40;  // pixels
    with({{"clinker", [](Point at) { return at.y > 0 ? 1 : 0; }}});
    Camera camera{{0, 0, 102}, 800, 0, 90 * degree, 1 * degree};
    const Seen first = seen_by(camera);
    camera.target.x += shift * 2 * camera.distance * std::tan(camera.field_of_view / 2) / side;
    const Seen second = seen_by(camera);
    const auto difference = [&](std::size_t by) {
        double sum = 0;
        for (std::size_t i = 0; i < first.pixels(); ++i) {
            if (i % side < side - shift - 3)
                sum += std::abs(first.material[4 * (i + by)] - second.material[4 * i]);
        }
        return sum;
    };
    EXPECT_LT(difference(shift), 0.25 * difference(shift + 3));
}

TEST_F(Surfaces, AFilmOfLavaAtRestHasOnePictureAndLeavesTheWorldAsItWas) {
    with({{"clinker", [](Point at) { return at.y > 0 ? 1 : 0; }}});
    const State before = simulation.state();
    Scene scene{{{0, 0, 102}, 14, 0, 40 * degree}, {}};
    scene.look.sky.time_of_day = 15 * 3600;
    scene.look.sky.fume = 0;
    scene.look.camera.heat_haze = 0;
    const Image first = renderer.still(frame_of(simulation), scene, {side, side}, 2, true);
    scene.seconds = 0.7;
    const Image later = renderer.still(frame_of(simulation), scene, {side, side}, 2, true);
    EXPECT_TRUE(later.pixels == first.pixels);
    EXPECT_EQ(simulation.state().layers, before.layers);
}

TEST_F(Surfaces, DataPassesHoldTheRangeTheSlopeAndTheHeatOfWhatIsSeen) {
    const auto is_open = [](Point at) { return distance(at, {0, 10}) < 4; };
    with({{"bedrock", [](Point at) { return 100 + 0.5 * at.x; }},
          {"crust", [](Point) { return 0; }},
          {"age", [&](Point at) { return is_open(at) ? 0 : 1e5; }},
          {"liquid", [&](Point at) { return is_open(at) ? 0.5 : 0; }}});
    const Camera camera{{0, 0, 102}, 300, 0, 90 * degree, 8 * degree};
    seen_by(camera);
    const auto mean_at = [&](DataPass pass, glm::dvec3 place) {
        const Image image = renderer.data_pass(pass);
        const glm::ivec2 middle(camera.spot_of(place, 1).value_or(glm::dvec2(0)) * (1.0 * side));
        glm::vec3 sum(0);
        for (int i = 0; i < 81; ++i) sum += image.at(middle.x + i % 9 - 4, middle.y + i / 9 - 4);
        return sum / 81.0F;
    };
    const glm::dvec3 cold(10, -10, 107);
    const glm::dvec3 melt(0, 10, 102.5);
    EXPECT_NEAR(mean_at(DataPass::depth, cold).x, 295, 1);
    const glm::vec3 normal = mean_at(DataPass::normal, cold);
    EXPECT_NEAR(normal.x / normal.z, -0.5, 0.2);
    EXPECT_NEAR(normal.y, 0, 0.2);
    EXPECT_GT(mean_at(DataPass::emission, melt).r, 1e3 * mean_at(DataPass::emission, cold).r + 10);
    EXPECT_NEAR(mean_at(DataPass::temperature, melt).x, 1300, 150);
    EXPECT_LT(mean_at(DataPass::temperature, cold).x, 600);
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
