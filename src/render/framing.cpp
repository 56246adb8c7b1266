#include "render/framing.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <span>

#include "core/units.hpp"
#include "render/spray_plan.hpp"
#include "world/heights.hpp"
#include "world/layer_rasters.hpp"

namespace scoria {
namespace {

constexpr std::size_t most_subjects = 160;
constexpr double eye_height = 1.2;  // m; the least, which clears the drawn relief

glm::dvec3 on_surface(const World& world, Point point) {
    return {point.x, point.y, surface_height(world, point)};
}

// Places that the picture should hold.
std::vector<glm::dvec3> subjects_of(const World& world) {
    const Grid& grid = world.grid();
    std::vector<Point> covered;
    const std::vector<float> arrival = world.pool.read_all(layer_arrival);
    std::vector<float> heaped(arrival.size());
    if (world.pool.holds(LayerGroup::deposit)) heaped = world.pool.read_all(layer_raised);
    const float thinnest =
        std::max(footprint_thickness, heaped.empty() ? 0 : 0.02F * std::ranges::max(heaped));
    for (std::size_t i = 0; i < arrival.size(); ++i) {
        const CellIndex cell = world.pool.tiles()[i / tile_cells].cell(static_cast<int>(i % tile_cells));
        if (arrival[i] > 0 || std::abs(heaped[i]) > thinnest)
            covered.push_back(grid.centre(cell.column, cell.row));
    }
    std::vector<glm::dvec3> subjects;
    for (std::size_t i = 0; i < covered.size(); i += covered.size() / most_subjects + 1)
        subjects.push_back(on_surface(world, covered[i]));
    for (const Vent& vent : world.vents) {
        for (const Point corner : vent.path) subjects.push_back(on_surface(world, corner));
    }
    for (const glm::dvec3 top : fountain_tops(world)) subjects.push_back(top);
    for (int i = subjects.empty() ? 0 : 25; i < 25; ++i) {
        const CellIndex cell{grid.columns * (3 + i % 5) / 10, grid.rows * (3 + i / 5) / 10};
        subjects.push_back(on_surface(world, grid.centre(cell.column, cell.row)));
    }
    return subjects;
}

// Of the open cells with a roof on most sides, the one where most lava comes out from under a roof. Lava that
// goes under one counts for less, since that may be only the tube's mouth.
std::optional<Point> busiest_skylight(const World& world) {
    constexpr int least_roofed = 5;  // of the 3 x 3 cells around
    constexpr double mouth_weight = 0.2;
    const Grid& grid = world.grid();
    const Raster cavity = layer_raster(world, layer_cavity);
    const Raster liquid = layer_raster(world, layer_liquid);
    const Raster east = layer_raster(world, layer_tube_flux_x);
    const Raster south = layer_raster(world, layer_tube_flux_y);
    std::optional<Point> best;
    double most = 0;
    for (int row = 1; row < grid.rows - 1; ++row) {
        for (int column = 1; column < grid.columns - 1; ++column) {
            if (cavity.at(column, row) > 0 || !(liquid.at(column, row) > footprint_thickness)) continue;
            int roofed = 0;
            for (int i = 0; i < 9; ++i) roofed += cavity.at(column + i % 3 - 1, row + i / 3 - 1) > 0 ? 1 : 0;
            const std::array inflows = {east.at(column, row), -east.at(column + 1, row),
                                        south.at(column, row), -south.at(column, row + 1)};
            const double flux = std::ranges::max(inflows) - mouth_weight * std::ranges::min(inflows);
            if (roofed < least_roofed || flux <= most) continue;
            most = flux;
            best = grid.centre(column, row);
        }
    }
    return best;
}

glm::dvec3 middle_of(std::span<const glm::dvec3> places) {
    glm::dvec3 low(infinity);
    glm::dvec3 high(-infinity);
    for (const glm::dvec3 place : places) {
        low = glm::min(low, place);
        high = glm::max(high, place);
    }
    return (low + high) / 2.0;
}

double fitting_distance(const Camera& camera, std::span<const glm::dvec3> subjects, double aspect,
                        double least) {
    const double tangent = 0.88 * std::tan(camera.field_of_view / 2);
    double distance = least;
    for (const glm::dvec3 subject : subjects) {
        const glm::dvec3 offset = subject - camera.target;
        const double aside = std::max(std::abs(glm::dot(offset, camera.right())) / aspect,
                                      std::abs(glm::dot(offset, camera.up())));
        distance = std::max(distance, aside / tangent - glm::dot(offset, camera.forward()));
    }
    return distance;
}

bool in_sight(const Raster& terrain, glm::dvec3 eye, glm::dvec3 subject) {
    constexpr int steps = 24;
    for (int i = 1; i < steps; ++i) {
        const glm::dvec3 place = glm::mix(subject, eye, std::pow(1.0 * i / steps, 2));
        const CellIndex cell = terrain.grid.cell_at({place.x, place.y});
        if (terrain.has_data(cell.column, cell.row) && terrain.at(cell.column, cell.row) > place.z + 2)
            return false;
    }
    return true;
}

// The share of the picture's blocks that show a subject, with a preference for having the horizon in view.
double merit_of(const Camera& camera, const World& world, std::span<const glm::dvec3> subjects,
                double aspect) {
    constexpr int blocks = 24;
    std::vector<bool> filled(static_cast<std::size_t>(blocks) * blocks);
    double seen = 0;
    for (const glm::dvec3 subject : subjects) {
        const glm::dvec2 spot = camera.spot_of(subject, aspect).value_or(glm::dvec2(-1));
        if (std::min(spot.x, spot.y) < 0 || std::max(spot.x, spot.y) >= 1) continue;
        if (!in_sight(*world.terrain, camera.eye(), subject)) continue;
        filled[static_cast<int>(spot.y * blocks) * blocks + static_cast<int>(spot.x * blocks)] = true;
        seen += 1.0 / static_cast<double>(subjects.size());
    }
    // Looking uphill, a flow comes towards the viewer with its mountain behind it.
    const glm::dvec3 ahead = camera.target + 0.3 * camera.distance * camera.forward();
    const glm::dvec3 behind = camera.target - 0.3 * camera.distance * camera.forward();
    const double climb =
        surface_height(world, {ahead.x, ahead.y}) - surface_height(world, {behind.x, behind.y});
    return static_cast<double>(std::ranges::count(filled, true)) * seen * seen *
           (1 + 0.5 * std::tanh(15 * climb / camera.distance)) *
           (camera.pitch < camera.field_of_view / 2 ? 2.5 : 1);
}

}  // namespace

Camera placed_camera(Camera camera, const CameraPlace& place, const World& world) {
    if (!place.target.empty()) camera.target = on_surface(world, {place.target[0], place.target[1]});
    camera.distance = place.distance.value_or(camera.distance);
    camera.bearing = place.bearing.value_or(camera.bearing);
    camera.pitch = place.pitch.value_or(camera.pitch);
    return camera;
}

Camera framed_camera(const World& world, const CameraSettings& settings, double aspect) {
    constexpr int bearings = 24;
    const std::vector<glm::dvec3> subjects = subjects_of(world);
    const glm::dvec3 middle = middle_of(subjects);
    const std::optional<Point> skylight = settings.find_skylight ? busiest_skylight(world) : std::nullopt;
    const glm::dvec3 target = on_surface(world, skylight.value_or(Point{middle.x, middle.y}));
    Camera best;
    double best_merit = -1;
    for (const double pitch : {0.33 * settings.field_of_view, 28 * degree, 50 * degree}) {
        for (int i = 0; i < bearings; ++i) {
            Camera camera = placed_camera(
                {target, 0, 360 * degree * i / bearings, pitch, settings.field_of_view}, settings, world);
            if (!settings.distance)
                camera.distance = fitting_distance(camera, subjects, aspect, 40 * world.grid().cell_size);
            camera = above_ground(camera, world);
            const double merit = merit_of(camera, world, subjects, aspect);
            if (merit <= best_merit) continue;
            best = camera;
            best_merit = merit;
        }
    }
    return best;
}

Camera above_ground(Camera camera, const World& world) {
    const double clearance = eye_height + 0.02 * camera.distance;
    for (int i = 0; i < 360 && camera.pitch < 89.5 * degree; ++i) {
        const glm::dvec3 eye = camera.eye();
        const double short_by = surface_height(world, {eye.x, eye.y}) + clearance - eye.z;
        if (short_by <= 0) break;
        camera.pitch += std::clamp(short_by / camera.distance, 1e-4, 0.5 * degree);
    }
    return camera;
}

}  // namespace scoria
