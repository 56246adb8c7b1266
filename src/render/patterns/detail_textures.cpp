#include "render/patterns/detail_textures.hpp"

#include <array>
#include <future>

#include "render/patterns/canopy.hpp"
#include "render/patterns/clinker.hpp"
#include "render/patterns/lobes.hpp"

namespace scoria::patterns {
namespace {

constexpr int detail_side = 512;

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

Pattern noise_pattern() {
    const std::array fractals = {Fractal(8, 0.6F, 1), Fractal(8, 0.6F, 2), Fractal(9, 0.72F, 3),
                                 Fractal(8, 0.45F, 4)};
    Pattern texels = painted(detail_side, [&](vec2 place) {
        return vec4(fractals[0].at(place), fractals[1].at(place), fractals[2].at(place),
                    fractals[3].at(place, true));
    });
    for (int channel = 0; channel < 4; ++channel) texels.standardise(channel, 0.125);
    return texels;
}

Pattern plates_pattern() {
    const Lattice seeds(16, 5);
    const std::array bends = {Fractal(7, 0.5F, 6), Fractal(7, 0.5F, 7)};
    Pattern texels = painted(detail_side, [&](vec2 place) {
        const Plate plate = plate_at(seeds, place + 0.05F * vec2(bends[0].at(place), bends[1].at(place)));
        return vec4(plate.to_edge, plate.draws.z, 0.5F + 0.5F * glm::clamp(plate.offset, -1.0F, 1.0F));
    });
    texels.rank(0);
    return texels;
}

}  // namespace

const Pattern& noise() {
    static const Pattern pattern = noise_pattern();
    return pattern;
}

const Pattern& plates() {
    static const Pattern pattern = plates_pattern();
    return pattern;
}

std::span<const Pattern> surfaces() {
    static const std::array layers = [] {
        std::future<Pattern> clinker = std::async(std::launch::async, clinker_pattern, std::cref(noise()));
        std::future<Pattern> canopy = std::async(std::launch::async, canopy_pattern, std::cref(noise()));
        LobePatterns lobes = lobe_patterns(noise());
        return std::array{std::move(lobes.surface), clinker.get(),          std::move(lobes.skin),
                          std::move(lobes.outline), folds_pattern(noise()), canopy.get()};
    }();
    return layers;
}

}  // namespace scoria::patterns
