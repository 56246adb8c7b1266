#include "render/patterns/lobes.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

#include "render/patterns/sizes.hpp"

namespace scoria::patterns {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
const float lobe_texel = lobes_period / large_pattern_texels;  // m

struct Lobe {
    vec2 middle;  // m
    vec2 heading;
    float half_width;   // m
    float half_length;  // m
    float bend;         // how far its tip turns aside, in half widths
    float ropiness;     // from 0 to 1
    float age;          // from 0 to 1
    float tone;         // from 0 to 1
    vec2 grain;         // where in the noise it takes its outline and its folds from
};

// What one lobe has at a place.
struct LobePoint {
    float height;  // m
    float along;   // -1 where it budded, and 1 at its tip
    vec2 arcs;     // m along the flow, as the ropes are bent, and across it
    float inside;  // m from its own edge
};

LobePoint point_of(const Lobe& lobe, vec2 offset, const Pattern& noise) {
    constexpr float raggedness = 1.7F;       // of the outline, in half widths for each unit of the noise
    constexpr float widest_roll = 0.45F;     // m over which the edge rolls down
    constexpr float farthest_reach = 1.45F;  // of the outline, in radii
    const float width = lobe.half_width;
    const vec2 local(glm::dot(offset, lobe.heading), offset.y * lobe.heading.x - offset.x * lobe.heading.y);
    const vec2 plain(local.x / lobe.half_length, local.y / width);
    if (glm::length(vec2(plain.x, plain.y - lobe.bend * plain.x * plain.x)) > farthest_reach) return {};
    const vec4 wobble = noise.sample(lobe.grain + local / (26 * std::sqrt(width) + 14 * width)) - 0.5F;
    const float along = local.x / lobe.half_length + 0.8F * raggedness * wobble.y * width / lobe.half_length;
    const float neck = glm::mix(0.55F, 1.0F, glm::smoothstep(-1.0F, 0.3F, along));
    const float across = (local.y / width - lobe.bend * along * along + 0.8F * raggedness * wobble.x) / neck;
    const float radius = std::sqrt(along * along + across * across) - 0.9F * wobble.w;
    const float inside = (1 - radius) * width;
    if (inside <= 0) return {0, 0, {}, inside};

    // Ropes lag at the sides, so they are arcs that point downstream.
    const vec2 arcs(along * lobe.half_length + width * across * across * (0.75F + 0.6F * across * across),
                    across * width);
    const float thickness = 0.17F * width / (width + 0.2F);
    const float unrolled = 1 - std::min(inside / std::min(width, widest_roll), 1.0F);
    const float emerged = glm::smoothstep(-1.1F, -0.2F, along);
    const float great_folds =
        (0.4F + lobe.ropiness) * std::min(width, 1.0F) * std::max(0.03F + 0.2F * wobble.x, 0.0F) *
        std::abs(std::sin(full_turn * (arcs.x + 1.2F * wobble.y) / (0.5F + 0.3F * width)));
    const float swelling = 0.035F * width * (1 - radius * radius) + 0.25F * thickness * wobble.y;
    return {emerged * (thickness * std::sqrt(1 - unrolled * unrolled) + swelling) + great_folds, along, arcs,
            inside};
}

struct LobeKind {
    int chains;
    int lobes_in_a_chain;
    float least_width;  // m, of half a lobe
    float most_width;
    float patchiness;  // 0 lays them anywhere, and 1 only in patches
    float ropy_share;
};

// Each lobe of a chain buds from the last. The chains of all kinds come in a random order.
std::vector<Lobe> planned_lobes(const Pattern& noise) {
    constexpr std::array<LobeKind, 3> kinds = {
        {{85, 2, 0.9F, 2.6F, 0, 0.55F}, {130, 3, 0.35F, 0.9F, 0.7F, 0.45F}, {380, 5, 0.11F, 0.36F, 1, 0.1F}}};
    Draws draws(21);
    std::vector<std::pair<float, Lobe>> timed;
    for (const LobeKind& kind : kinds) {
        for (int chain = 0; chain < kind.chains; ++chain) {
            vec2 place = draws.place() * lobes_period;
            const vec4 region = noise.sample(0.4F * place / lobes_period) - 0.5F;
            if (draws.next() < kind.patchiness * glm::smoothstep(0.09F, 0.0F, region.x)) continue;
            // The smaller ones tend to be later, since they break out of the larger.
            const float time = draws.next() + 0.3F * kind.patchiness;
            const float age = draws.next();
            float bearing = 12 * region.y + draws.between(-1, 1);
            for (int link = 0; link < kind.lobes_in_a_chain; ++link) {
                const float width =
                    kind.least_width * std::pow(kind.most_width / kind.least_width, draws.next());
                const float length = width * draws.between(1.3F, 2.7F);
                const vec2 heading(std::cos(bearing), std::sin(bearing));
                const float ropiness = draws.next() < kind.ropy_share ? draws.between(0.5F, 1) : 0;
                place += 0.6F * length * heading;
                timed.push_back({time + 1e-3F * static_cast<float>(link),
                                 {place, heading, width, length, draws.between(-0.9F, 0.9F), ropiness,
                                  glm::mix(age, draws.next(), 0.3F), draws.next(), draws.place()}});
                place += 0.5F * length * heading;
                bearing += draws.between(-1.1F, 1.1F);
            }
        }
    }
    std::ranges::stable_sort(timed, {}, &std::pair<float, Lobe>::first);
    std::vector<Lobe> lobes;
    lobes.reserve(timed.size());
    for (const auto& [time, lobe] : timed) lobes.push_back(lobe);
    return lobes;
}

float ground_under(const Lobe& lobe, const Pattern& surface) {
    constexpr int probes = 12;
    constexpr float sagging = 0.2F;  // of the way from the mean under it to the lowest place
    float sum = 0;
    float lowest = std::numeric_limits<float>::max();
    for (int i = 0; i < probes; ++i) {
        const float turn = full_turn * static_cast<float>(i) / probes;
        const vec2 offset = (i % 2 == 0 ? 0.85F : 0.4F) *
                            (lobe.heading * lobe.half_length * std::cos(turn) +
                             vec2(-lobe.heading.y, lobe.heading.x) * lobe.half_width * std::sin(turn));
        const float height = surface.at(ivec2((lobe.middle + offset) / lobe_texel)).x;
        sum += height;
        lowest = std::min(lowest, height);
    }
    return glm::mix(sum / probes, lowest, sagging);
}

// The lower, the less open melt it takes to glow there: at the foot of young lobes, and then from their tips
// back.
float glow_order(const Lobe& lobe, const LobePoint& point) {
    constexpr float foot_width = 0.22F;  // m
    const float behind_the_tip =
        0.08F + 0.22F * (1 - point.along) * std::sqrt(lobe.half_width / 0.3F) + 0.12F * lobe.half_width;
    return 0.8F * lobe.age +
           0.5F * std::min(point.inside / foot_width + 0.1F * (1 - point.along), behind_the_tip);
}

// `owners` has the number of the lobe that shows at each texel.
void lay(const Lobe& lobe, int number, const Pattern& noise, LobePatterns& patterns,
         std::vector<int>& owners) {
    const float base = ground_under(lobe, patterns.surface) - 0.02F;
    const vec2 extent = 1.3F * glm::abs(lobe.heading) * lobe.half_length +
                        1.9F * glm::abs(vec2(lobe.heading.y, lobe.heading.x)) * lobe.half_width;
    const ivec2 first((lobe.middle - extent) / lobe_texel);
    const ivec2 last((lobe.middle + extent) / lobe_texel);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const vec2 offset = vec2(x, y) * lobe_texel - lobe.middle;
            const LobePoint point = point_of(lobe, offset, noise);
            const std::size_t index = patterns.surface.index({x, y});
            if (point.inside <= 0 || base + point.height <= patterns.surface.texels[index].x) continue;
            owners[index] = number;
            patterns.surface.texels[index] = {base + point.height, 1, glow_order(lobe, point), lobe.tone};
            patterns.skin.texels[index] = {
                0.5F + (point.arcs + folds_period * (lobe.grain - 0.5F)) / lobes_reach,
                lobe.ropiness * glm::smoothstep(-0.8F, -0.1F, point.along), lobe.grain.x};
            patterns.outline.texels[index] = {0.5F - offset / lobes_reach, 0, 0};
        }
    }
}

// Lowers a channel until it nowhere rises by more than `rise` from one texel to the next: a chamfer
// transform.
void limit_rise(Pattern& pattern, int channel, float rise) {
    constexpr std::array<ivec2, 4> earlier = {{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    constexpr int overlap = 24;  // rows that are gone over again, so that it tiles
    for (const int way : {1, -1}) {
        for (int i = 0; i < (pattern.side + overlap) * pattern.side; ++i) {
            const ivec2 texel = way * ivec2(i % pattern.side, i / pattern.side);
            float& value = pattern.at(texel)[channel];
            for (const ivec2 step : earlier)
                value = std::min(value, pattern.at(texel + way * step)[channel] +
                                            rise * (step.x * step.y == 0 ? 1 : std::numbers::sqrt2_v<float>));
        }
    }
}

void cut_creases(LobePatterns& patterns, const std::vector<int>& owners) {
    constexpr float crease_depth = 0.05F;  // m
    constexpr float crease_width = 0.03F;  // m
    constexpr float steepest = 1.5F;
    Pattern& outline = patterns.outline;
    for (int i = 0; i < outline.side * outline.side; ++i) {
        const ivec2 texel(i % outline.side, i / outline.side);
        const bool is_edge = owners[i] != owners[outline.index(texel + ivec2(1, 0))] ||
                             owners[i] != owners[outline.index(texel + ivec2(0, 1))];
        outline.texels[i].z = is_edge ? 0 : 1;
    }
    limit_rise(outline, 2, lobe_texel / lobes_depth);
    for (std::size_t i = 0; i < owners.size(); ++i)
        patterns.surface.texels[i].x -=
            crease_depth * std::exp(-outline.texels[i].z * lobes_depth / crease_width);
    limit_rise(patterns.surface, 0, steepest * lobe_texel);
}

}  // namespace

LobePatterns lobe_patterns(const Pattern& noise) {
    LobePatterns patterns{Pattern(large_pattern_texels, {0, 1, 1, 0.5}),
                          Pattern(large_pattern_texels, {0.5, 0.5, 0, 0.5}),
                          Pattern(large_pattern_texels, vec4(0.5))};
    std::vector<int> owners(patterns.surface.texels.size());
    int number = 0;
    for (const Lobe& lobe : planned_lobes(noise)) lay(lobe, ++number, noise, patterns, owners);
    cut_creases(patterns, owners);

    // The simulation has the heaps that are wider than a few lobes.
    Pattern& surface = patterns.surface;
    const std::vector<float> smooth = surface.blurred(0, 1);
    for (std::size_t i = 0; i < smooth.size(); ++i) surface.texels[i].x = smooth[i];
    surface.find_openness(lobes_period);
    const std::vector<float> heaps = surface.blurred(0, 45);
    for (std::size_t i = 0; i < heaps.size(); ++i)
        surface.texels[i].x = 0.5F + (smooth[i] - 0.95F * heaps[i] - 0.03F) / lobes_height;
    surface.rank(2);
    return patterns;
}

// Height in its own units and openness of the ropes, then the fine wrinkles, and threads along the flow.
Pattern folds_pattern(const Pattern& noise) {
    constexpr float ropes = 26;  // in a period: 9 cm apart
    constexpr float wrinkles = 96;
    const std::array bends = {Lattice(3, 31), Lattice(7, 32), Lattice(16, 33), Lattice(40, 34)};
    const auto ridge = [](float phase) {
        return std::sqrt(std::abs(std::sin(std::numbers::pi_v<float> * phase)) + 0.02F);
    };
    Pattern folds = painted(large_pattern_texels / 2, [&](vec2 at) {
        const auto drawn_out = [at](const Lattice& lattice, vec2 times) {
            return lattice.noise(glm::fract(at * times));
        };
        const float phase = ropes * at.x + 4.5F * drawn_out(bends[0], {3, 1}) +
                            1.1F * drawn_out(bends[1], {3, 1}) + 0.12F * drawn_out(bends[2], {2, 1});
        const float rope = ridge(phase);
        const float twist = ridge(3 * phase + 34 * at.y + 2 * drawn_out(bends[2], {1, 1}));
        const float fine =
            ridge(wrinkles * at.x + 7 * drawn_out(bends[1], {3, 1}) + 0.9F * drawn_out(bends[2], {4, 1}));
        const float size = std::max(0.75F + 1.6F * drawn_out(bends[1], {3, 1}), 0.1F);
        return vec4(
            size * (rope + 0.14F * twist), glm::smoothstep(0.1F, 0.85F, rope * (0.8F + 0.2F * twist)),
            fine * (0.6F + 1.4F * drawn_out(bends[1], {1, 1})) + 1.2F * drawn_out(bends[3], {2, 4}),
            drawn_out(bends[0], {1, 7}) + drawn_out(bends[1], {1, 9}) + 2 * noise.sample(at * vec2(1, 2)).z);
    });
    for (const int channel : {0, 2, 3}) folds.standardise(channel, 0.125);
    Pattern tiled(large_pattern_texels);
    for (int i = 0; i < tiled.side * tiled.side; ++i)
        tiled.texels[i] = folds.at({i % tiled.side, i / tiled.side});
    return tiled;
}

}  // namespace scoria::patterns
