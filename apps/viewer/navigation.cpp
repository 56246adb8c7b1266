#include "viewer/navigation.hpp"

#include <glm/geometric.hpp>

#include "world/heights.hpp"

namespace scoria::viewer {
namespace {

constexpr double nearest = 2;       // m
constexpr double farthest = 1.5e5;  // m
constexpr double eye_height = 1.6;  // m

double clearance(const World& world, glm::dvec3 place) {
    return place.z - surface_height(world, {place.x, place.y});
}

}  // namespace

void orbit(Camera& camera, glm::dvec2 drag) {
    camera.bearing = std::remainder(camera.bearing + 270 * degree * drag.x, 360 * degree);
    camera.pitch = std::clamp(camera.pitch + 140 * degree * drag.y, -45 * degree, 89.9 * degree);
}

void pan(Camera& camera, glm::dvec3 grip, glm::dvec2 spot, double aspect) {
    const glm::dvec3 ray = camera.ray(spot, aspect);
    const glm::dvec3 sight = grip - camera.eye();
    // Near the horizon the level plane is too far to hold on to, so the grip stays at its range.
    const double to_plane = sight.z / ray.z;
    const double range = glm::length(sight);
    const glm::dvec3 shift = sight - ray * (to_plane > 0 && to_plane < 2 * range ? to_plane : range);
    camera.target += glm::dvec3(shift.x, shift.y, 0);
}

void zoom(Camera& camera, glm::dvec3 focus, double factor) {
    factor = std::clamp(
        factor, std::min(nearest / std::min(glm::distance(focus, camera.eye()), camera.distance), 1.0),
        std::max(farthest / camera.distance, 1.0));
    camera.target = focus + factor * (camera.target - focus);
    camera.distance *= factor;
}

void fly(Camera& camera, glm::dvec3 way) {
    const glm::dvec3 ahead(std::sin(camera.bearing), std::cos(camera.bearing), 0);
    camera.target +=
        std::max(camera.distance, 10.0) * (way.x * camera.right() + way.y * ahead + glm::dvec3(0, 0, way.z));
}

void settle(Camera& camera, const World& world) {
    const Grid& grid = world.grid();
    const double beyond = std::max(grid.east() - grid.west, grid.north - grid.south());
    camera.target.x = std::clamp(camera.target.x, grid.west - beyond, grid.east() + beyond);
    camera.target.y = std::clamp(camera.target.y, grid.south() - beyond, grid.north + beyond);
    camera.target.z +=
        std::max(eye_height - clearance(world, camera.eye()), 0.0) - std::max(camera.eye().z - farthest, 0.0);

    const glm::dvec3 eye = camera.eye();
    double range = camera.distance;
    for (int i = 0; i < 4; ++i) {
        const double to_ground =
            clearance(world, eye + range * camera.forward()) / std::max(std::sin(camera.pitch), 0.3);
        range = std::clamp(range + 0.7 * to_ground, 0.5 * camera.distance, 2 * camera.distance);
    }
    if (camera.pitch < 3 * degree) return;  // the line of sight may never land
    camera.distance = std::clamp(range, nearest, farthest);
    camera.target = eye + camera.distance * camera.forward();
}

}  // namespace scoria::viewer
