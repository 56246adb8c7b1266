#include "render/patterns/canopy.hpp"

#include <algorithm>
#include <numbers>

#include "render/patterns/sizes.hpp"

namespace scoria::patterns {
namespace {

const float canopy_texel = canopy_period / large_pattern_texels;  // m

void add_bough(vec2 middle, float radius, vec4 top, const Pattern& noise, Pattern& canopy) {
    const int reach = static_cast<int>(radius / canopy_texel) + 1;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const ivec2 texel = ivec2(middle / canopy_texel) + ivec2(x, y);
            const vec4 leaves = noise.at(7 * texel) - 0.5F;
            const float out = glm::length(vec2(x, y)) * canopy_texel / radius + 1.6F * leaves.x;
            const float height = top.x - 0.7F * radius * out * out + 0.9F * leaves.z;
            if (out < 1 && height > canopy.at(texel).x)
                canopy.at(texel) = {height, 1, top.z, top.w + 1.2F * leaves.z};
        }
    }
}

}  // namespace

Pattern canopy_pattern(const Pattern& noise) {
    constexpr int trees = 3400;
    constexpr float smallest_crown = 0.9F;  // m, in radius
    constexpr float largest_crown = 4.5F;
    constexpr float boughs_per_area = 4;  // for each square of the radius
    Pattern canopy(large_pattern_texels, {0, 1, 0.7, 0.4});
    Draws draws(51);
    for (int tree = 0; tree < trees; ++tree) {
        const vec2 trunk = draws.place() * canopy_period;
        const vec4 stand = noise.sample(trunk / canopy_period) - 0.5F;
        const float radius =
            smallest_crown * std::pow(largest_crown / smallest_crown, std::pow(draws.next(), 2.2F));
        const float height =
            0.2F * canopy_height * std::sqrt(radius) * (draws.between(0.7F, 1.3F) + 1.5F * stand.x);
        const float yellow = draws.between(0.15F, 0.85F) + stand.y;
        const float tone = draws.between(0.3F, 0.7F);
        for (int bough = 0; bough < 3 + static_cast<int>(boughs_per_area * radius * radius); ++bough) {
            const float out = std::sqrt(draws.next());
            const float turn = 2 * std::numbers::pi_v<float> * draws.next();
            const float top = height - radius * (0.75F * out * out + 0.35F * draws.next());
            add_bough(trunk + radius * out * vec2(std::cos(turn), std::sin(turn)), draws.between(0.35F, 0.8F),
                      {top, 1, yellow, tone + draws.between(-0.1F, 0.1F)}, noise, canopy);
        }
    }
    canopy.find_openness(canopy_period);
    const std::vector<float> smooth = canopy.blurred(0, 4);
    for (std::size_t i = 0; i < smooth.size(); ++i) {
        vec4& texel = canopy.texels[i];
        texel.y *= glm::mix(0.25F, 1.0F,
                            glm::smoothstep(0.0F, 0.4F * canopy_height, texel.x));  // the floor is in shade
        texel.x = std::clamp(smooth[i] / canopy_height, 0.0F, 1.0F);
    }
    return canopy;
}

}  // namespace scoria::patterns
