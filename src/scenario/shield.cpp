#include "scenario/shield.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

#include "compute/threads.hpp"
#include "core/random.hpp"
#include "scenario/noise.hpp"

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
            cones_.push_back({{reach * std::cos(angle), reach * std::sin(angle)}, 0.005 + 0.008 * draw(2) * draw(2)});
        }
    }

    struct Ground {
        double height;
        double young;  // 1 on the caldera's floor, 0 on the old flanks
    };

    [[nodiscard]] Ground at(Point place) const {
        const double reach = std::hypot(place.x, 1.22 * place.y) / 0.60 * (1 + 0.16 * noise(1, place, 0.3, 5));
        // Convex near the top, steepest half-way down, and easing to a coastal plain.
        const double flank = 0.86 * (0.22 * (1 - reach * reach) + 0.78 * (1 - smooth_step(0, 1.05, reach))) - 0.012;
        const double wall = caldera_wall(place);
        const double young = 0.8 * smooth_step(0.001, -0.006, wall) + 0.2 * smooth_step(0, -0.02, wall);
        const double sunk = std::min(0.115, 0.45 * std::max(flank, 0.0) + 0.004);
        const double old_ground = flank - gullies(place, reach) * std::min(1.0, 7 * std::max(flank, 0.0) + 0.1);
        const double floor = flank - sunk + 0.016 * noise(2, place, 0.09, 2) + summit_cone(place);
        return {old_ground + (floor - old_ground) * young + cinder_cones(place), young};
    }

    // Old flows, as rounded tongues that run downhill with creases between them. `width` is in metres.
    [[nodiscard]] double old_flows(Point place, double width) const {
        const Point metres{place.x * width, place.y * width};
        const double reach = std::hypot(metres.x, metres.y);
        const double along = reach + 150 * noise(3, metres, 400, 2);
        const double across = std::atan2(metres.y, metres.x) * 2500 + 90 * noise(4, metres, 260, 3) * 2500 / (reach + 500);
        const double tongues = std::abs(gradient_noise(seed_ + 5, along / 800, across / 190)) * 2 - 0.4;
        const double seam = smooth_step(std::numbers::pi, 2.9, std::abs(std::atan2(metres.y, metres.x)));
        return tongues * smooth_step(200, 1200, reach) * seam + noise(6, metres, 130, 4, 0.55);
    }

private:
    [[nodiscard]] double noise(int which, Point place, double spacing, int octaves, double gain = 0.5) const {
        return fractal_noise(seed_ * 16 + which, place.x / spacing, place.y / spacing, octaves, gain);
    }

    // The distance from the caldera's scalloped rim, negative inside.
    [[nodiscard]] double caldera_wall(Point place) const {
        const double east = std::max(place.x, 0.0);
        const double half_width = 0.150 - 0.035 * smooth_step(0.05, 0.3, east) + 0.03 * smooth_step(0.3, 0.6, east);
        const double scallops = 0.035 * std::abs(noise(7, place, 0.11, 1)) + 0.006 * noise(8, place, 0.02, 3);
        return std::hypot(place.x - east, place.y + 0.05 * east) - half_width - scallops;
    }

    // Valleys that run outward and deepen down the flank.
    [[nodiscard]] double gullies(Point place, double reach) const {
        const double angle = std::atan2(place.y, -place.x) + 0.10 * noise(9, place, 0.06, 4);  // its seam is in the caldera
        double depth = 0;
        for (int order = 0; order < 3; ++order) {
            const double count = 3.2 * std::pow(2.3, order);
            const double crease = std::abs(gradient_noise(seed_ + 20 + order, angle * count, reach * 0.35 * count));
            const double cut = 1 - std::min(crease / 0.3, 1.0);
            depth += 0.034 * std::pow(0.42, order) * cut * cut;
        }
        return depth * smooth_step(0.2, 0.55, reach) * (1 + 0.9 * noise(10, place, 0.15, 1));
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
            if (out < 2) height += 3 * cone.radius * (std::exp(-1.6 * out * out) - 0.6 * std::exp(-14 * out * out));
        }
        return height;
    }

    std::uint64_t seed_;
    std::vector<CinderCone> cones_;
};

}  // namespace

Raster shield_volcano(const Grid& grid, double height, double roughness, std::uint64_t seed) {
    const Shield shield(seed);
    const double width = grid.east();
    Raster terrain(grid, 0);
    Threads().for_ranges(grid.rows, 16, [&](std::size_t first, std::size_t last) {
        for (int row = static_cast<int>(first); row < static_cast<int>(last); ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                const Point centre = grid.centre(column, row);
                const Point place{centre.x / width - 0.34, (centre.y - grid.north / 2) / width};
                const Shield::Ground ground = shield.at(place);
                const double hummocks = roughness * (0.6 + 0.4 * ground.young) * shield.old_flows(place, width);
                terrain.at(column, row) = static_cast<float>(std::max(height * ground.height + hummocks, 0.0));
            }
        }
    });
    return terrain;
}

}  // namespace scoria
