#include <glm/geometric.hpp>

#include "render/renderer.hpp"
#include "run/source.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

class PlumePictures : public testing::Test {
protected:
    void erupt(const std::string& example, const std::vector<std::string>& overrides, double time) {
        const Source source = open_source(example, overrides);
        simulation = std::make_unique<Simulation>(source.setup, Backend());
        simulation->run_until(time);
        renderer = std::make_unique<Renderer>(gpu.device, simulation->world());
        scene.look.sky = {.time_of_day = 15 * 3600, .clouds = 0, .fume = 0};
        scene.look.camera.bloom = 0;
        scene.look.fire = PlumeSettings{.voxels = 20};
    }

    // A vent at (200, 200) on level ground.
    void pour(const std::string& wind) {
        const std::string text =
            "duration = 600\n[terrain]\nshape = 'plane'\nsize = [400, 400]\nslope = 0.001\ncell_size = 8\n"
            "[[vent]]\nposition = [200, 200]\nrate = 20\nend = 300\n[wind]\n" +
            wind;
        erupt(scratch.write("vent.toml", text).string(), {}, 200);
        scene.camera = {{200, 200, 150}, 900, 0, 5 * degree};
    }

    glm::vec3 light_at(glm::dvec3 place) {
        const Image image = renderer->still(frame_of(*simulation), scene, {64, 64}, 1, true);
        const glm::ivec2 pixel(scene.camera.spot_of(place, 1).value_or(glm::dvec2(0.5)) * 64.0);
        return image.at(pixel.x, pixel.y) * image.white_luminance;
    }

    // The middle of a plume's smoke, and how much there is.
    [[nodiscard]] std::pair<glm::dvec3, double> smoke_of(PlumeKind kind) const {
        glm::dvec4 sum(0);
        for (const Plume& plume : renderer->plumes().all()) {
            const FireGrid& grid = plume.solver().grid();
            const std::vector<float> gas = plume.solver().gas().read();
            for (std::int64_t i = 0; plume.kind() == kind && i < grid.count(); ++i) {
                const glm::dvec3 voxel(i % grid.voxels.x, i / grid.voxels.x % grid.voxels.y,
                                       i / grid.voxels.x / grid.voxels.y);
                sum += gas[4 * i + 2] * std::pow(grid.voxel, 3) *
                       glm::dvec4(grid.corner + grid.voxel * (voxel + 0.5), 1);
            }
        }
        return {glm::dvec3(sum) / sum.w, sum.w};
    }

    Scratch scratch;
    Backend gpu = backend_named("gpu");
    std::unique_ptr<Simulation> simulation;
    std::unique_ptr<Renderer> renderer;
    Scene scene{};
};

}  // namespace

TEST_F(PlumePictures, AStillHasAGrownPlumeThatBendsDownwind) {
    pour("speed = 0.01");
    light_at({200, 200, 150});
    const glm::dvec3 upright = smoke_of(PlumeKind::vent).first - glm::dvec3(200, 200, 0);
    EXPECT_GT(upright.z, 100);
    EXPECT_LT(std::hypot(upright.x, upright.y), 0.2 * upright.z);

    pour("speed = 9\ndirection = '180 deg'");
    light_at({200, 200, 150});
    const glm::dvec3 bent = smoke_of(PlumeKind::vent).first - glm::dvec3(200, 200, 0);
    EXPECT_GT(bent.y, bent.z);
    EXPECT_LT(std::abs(bent.x), 0.2 * bent.y);
}

TEST_F(PlumePictures, ItDriftsOnForKilometresDownwind) {
    pour("speed = 6\ndirection = '270 deg'");
    const auto change_at = [this](double east) {
        scene.camera = {{east, 200, 0}, 9000, 0, 89 * degree, 10 * degree};
        const float veiled = light_at(scene.camera.target).g;
        const std::optional<PlumeSettings> fire = std::exchange(scene.look.fire, std::nullopt);
        const float clear = light_at(scene.camera.target).g;
        scene.look.fire = fire;
        return veiled / clear;
    };
    scene.look.fire = PlumeSettings{.gas = 6, .voxels = 20};
    EXPECT_GT(change_at(2700), 1.12);
    EXPECT_NEAR(change_at(-2300), 1, 0.01);
}

TEST_F(PlumePictures, LavaLightsItFromBelowAtNightAndItShadowsTheGroundByDay) {
    pour("speed = 0.01");
    scene.look.fire = PlumeSettings{.gas = 6, .voxels = 20};
    scene.look.sky.time_of_day = 24 * 3600;
    const glm::vec3 low = light_at({200, 200, 60});
    EXPECT_GT(low.r, 4 * low.b);
    EXPECT_GT(low.r, 3 * light_at({200, 200, 260}).r);

    const std::optional<PlumeSettings> fire = std::exchange(scene.look.fire, std::nullopt);
    EXPECT_LT(light_at({200, 200, 60}).r, 0.3 * low.r);
    scene.look.sky.time_of_day = 15 * 3600;
    scene.camera.pitch = 30 * degree;
    const glm::dvec3 eastward(340, 245, 0);
    const float sunlit = light_at(eastward).g;
    scene.look.fire = fire;
    EXPECT_LT(light_at(eastward).g, 0.8 * sunlit);
}

TEST_F(PlumePictures, ItKeepsToDisplayTimeAndBlowsAwayOnceTheVentShuts) {
    pour("speed = 3");
    light_at({200, 200, 150});
    const FireSolver& solver = renderer->plumes().all().front().solver();
    const double grown = solver.time();
    simulation->run_until(290);
    scene.seconds = 2;
    light_at({200, 200, 150});
    EXPECT_NEAR(solver.time(), grown + 2, 0.01);

    simulation->run_until(600);
    scene.seconds = 3;
    light_at({200, 200, 150});
    EXPECT_GT(smoke_of(PlumeKind::vent).second, 0);
    scene.seconds = 1000;
    light_at({200, 200, 150});
    EXPECT_TRUE(renderer->plumes().all().empty());
}

TEST_F(PlumePictures, SteamRisesFromTheWaterline) {
    erupt("ocean-entry",
          {"terrain.cell_size=10", "terrain.roughness=0", "vent.0.position=[520, 450]", "wind.speed=0.01"},
          1500);
    const std::vector<PlumeSource> sources = plume_sources(simulation->world(), {}, PlumeKind::steam);
    ASSERT_FALSE(sources.empty());
    const glm::dvec3 shore = std::ranges::max(sources, {}, &PlumeSource::power).mean.foot;
    EXPECT_NEAR(shore.z, 58, 3);
    scene.camera = {shore, 400, 270 * degree, 20 * degree};
    const glm::vec3 steam = light_at(shore + glm::dvec3(0, 0, 30));
    EXPECT_GT(smoke_of(PlumeKind::steam).first.z, shore.z + 15);
    EXPECT_NEAR(steam.b / steam.r, 1, 0.3);
    scene.look.fire = PlumeSettings{.steam = 0.01, .voxels = 21};
    EXPECT_GT(steam.b, 2 * light_at(shore + glm::dvec3(0, 0, 30)).b);  // blue, since lava may glow behind it
}

TEST_F(PlumePictures, OnlyTreesThatLavaHasReachedBurn) {
    erupt("forest", {"terrain.cell_size=5", "blocks.trees=300", "blocks.rocks=0"}, 30);
    EXPECT_TRUE(plume_sources(simulation->world(), {}, PlumeKind::trees).empty());
    simulation->run_until(900);
    const std::vector<PlumeSource> sources = plume_sources(simulation->world(), {}, PlumeKind::trees);
    ASSERT_FALSE(sources.empty());
    EXPECT_LT(sources.size(), 100U);
    const FireSource tree = std::ranges::max(sources, {}, &PlumeSource::power).mean;
    scene.look.fire = PlumeSettings{.gas = 0, .voxels = 28};
    scene.look.sky.time_of_day = 24 * 3600;
    const glm::dvec3 crown = tree.foot + glm::dvec3(0, 0, tree.height);
    scene.camera = {crown, 60, 270 * degree, -5 * degree};
    const float burning = light_at(crown).r;
    EXPECT_GT(smoke_of(PlumeKind::trees).first.z, crown.z);
    scene.look.fire.reset();
    EXPECT_GT(burning, 3 * light_at(crown).r);
}

}  // namespace scoria::test
