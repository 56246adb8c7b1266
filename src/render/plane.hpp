#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace scoria {

/// Floats in rows, with no place on a map. Reads beyond an edge give that edge.
struct Plane {
    Plane() = default;
    Plane(int columns, int rows, float fill)
        : width(columns), height(rows), values(static_cast<std::size_t>(columns) * rows, fill) {}

    float& operator()(int x, int y) { return values[static_cast<std::size_t>(y) * width + x]; }

    [[nodiscard]] float at(int x, int y) const {
        return values[static_cast<std::size_t>(std::clamp(y, 0, height - 1)) * width +
                      std::clamp(x, 0, width - 1)];
    }

    /// Bilinear, with texel centres at halves.
    [[nodiscard]] float between(double x, double y) const;

    /// Each texel the mean of those four under it that are not NaN.
    [[nodiscard]] Plane halved() const;

    int width = 0;
    int height = 0;
    std::vector<float> values;
};

/// The plane and its halvings, down to one texel, with every NaN filled from the coarser ones.
std::vector<Plane> filled_pyramid(Plane finest);

}  // namespace scoria
