#include "scenario/shield.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

#include "compute/threads.hpp"
#include "core/noise.hpp"
#include "core/random.hpp"
#include "scenario/weathering.hpp"

namespace scoria {
namespace {

double smooth_step(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

struct CinderCone {
    Point centre;
    double radius;
};

// Places are in widths of the map from the summit, and heights in heights of the volcano.
class Shield {
public:
    explicit Shield(std::uint64_t seed) : seed_(seed) {
        // Most lie along two rift zones that leave the summit to the north-east and south-east.
        for (int i = 0; i < 26; ++i) {
            const auto draw = [&](int which) { return random_unit(seed, i, which); };
            const double rift = (i % 2 == 0 ? 1.15 : -1.15) + 0.5 * (draw(0) - 0.5);
            const double angle = i < 18 ? rift : std::numbers::pi + 2.4 * (draw(0) - 0.5);
            const double reach = 0.075 + 0.27 * draw(1);
            cones_.push_back(
                {{reach * std::cos(angle), reach * std::sin(angle)}, 0.007 + 0.009 * draw(2) * draw(2)});
        }
    }

    struct Ground {
        double height;
        double age;  // 0 where lava still renews the ground, and up to 1 where rain has had longest to cut it
    };

    [[nodiscard]] Ground at(Point place) const {
        const double reach =
            std::hypot(place.x, 1.22 * place.y) / 0.60 * (1 + 0.16 * noise(1, place, 0.3, 5));
        // Convex near the top, steepest half-way down, and easing to a coastal plain.
        const double flank =
            0.86 * (0.22 * (1 - reach * reach) + 0.78 * (1 - smooth_step(0, 1.05, reach))) - 0.012;
        const double wall = caldera_wall(place);
        const double young =
            0.7 * smooth_step(0.001, -0.008, wall) + 0.3 * (1 - std::exp(std::min(wall, 0.0) / 0.007));
        const double sunk = std::min(0.115, 0.45 * std::max(flank, 0.0) + 0.004);
        const double floor = flank - sunk + 0.016 * noise(2, place, 0.09, 2) + summit_cone(place);
        const double age = (1 - young) * (1 - young) * smooth_step(0.2, 0.5, reach) *
                           smooth_step(-0.5, 0.45, noise(3, place, 0.22, 2));
        return {flank + (floor - flank) * young + cinder_cones(place) +
                    (0.008 + 0.012 * age) * noise(4, place, 0.035, 3),
                age};
    }

private:
    [[nodiscard]] double noise(int which, Point place, double spacing, int octaves, double gain = 0.5) const {
        return fractal_noise(seed_ * 16 + which, place.x / spacing, place.y / spacing, octaves, gain);
    }

    // The distance from the caldera's scalloped rim, negative inside.
    [[nodiscard]] double caldera_wall(Point place) const {
        const double east = std::max(place.x, 0.0);
        const double half_width =
            0.150 - 0.035 * smooth_step(0.05, 0.3, east) + 0.03 * smooth_step(0.3, 0.6, east);
        const double scallops =
            0.05 * std::abs(noise(7, place, 0.11, 1)) + 0.006 * noise(8, place, 0.02, 4, 0.6);
        return std::hypot(place.x - east, place.y + 0.05 * east) - half_width - scallops;
    }

    // A steep cone with two pit craters.
    [[nodiscard]] double summit_cone(Point place) const {
        const double ragged = 1 + 0.18 * noise(11, place, 0.03, 3);
        const double reach = std::hypot(0.85 * place.x, place.y) * (1 + 0.15 * noise(12, place, 0.1, 2));
        const double cone = 0.28 * std::exp(-std::pow(std::max(reach, 0.018) / 0.066, 1.5));
        const double large_pit = 0.085 * smooth_step(0.024, 0.008, distance(place, {0.006, 0}) * ragged);
        const double small_pit = 0.02 * smooth_step(0.010, 0.006, distance(place, {-0.019, 0.003}) * ragged);
        return cone - large_pit - small_pit;
    }

    [[nodiscard]] double cinder_cones(Point place) const {
        double height = 0;
        for (const CinderCone& cone : cones_) {
            if (std::abs(place.x - cone.centre.x) > 2 * cone.radius) continue;
            const double out = distance(place, cone.centre) / cone.radius;
            if (out < 2)
                height += 2.6 * cone.radius * (std::exp(-1.6 * out * out) - 0.6 * std::exp(-14 * out * out));
        }
        return height;
    }

    std::uint64_t seed_;
    std::vector<CinderCone> cones_;
};

template <class Work>
void each_cell(const Grid& grid, const Work& work) {
    Threads().for_ranges(grid.rows, 16, [&](std::size_t first, std::size_t last) {
        for (int row = static_cast<int>(first); row < static_cast<int>(last); ++row) {
            for (int column = 0; column < grid.columns; ++column) work(column, row);
        }
    });
}

// Catmull-Rom, so that a grid finer than the model shows no facets.
double smoothly_interpolated(const Raster& raster, Point place) {
    const Grid& grid = raster.grid;
    const double x = (place.x - grid.west) / grid.cell_size - 0.5;
    const double y = (grid.north - place.y) / grid.cell_size - 0.5;
    const auto weight = [](double offset) {
        const double t = std::abs(offset);
        return t < 1 ? 1 + t * t * (1.5 * t - 2.5) : 2 + t * (t * (2.5 - 0.5 * t) - 4);
    };
    double sum = 0;
    for (int i = 0; i < 16; ++i) {
        const int column = static_cast<int>(std::floor(x)) - 1 + i % 4;
        const int row = static_cast<int>(std::floor(y)) - 1 + i / 4;
        sum += weight(x - column) * weight(y - row) *
               raster.at(std::clamp(column, 0, grid.columns - 1), std::clamp(row, 0, grid.rows - 1));
    }
    return sum;
}

}  // namespace

Raster shield_volcano(const Grid& grid, double height, double roughness, std::uint64_t seed) {
    // The volcano is modelled on a grid of its own, so that it is the same one whatever the cell size.
    constexpr int model_cells = 900;
    const double width = grid.east();
    const double model_cell = std::max(width, grid.north) / model_cells;
    const auto cells = [model_cell](double length) {
        return static_cast<int>(std::ceil(length / model_cell - 1e-6));
    };
    const Grid model{cells(width), cells(grid.north), model_cell, 0, grid.north};
    const Point summit{0.34 * width, grid.north / 2};

    const Shield shield(seed);
    Raster surface(model, 0);
    Raster age(model, 0);
    each_cell(model, [&](int column, int row) {
        const Point centre = model.centre(column, row);
        const Shield::Ground ground =
            shield.at({(centre.x - summit.x) / width, (centre.y - summit.y) / width});
        surface.at(column, row) = static_cast<float>(height * ground.height);
        age.at(column, row) = static_cast<float>(ground.age);
    });
    cut_valleys(surface, age, seed);
    lay_old_flows(surface, age, summit, roughness, seed);

    Raster terrain(grid, 0);
    each_cell(grid, [&](int column, int row) {
        const Point centre = grid.centre(column, row);
        const double hummocks =
            0.6 * roughness * fractal_noise(seed + 1, centre.x / 110, centre.y / 110, 4, 0.55);
        terrain.at(column, row) =
            static_cast<float>(std::max(smoothly_interpolated(surface, centre) + hummocks, 0.0));
    });
    return terrain;
}

}  // namespace scoria
