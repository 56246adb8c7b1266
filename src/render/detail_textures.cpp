#include "render/detail_textures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <numeric>

#include "compute/threads.hpp"
#include "core/random.hpp"

namespace scoria {
namespace {

using glm::ivec2;
using glm::vec2;
using glm::vec4;

constexpr std::size_t texel_count = static_cast<std::size_t>(detail_side) * detail_side;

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
        return nodes_[(node.y + side_) % side_ * side_ + (node.x + side_) % side_];
    }

    /// Gradient noise about 0.
    [[nodiscard]] float noise(vec2 place) const {
        const vec2 shifted =
            place * side() + vec2(nodes_[0]) * side();  // or all octaves would vanish together
        const ivec2 corner(glm::floor(shifted));
        const vec2 t = shifted - vec2(corner);
        const vec2 ease = t * t * t * (t * (6.0F * t - 15.0F) + 10.0F);
        const auto from = [&](int x, int y) {
            return glm::dot(2.0F * vec2(at(corner + ivec2(x, y))) - 1.0F, t - vec2(x, y));
        };
        return glm::mix(glm::mix(from(0, 0), from(1, 0), ease.x), glm::mix(from(0, 1), from(1, 1), ease.x),
                        ease.y);
    }

private:
    int side_;
    std::vector<vec4> nodes_;
};

class Fractal {
public:
    Fractal(int coarsest, float gain, int seed) : gain_(gain) {
        for (int side = coarsest; side < detail_side / 3; side = 2 * side + 1)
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
    float gain_;
    std::vector<Lattice> octaves_;
};

/// A place within the Voronoi cell of a lattice's jittered nodes, in units of their spacing.
struct Plate {
    vec2 offset;  // from the cell's seed
    float to_edge;
    vec4 draws;
};

Plate plate_at(const Lattice& lattice, vec2 place) {
    const ivec2 home(glm::floor(place * lattice.side()));
    std::array<vec2, 25> offsets{};
    Plate plate{vec2(9), 9, {}};
    for (int i = 0; i < 25; ++i) {
        const ivec2 node = home + ivec2(i % 5 - 2, i / 5 - 2);
        offsets.at(i) = place * lattice.side() - vec2(node) - vec2(lattice.at(node));
        if (glm::dot(offsets.at(i), offsets.at(i)) < glm::dot(plate.offset, plate.offset))
            plate = {offsets.at(i), 9, lattice.at(node)};
    }
    for (const vec2 other : offsets) {
        if (other != plate.offset)
            plate.to_edge = std::min(
                plate.to_edge, glm::dot(0.5F * (other + plate.offset), glm::normalize(other - plate.offset)));
    }
    return plate;
}

template <class Texel>
std::vector<float> painted(const Texel& texel) {
    std::vector<float> texels(4 * texel_count);
    Threads().for_ranges(texel_count, detail_side, [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i) {
            const vec4 value =
                texel((vec2(i % detail_side, i / detail_side) + 0.5F) / static_cast<float>(detail_side));
            for (int channel = 0; channel < 4; ++channel) texels[4 * i + channel] = value[channel];
        }
    });
    return texels;
}

// Replaces a channel by its rank, so that a threshold takes exactly that share of the surface.
void rank(std::vector<float>& texels, int channel) {
    std::vector<std::pair<float, std::size_t>> order(texel_count);
    for (std::size_t i = 0; i < texel_count; ++i) order[i] = {texels[4 * i + channel], 4 * i + channel};
    std::sort(order.begin(), order.end());
    for (std::size_t i = 0; i < texel_count; ++i)
        texels[order[i].second] = (static_cast<float>(i) + 0.5F) / texel_count;
}

// Gives a channel the mean 0.5 and this standard deviation.
void standardise(std::vector<float>& texels, int channel, double deviation) {
    double mean = 0;
    double mean_square = 0;
    for (std::size_t i = channel; i < texels.size(); i += 4) {
        mean += texels[i] / static_cast<double>(texel_count);
        mean_square += texels[i] * texels[i] / static_cast<double>(texel_count);
    }
    const double scale = deviation / std::sqrt(mean_square - mean * mean);
    for (std::size_t i = channel; i < texels.size(); i += 4)
        texels[i] = static_cast<float>(0.5 + scale * (texels[i] - mean));
}

}  // namespace

std::vector<float> noise_texture() {
    const std::array fractals = {Fractal(8, 0.6F, 1), Fractal(8, 0.6F, 2), Fractal(9, 0.72F, 3),
                                 Fractal(8, 0.45F, 4)};
    std::vector<float> texels = painted([&](vec2 place) {
        return vec4(fractals[0].at(place), fractals[1].at(place), fractals[2].at(place),
                    fractals[3].at(place, true));
    });
    for (int channel = 0; channel < 4; ++channel) standardise(texels, channel, 0.125);
    return texels;
}

std::vector<float> plates_texture() {
    const Lattice seeds(16, 5);
    const std::array bends = {Fractal(7, 0.5F, 6), Fractal(7, 0.5F, 7)};
    std::vector<float> texels = painted([&](vec2 place) {
        const Plate plate = plate_at(seeds, place + 0.05F * vec2(bends[0].at(place), bends[1].at(place)));
        return vec4(plate.to_edge, plate.draws.z, 0.5F + 0.5F * glm::clamp(plate.offset, -1.0F, 1.0F));
    });
    rank(texels, 0);
    return texels;
}

std::vector<float> rubble_texture() {
    const std::array sizes = {Lattice(13, 8), Lattice(24, 9), Lattice(51, 10)};
    const std::array bends = {Fractal(30, 0.6F, 11), Fractal(30, 0.6F, 12)};
    std::vector<float> texels = painted([&](vec2 place) {
        const vec2 bent = place + 0.012F * vec2(bends[0].at(place), bends[1].at(place));
        vec4 texel(-1, 0, 0, 0);
        for (const Lattice& blocks : sizes) {
            // A tilted slab with broken sides. Most of the large ones lie buried.
            const Plate plate = plate_at(blocks, bent);
            const float top =
                0.45F + 0.6F * glm::dot(plate.offset, vec2(plate.draws.y, plate.draws.w) - 0.5F);
            const float size = 24 / blocks.side();
            const float height = size * (std::min(top, 2.4F * plate.to_edge) - 0.35F * size * plate.draws.z);
            if (height > texel.x) texel = {height, height, plate.draws.w, texel.w};
            const float crown = 1 - 1.5F * glm::dot(plate.offset, plate.offset);
            if (size <= 1)
                texel.w = std::max(texel.w,
                                   size * std::sqrt(std::max(crown, 0.0F)) * (0.45F + 0.55F * plate.draws.z));
        }
        return texel;
    });
    standardise(texels, 0, 0.16);
    rank(texels, 1);
    return texels;
}

}  // namespace scoria
