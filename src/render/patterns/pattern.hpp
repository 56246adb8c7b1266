// A square of RGBA texels that tiles, and the tools to make one.
#pragma once

#include <functional>
#include <span>

#include "render/patterns/pattern_noise.hpp"

namespace scoria::patterns {

struct Pattern {
    /// `texels_across` is a power of two.
    explicit Pattern(int texels_across, vec4 fill = vec4(0))
        : side(texels_across), texels(static_cast<std::size_t>(side) * side, fill) {}

    [[nodiscard]] std::size_t index(ivec2 texel) const {
        return static_cast<std::size_t>(texel.y & (side - 1)) * side + (texel.x & (side - 1));
    }
    vec4& at(ivec2 texel) { return texels[index(texel)]; }
    [[nodiscard]] const vec4& at(ivec2 texel) const { return texels[index(texel)]; }
    /// Between texels, at a place that is counted in whole patterns.
    [[nodiscard]] vec4 sample(vec2 place) const {
        const vec2 scaled = place * static_cast<float>(side);
        const ivec2 corner = rounded_down(scaled);
        const vec2 t = scaled - vec2(corner);
        return (1 - t.y) * ((1 - t.x) * at(corner) + t.x * at(corner + ivec2(1, 0))) +
               t.y * ((1 - t.x) * at(corner + ivec2(0, 1)) + t.x * at(corner + 1));
    }
    [[nodiscard]] std::span<const float> floats() const { return {&texels[0].x, 4 * texels.size()}; }

    /// Replaces a channel by its rank, so that a threshold takes exactly that share of the surface.
    void rank(int channel);
    /// Gives a channel the mean 0.5 and this standard deviation.
    void standardise(int channel, double deviation);
    /// The mean of a channel within so many texels each way.
    [[nodiscard]] std::vector<float> blurred(int channel, int reach) const;
    /// Sets the second channel to the share of the sky that the first, a height in metres, leaves each texel.
    void find_openness(float period);

    int side;
    std::vector<vec4> texels;
};

/// `texel` is given places in the unit square.
Pattern painted(int side, const std::function<vec4(vec2)>& texel);

/// Random numbers from 0 to 1, one after the other.
class Draws {
public:
    explicit Draws(int seed) : seed_(seed) {}
    float next() { return static_cast<float>(random_unit(seed_, count_++, 0)); }
    float between(float least, float most) { return glm::mix(least, most, next()); }
    vec2 place() {
        const float x = next();
        return {x, next()};
    }

private:
    int seed_;
    int count_ = 0;
};

}  // namespace scoria::patterns
