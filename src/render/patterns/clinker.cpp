#include "render/patterns/clinker.hpp"

#include <array>
#include <glm/vec3.hpp>
#include <numbers>

#include "render/patterns/sizes.hpp"

namespace scoria::patterns {
namespace {

const float clinker_texel = clinker_period / large_pattern_texels;  // m

// The top of a convex block is the lowest of its faces. Each has a slope east and north, and a height in
// radii.
using Faces = std::array<glm::vec3, 9>;

Faces broken_faces(Draws& draws) {
    Faces faces{};
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const bool is_side = i < 6;
        const float bearing =
            (static_cast<float>(i) * (is_side ? 1.0F : 2.0F) + draws.between(-0.45F, 0.45F)) *
            std::numbers::pi_v<float> / 3;
        const float slope = is_side ? draws.between(2, 4) : draws.between(0.2F, 1.1F);
        faces.at(i) = {slope * std::cos(bearing), slope * std::sin(bearing),
                       is_side ? slope * draws.between(0.55F, 1) : draws.between(0.55F, 0.95F)};
    }
    return faces;
}

void drop_block(float radius, Draws& draws, const Pattern& noise, Pattern& heap) {
    const vec2 middle = draws.place() * static_cast<float>(heap.side);
    const Faces faces = broken_faces(draws);
    const vec2 grain = draws.place();
    const float tone = draws.next();
    const int reach = static_cast<int>(1.4F * radius / clinker_texel) + 1;
    float base = 0;
    for (const ivec2 side : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1), ivec2(0, 0)})
        base += heap.at(ivec2(middle) + side * reach / 2).x / 5;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const vec2 offset = vec2(x, y) * clinker_texel;
            const vec4 spines =
                noise.at(ivec2(512.0F * grain + vec2(x, y) * (radius < 0.2F ? 4.0F : 2.0F))) - 0.5F;
            const vec2 rough = offset / radius + 0.9F * vec2(spines);
            float top = 9;
            for (const glm::vec3& face : faces) top = std::min(top, face.z - glm::dot(vec2(face), rough));
            const float height = base + radius * (top - 0.15F) + std::min(radius, 0.22F) * spines.z;
            vec4& texel = heap.at(ivec2(middle) + ivec2(x, y));
            if (top > 0 && height > texel.x) texel = {height, 1, 0, tone};
        }
    }
}

}  // namespace

Pattern clinker_pattern(const Pattern& noise) {
    constexpr int blocks = 17000;
    constexpr float smallest = 0.055F;  // m, in radius
    constexpr float largest = 0.8F;
    constexpr float dimension = 1.7F;  // the count of blocks over a size falls with that power of it
    Pattern heap(large_pattern_texels, {0, 1, 0, 0.5});
    Draws draws(41);
    for (int i = 0; i < blocks; ++i) {
        const float radius =
            smallest * std::pow(draws.between(std::pow(smallest / largest, dimension), 1), -1 / dimension);
        drop_block(radius, draws, noise, heap);
    }
    heap.find_openness(clinker_period);
    // The core shows first in the deepest holes, and there in patches.
    const std::vector<float> near = heap.blurred(0, 16);
    const std::vector<float> far = heap.blurred(0, 100);
    for (std::size_t i = 0; i < far.size(); ++i) {
        vec4& texel = heap.texels[i];
        const vec4 patches = noise.at(ivec2(i % heap.side, i / heap.side) / 2);
        texel.z = texel.x - near[i] + 0.4F * patches.x + 0.2F * patches.z;
        texel.x = 0.5F + (texel.x - far[i]) / clinker_height;
    }
    heap.rank(2);
    return heap;
}

}  // namespace scoria::patterns
