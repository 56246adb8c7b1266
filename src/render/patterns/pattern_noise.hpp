// Noise that tiles the unit square.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <vector>

#include "core/random.hpp"

namespace scoria::patterns {

using glm::ivec2;
using glm::vec2;
using glm::vec4;

/// Several times quicker than floor() without SSE4.
inline ivec2 rounded_down(vec2 place) {
    const ivec2 whole(place);
    return {whole.x - (place.x < static_cast<float>(whole.x) ? 1 : 0),
            whole.y - (place.y < static_cast<float>(whole.y) ? 1 : 0)};
}

/// Four random numbers from 0 to 1 at each node of a lattice that tiles the unit square.
class Lattice {
public:
    Lattice(int side, int seed) : side_(side) {
        for (int i = 0; i < side * side; ++i)
            nodes_.emplace_back(random_unit(seed, i, 0), random_unit(seed, i, 1), random_unit(seed, i, 2),
                                random_unit(seed, i, 3));
    }

    [[nodiscard]] float side() const { return static_cast<float>(side_); }

    [[nodiscard]] const vec4& at(ivec2 node) const {
        return nodes_[wrapped(node.y) * side_ + wrapped(node.x)];
    }

    /// Gradient noise about 0.
    [[nodiscard]] float noise(vec2 place) const {
        const vec2 shifted =
            place * side() + vec2(nodes_[0]) * side();  // or all octaves would vanish together
        const ivec2 corner = rounded_down(shifted);
        const vec2 t = shifted - vec2(corner);
        const vec2 ease = t * t * t * (t * (6.0F * t - 15.0F) + 10.0F);
        const auto from = [&](int x, int y) {
            return glm::dot(2.0F * vec2(at(corner + ivec2(x, y))) - 1.0F, t - vec2(x, y));
        };
        return glm::mix(glm::mix(from(0, 0), from(1, 0), ease.x), glm::mix(from(0, 1), from(1, 1), ease.x),
                        ease.y);
    }

private:
    // From one side's length before the lattice to two after its end.
    [[nodiscard]] int wrapped(int index) const {
        index += index < 0 ? side_ : index >= side_ ? -side_ : 0;
        return index >= side_ ? index - side_ : index;
    }

    int side_;
    std::vector<vec4> nodes_;
};

class Fractal {
public:
    Fractal(int coarsest, float gain, int seed) : gain_(gain) {
        for (int side = coarsest; side < finest_octave; side = 2 * side + 1)
            octaves_.emplace_back(side, 100 * seed + side);
    }

    /// Billowy noise is round on top, with sharp creases.
    [[nodiscard]] float at(vec2 place, bool billowy = false) const {
        float sum = 0;
        float height = 1;
        for (const Lattice& octave : octaves_) {
            sum += height * (billowy ? std::abs(octave.noise(place)) : octave.noise(place));
            height *= gain_;
        }
        return sum;
    }

private:
    static constexpr int finest_octave = 170;  // three texels of the smallest pattern

    float gain_;
    std::vector<Lattice> octaves_;
};

}  // namespace scoria::patterns
