#include <glm/geometric.hpp>
#include <set>

#include "core/units.hpp"
#include "render/framing.hpp"
#include "render/patches.hpp"
#include "render/sky.hpp"
#include "run/source.hpp"
#include "simulation/simulation.hpp"
#include "simulation/systems.hpp"
#include "support/support.hpp"
#include "systems/lava/checks/lava_scenes.hpp"
#include "world/heights.hpp"

namespace scoria::test {
namespace {

class Geometry : public testing::Test {
protected:
    Geometry() { simulation.run_until(14400); }

    Simulation simulation{scenes::cooling_flow(900), {}};
    const World& world = simulation.world();
};

// The places along one edge of a patch where its vertices end up, if that edge lies on the line x = `line`.
std::set<float> vertices_on(const Patch& patch, float line) {
    std::set<float> places;
    for (const int side : {0, 1}) {
        if (patch.west + static_cast<float>(side * patch_quads) * patch.spacing != line) continue;
        for (int i = 0; i <= patch_quads; i += static_cast<int>(patch.strides.at(side)))
            places.insert(patch.north + static_cast<float>(i) * patch.spacing);
    }
    return places;
}

}  // namespace

TEST_F(Geometry, NeighbouringPatchesShareTheirVerticesAndFollowTheTolerance) {
    const Landscape landscape(*world.terrain);
    const Camera camera{{50, 0, surface_height(world, {50, 0})}, 60, 1.2, 0.25};
    const std::vector<Patch> patches = select_patches(landscape, world, {camera, 1.8, 4e-3});
    int stitched = 0;
    for (const Patch& small : patches) {
        for (const Patch& large : patches) {
            const float line = std::max(small.west, large.west);
            const bool beside = !vertices_on(small, line).empty() && !vertices_on(large, line).empty() &&
                                small.west != large.west && small.north >= large.north &&
                                small.north < large.north + patch_quads * large.spacing;
            if (!beside || small.spacing > large.spacing) continue;
            EXPECT_TRUE(std::ranges::includes(vertices_on(large, line), vertices_on(small, line)));
            stitched += small.spacing < large.spacing ? 1 : 0;
        }
    }
    EXPECT_GT(stitched, 5);
    EXPECT_GT(select_patches(landscape, world, {camera, 1.8, 1e-3}).size(), 3 * patches.size());
}

TEST(Landscapes, HoldTheMapAndGoOnFromItWithoutAStepOrAHole) {
    Raster terrain = small_dem();
    for (int row = 0; row < 10; ++row) terrain.at(59, row) = no_data;
    const Landscape landscape(terrain);
    const Plane& heights = landscape.heights();
    const int margin = landscape.margin();
    EXPECT_EQ(heights.at(margin + 7, margin + 9), terrain.at(7, 9));
    EXPECT_TRUE(std::ranges::all_of(heights.values, [](float height) { return std::isfinite(height); }));
    for (int row = 0; row < terrain.grid.rows; ++row)
        EXPECT_NEAR(heights.at(margin - 1, margin + row), terrain.at(0, row), 4);
}

// Where a roof falls depends on the seed, and on the processor's rounding.
TEST(Camera, FindsASkylightWhereverItOpens) {
    for (const std::string seed : {"seed=1", "seed=2", "seed=3"}) {
        const scoria::Source source = open_source("skylight", std::array{seed});
        Simulation simulation(source.setup, {});
        simulation.run_until(source.scenario.duration);
        const World& world = simulation.world();
        const glm::dvec3 target = framed_camera(world, source.scenario.look.camera, 1.5).target;
        const auto [column, row] = world.grid().cell_at({target.x, target.y});
        EXPECT_GT(layer_value(world, layer_liquid, {column, row}), 0.1) << seed;
        EXPECT_EQ(layer_value(world, layer_cavity, {column, row}), 0) << seed;
        double around = 0;
        for (int i = 0; i < 9; ++i)
            around += layer_value(world, layer_cavity, {column + i % 3 - 1, row + i / 3 - 1});
        EXPECT_GT(around, 0.1) << seed;
    }
}

TEST_F(Geometry, TheDefaultCameraHoldsAllTheLavaFromAboveTheGround) {
    const Camera camera = framed_camera(world, {}, 16.0 / 9);
    EXPECT_GT(camera.eye().z, surface_height(world, {camera.eye().x, camera.eye().y}));
    glm::dvec2 low(1);
    glm::dvec2 high(0);
    for (std::size_t i = 0; i < world.grid().size(); ++i) {
        const CellIndex cell{static_cast<int>(i) % world.grid().columns,
                             static_cast<int>(i) / world.grid().columns};
        if (layer_value(world, layer_arrival, cell) == 0) continue;
        const Point at = world.grid().centre(cell.column, cell.row);
        const glm::dvec2 spot =
            camera.spot_of({at.x, at.y, surface_height(world, at)}, 16.0 / 9).value_or(glm::dvec2(-1));
        low = glm::min(low, spot);
        high = glm::max(high, spot);
    }
    EXPECT_GT(std::min(low.x, low.y), 0);
    EXPECT_LT(std::max(high.x, high.y), 1);
    EXPECT_GT(glm::distance(low, high), 0.35);
}

TEST_F(Geometry, AFilmPassesThroughItsKeysAndNeverOvershoots) {
    Look look;
    look.camera.keys.resize(3);
    for (int i = 0; i < 3; ++i) look.camera.keys[i].time = 100.0 * i;
    look.camera.keys[0].distance = 900;
    look.camera.keys[1].distance = 300;
    look.camera.keys[2].time_of_day = 20 * 3600;
    const Camera framed = framed_camera(world, {}, 1.5);
    const auto distance_at = [&](double time) {
        return shot_at(world, look, framed, time, 0).camera.distance;
    };
    EXPECT_NEAR(distance_at(0), 900, 1e-9);
    EXPECT_NEAR(distance_at(50), std::sqrt(900 * 300), 1e-6);
    for (const double time : {100, 120, 170, 999}) EXPECT_NEAR(distance_at(time), 300, 1e-9);
    EXPECT_EQ(shot_at(world, look, framed, 200, 1).sky.time_of_day, 20 * 3600);
    EXPECT_NEAR(shot_at(world, {}, framed, 0, 0).camera.bearing, framed.bearing - look.camera.orbit, 1e-12);
}

TEST(Sun, FollowsTheTimeOfDayAndTheSeason) {
    // At Greenwich on 21 June the noon sun is 62° up, due south.
    const glm::dvec3 noon = sun_direction({12 * 3600, 51.5 * degree, 172});
    EXPECT_NEAR(std::asin(noon.z) / degree, 62, 0.2);
    EXPECT_LT(noon.y, 0);
    EXPECT_LT(glm::distance(sun_direction({6 * 3600, 20 * degree, 81}), glm::dvec3(1, 0, 0)), 0.01);
}

}  // namespace scoria::test
