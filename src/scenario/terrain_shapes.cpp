#include "scenario/terrain_shapes.hpp"

#include <algorithm>
#include <numbers>

#include "core/noise.hpp"
#include "scenario/shield.hpp"
#include "world/grid_limit.hpp"

namespace scoria {
namespace {

constexpr double hummock_spacing = 120;  // m

Grid generated_grid(const TerrainSettings& settings, Point usual_size) {
    const Point size = settings.size.empty() ? usual_size : Point{settings.size[0], settings.size[1]};
    const double cell = settings.cell_size.value_or(10);
    const double columns = std::round(size.x / cell);
    const double rows = std::round(size.y / cell);
    check_grid_size(columns, rows, "the generated terrain",
                    "make terrain.size smaller or terrain.cell_size larger");
    return {static_cast<int>(columns), static_cast<int>(rows), cell, 0, rows * cell};
}

}  // namespace

std::vector<std::string> terrain_shape_names() {
    return {"plane", "cone", "shield"};
}

Raster generate_terrain(const TerrainSettings& settings, std::uint64_t seed) {
    if (settings.shape == "shield") {
        const Grid grid = generated_grid(settings, {12000, 9000});
        return shield_volcano(grid, settings.height.value_or(grid.east() / 8), settings.roughness.value_or(3),
                              seed);
    }
    const Grid grid = generated_grid(settings, {2000, 2000});
    const Point middle{grid.east() / 2, grid.north / 2};
    const auto hummocks = [&, roughness = settings.roughness.value_or(0)](Point at) {
        return roughness > 0
                   ? roughness * fractal_noise(seed, at.x / hummock_spacing, at.y / hummock_spacing, 4)
                   : 0;
    };
    // Both stand a metre above zero, since wide, flat ground at zero is taken for the sea.
    if (settings.shape == "cone") {
        return sample(grid, [&](Point at) {
            const double height =
                settings.height.value_or(300) - settings.slope.value_or(0.3) * distance(at, middle);
            return std::max(height, 1.0) + hummocks(at);
        });
    }
    const double bearing = settings.direction.value_or(std::numbers::pi / 2);
    const Point fall{settings.slope.value_or(0.1) * std::sin(bearing),
                     settings.slope.value_or(0.1) * std::cos(bearing)};
    const double at_middle = 1 + std::abs(fall.x) * middle.x + std::abs(fall.y) * middle.y;
    return sample(grid, [&](Point at) {
        return at_middle - fall.x * (at.x - middle.x) - fall.y * (at.y - middle.y) + hummocks(at);
    });
}

}  // namespace scoria
