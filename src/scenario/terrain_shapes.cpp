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

// A winding trough that falls east. Its floor is in the middle of the map at both ends.
double valley_height(const Grid& grid, const TerrainSettings& settings, std::uint64_t seed, Point at) {
    const double along = at.x / grid.east();
    const double floor = grid.north * (0.5 + 0.3 * std::sin(std::numbers::pi * along) *
                                                 gradient_noise(~seed, 2.2 * at.x / grid.north, 0.5));
    const double aside = 2 * (at.y - floor) / grid.north;
    const double spurs = 1 + 0.6 * fractal_noise(seed + 1, 3 * at.x / grid.north, 2 * at.y / grid.north, 3);
    return 1 + settings.slope.value_or(0.02) * (grid.east() - at.x) +
           settings.height.value_or(grid.north / 10) * spurs * (std::hypot(aside, 0.08) - 0.08);
}

// Rolling ground that falls from the west to a lowland in the east.
double hills_height(const Grid& grid, const TerrainSettings& settings, std::uint64_t seed, Point at) {
    const double width = 0.33 * grid.east();
    const Point warped{at.x / width + 0.35 * gradient_noise(seed + 1, at.x / width, at.y / width),
                       at.y / width + 0.35 * gradient_noise(seed + 2, at.x / width, at.y / width)};
    const double inland = 1 - at.x / grid.east();
    return settings.height.value_or(grid.east() / 16) *
           (0.8 * inland + (0.2 + 0.45 * inland) * fractal_noise(seed + 3, warped.x, warped.y, 5, 0.45));
}

// A peak east of the middle, whose shores are at height 0. To the west it runs out as a gentle apron, and to
// the east it plunges.
double island_height(const Grid& grid, const TerrainSettings& settings, std::uint64_t seed, Point at) {
    const Point from_peak{at.x - 0.62 * grid.east(), at.y - 0.5 * grid.north};
    const double range = std::hypot(from_peak.x, from_peak.y) + 1e-9;
    const double western = 0.5 - 0.5 * from_peak.x / range;
    const double spurs =
        fractal_noise(seed + 1, 7 + 1.5 * from_peak.x / range, 7 + 1.5 * from_peak.y / range, 3);
    const double out = range / (grid.east() * std::lerp(0.16, 0.34, western * western) * (1 + 0.15 * spurs));
    const double inland = 1 - (std::hypot(out, 0.05) - 0.05);
    const double height = settings.height.value_or(grid.east() / 12);
    const double apron = 0.3 * inland + 0.7 * std::pow(std::max(inland, 0.0), 2);
    return height * std::lerp(inland, apron, std::min(1.5 * western, 1.0));
}

// A slope that falls east, with a step across its middle, one cell wide.
double cliff_height(const Grid& grid, const TerrainSettings& settings, std::uint64_t /*seed*/, Point at) {
    return 1 + settings.slope.value_or(0.1) * (grid.east() - at.x) +
           (at.x < grid.east() / 2 ? settings.height.value_or(grid.east() / 8) : 0);
}

}  // namespace

std::vector<std::string> terrain_shape_names() {
    return {"plane", "cone", "shield", "valley", "hills", "island", "cliff"};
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
    for (const auto& [shape, height_of] :
         {std::pair("valley", &valley_height), std::pair("hills", &hills_height),
          std::pair("island", &island_height), std::pair("cliff", &cliff_height)}) {
        if (settings.shape == shape)
            return sample(grid, [&, height = height_of](Point at) {
                return height(grid, settings, seed, at) + hummocks(at);
            });
    }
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
