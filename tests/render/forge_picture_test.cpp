#include "render/fire/forge_renderer.hpp"
#include "support/support.hpp"

namespace scoria::test {
namespace {

class ForgePictures : public testing::Test {
protected:
    ForgePictures() { forge.advance(1.2, 99); }

    static ForgeSettings coarse() {
        ForgeSettings coarser;
        coarser.voxels = {20, 24, 16};
        coarser.flare_interval = 0;
        coarser.ray_samples = 32;
        coarser.bloom_intensity = 0;
        return coarser;
    }

    // The mean radiance around where a place shows.
    glm::vec3 light_at(glm::dvec3 place) {
        forge.change(settings);
        const Image image = renderer.still(forge, shot, 1, true);
        const glm::ivec2 pixel(shot.camera.spot_of(place, 1).value_or(glm::dvec2(0.5)) * 96.0);
        glm::vec3 sum(0);
        for (int i = 0; i < 9; ++i) sum += image.at(pixel.x + i % 3 - 1, pixel.y + i / 3 - 1) / 9.0F;
        return sum * std::max(image.white_luminance, 1.0F);
    }

    Backend gpu = backend_named("gpu");
    ForgeSettings settings = coarse();
    Forge forge{gpu.device, settings, 1};
    ForgeRenderer renderer{gpu.device};
    ForgeShot shot{{{0, 0, 1.2}, 5, 0, 15 * degree}, ForgeView::final, {96, 96}};
    glm::dvec3 flame{0, 0, 0.8};
};

}  // namespace

TEST_F(ForgePictures, FlamesGlowOrangeAndTheBackWallHidesThem) {
    const glm::vec3 seen = light_at(flame);
    EXPECT_GT(seen.r, 2000);
    EXPECT_GT(seen.r, 2 * seen.g);
    EXPECT_GT(seen.g, 4 * seen.b);
    shot.camera.bearing = 180 * degree;
    EXPECT_LT(light_at(flame).r, 0.02 * seen.r);
}

TEST_F(ForgePictures, AFlareLightsBrickAndFloorAtAFixedExposure) {
    const glm::dvec3 brick(0.9, 0.1, 1.3);
    const glm::dvec3 floor(0.6, -2, 0);
    shot.camera = {{0, -0.6, 0.8}, 6, 0, 25 * degree};
    const glm::vec3 on_brick = light_at(brick);
    const glm::vec3 on_floor = light_at(floor);
    const float white = renderer.still(forge, shot, 1, true).white_luminance;
    forge.flare(2);
    forge.advance(0.5, 99);
    EXPECT_GT(light_at(brick).r, 1.5 * on_brick.r);
    EXPECT_GT(light_at(floor).r, 1.3 * on_floor.r);
    EXPECT_EQ(renderer.still(forge, shot, 1, true).white_luminance, white);
    EXPECT_NEAR(white, 1.2 * std::exp2(settings.exposure), 0.1);
}

TEST_F(ForgePictures, SmokeShowsAndShadowsItselfAndTheFloor) {
    const glm::dvec3 smoke(0, 0, 2.4);    // with only the dark room behind it
    const glm::dvec3 floor(2.2, 0.5, 0);  // away from the window, and out of the hearth's own shadow
    shot.camera = {{0.5, 0, 1.2}, 7, -40 * degree, 6 * degree};
    forge.solver().gas().fill(std::array{0.0F, 0.0F, 1.0F, 0.0F});
    const float shown = light_at(smoke).b;
    const float shadowed = light_at(floor).b;
    settings.self_shadow = 0;
    EXPECT_GT(light_at(smoke).b, 1.3 * shown);
    settings.smoke_absorption = 0;
    EXPECT_LT(light_at(smoke).b, 0.3 * shown);
    EXPECT_GT(light_at(floor).b, 1.5 * shadowed);
}

TEST_F(ForgePictures, BloomHasAThresholdAnIntensityAndARadius) {
    const glm::dvec3 far_off(1.2, 0, 1.6);
    const float bare = light_at(far_off).r;
    settings.bloom_intensity = 1;
    const float halo = light_at(far_off).r - bare;
    EXPECT_GT(halo, 0);
    settings.bloom_intensity = 2;
    EXPECT_NEAR(light_at(far_off).r - bare, 2 * halo, 0.01 * halo);
    settings.bloom_radius = 1;
    const float wide = light_at(far_off).r - bare;
    EXPECT_GT(wide, 2.5 * halo);
    settings.bloom_threshold = 8;
    EXPECT_LT(light_at(far_off).r - bare, 0.7 * wide);
}

TEST_F(ForgePictures, EveryViewShowsTheLiveGasButThatOfTheObstacles) {
    std::vector<std::vector<glm::vec3>> burning;
    for (const std::string_view name : forge_view_names) {
        shot.view = forge_view_named(name);
        const std::vector<glm::vec3> pixels = renderer.still(forge, shot, 1).pixels;
        EXPECT_EQ(std::ranges::count(burning, pixels), 0) << name;
        burning.push_back(pixels);
    }
    forge.reset();
    for (std::size_t i = 0; i < burning.size(); ++i) {
        shot.view = static_cast<ForgeView>(i);
        EXPECT_EQ(renderer.still(forge, shot, 1).pixels == burning[i], shot.view == ForgeView::obstacles)
            << i;
    }
}

}  // namespace scoria::test
