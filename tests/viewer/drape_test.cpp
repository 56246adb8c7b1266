#include "io/raster_file.hpp"
#include "render/renderer.hpp"
#include "run/run.hpp"
#include "support/support.hpp"
#include "viewer/document.hpp"

namespace scoria::test {

TEST(Drapes, ARunsArrivalTimesLieOnTheirCellsInTheColoursOfTheLegend) {
    const Scratch scratch;
    run_scenario(load_scenario(write_small_scenario(scratch).string()),
                 {.folder = scratch / "run", .backend = BackendRequest::cpu, .pictures = false});
    const viewer::Document document = viewer::open_document((scratch / "run").string());
    const Raster arrival = read_raster(scratch / "run/arrival_time.tif").raster;
    const Simulation before(document.source.setup, {});
    const std::shared_ptr<const Drape> drape = document.drapes.at(0);
    const Scene scene{
        .camera = {{500200, 4179800, before.world().terrain->at(20, 20)}, 600, 30 * degree, 80 * degree},
        .look = {},
        .view = {"drape", View::Kind::drape},
        .legend = drape->legend,
        .drape = drape};
    constexpr int side = 400;
    const Image image =
        Renderer(Device::of_this_thread(), before.world()).still(frame_of(before), scene, {side, side}, 1);

    ASSERT_EQ(drape->legend.title, "Arrival (minutes)");
    const double most = 60 * std::stod(drape->legend.ticks.back().label);
    int coloured = 0;
    for (std::size_t i = 0; i < arrival.values.size(); ++i) {
        const Point place = arrival.grid.centre_of(i);
        const glm::dvec2 spot = scene.camera.spot_of({place.x, place.y, before.world().terrain->values[i]}, 1)
                                    .value_or(glm::dvec2(-1));
        if (std::min(spot.x, spot.y) < 0 || std::max(spot.x, spot.y) >= 1) continue;
        const glm::vec3 pixel = image.at(static_cast<int>(spot.x * side), static_cast<int>(spot.y * side));
        if (std::isnan(arrival.values[i])) {
            ASSERT_NEAR(pixel.r, pixel.g, 0.03) << "grey at " << place.x << ", " << place.y;
            continue;
        }
        const std::array<float, 3> colour = drape->legend.colour(arrival.values[i] / most);
        for (int channel = 0; channel < 3; ++channel) ASSERT_NEAR(pixel[channel], colour.at(channel), 0.08);
        ++coloured;
    }
    EXPECT_GT(coloured, 40);
}

}  // namespace scoria::test
