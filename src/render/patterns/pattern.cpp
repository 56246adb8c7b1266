#include "render/patterns/pattern.hpp"

#include <algorithm>
#include <numeric>

#include "compute/threads.hpp"

namespace scoria::patterns {

void Pattern::rank(int channel) {
    constexpr int bins = 1 << 16;
    const auto [least, most] =
        std::ranges::minmax(texels, {}, [channel](const vec4& texel) { return texel[channel]; });
    const float scale = (bins - 1) / (most[channel] - least[channel]);
    const auto bin_of = [&, from = least[channel]](const vec4& texel) {
        return static_cast<int>((texel[channel] - from) * scale);
    };
    std::vector<float> below(bins + 1);
    for (const vec4& texel : texels) ++below[bin_of(texel) + 1];
    std::partial_sum(below.begin(), below.end(), below.begin());
    for (vec4& texel : texels)
        texel[channel] = (below[bin_of(texel)] + below[bin_of(texel) + 1]) / (2 * below.back());
}

void Pattern::standardise(int channel, double deviation) {
    double mean = 0;
    double mean_square = 0;
    for (const vec4& texel : texels) {
        mean += texel[channel] / static_cast<double>(texels.size());
        mean_square += texel[channel] * texel[channel] / static_cast<double>(texels.size());
    }
    const double scale = deviation / std::sqrt(mean_square - mean * mean);
    for (vec4& texel : texels) texel[channel] = static_cast<float>(0.5 + scale * (texel[channel] - mean));
}

// Running sums along the rows, and then down the columns.
std::vector<float> Pattern::blurred(int channel, int reach) const {
    const float share = 1 / static_cast<float>(2 * reach + 1);
    std::vector<float> rows(texels.size());
    for (int y = 0; y < side; ++y) {
        float sum = 0;
        for (int x = -reach; x < reach; ++x) sum += at({x, y})[channel];
        for (int x = 0; x < side; ++x) {
            sum += at({x + reach, y})[channel];
            rows[index({x, y})] = sum * share;
            sum -= at({x - reach, y})[channel];
        }
    }
    std::vector<float> means(texels.size());
    std::vector<float> sums(side);
    for (int y = -2 * reach; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            sums[x] += rows[index({x, y + reach})];
            if (y < 0) continue;
            means[index({x, y})] = sums[x] * share;
            sums[x] -= rows[index({x, y - reach})];
        }
    }
    return means;
}

// At each of several distances, the ground around hides as much as its mean stands over the texel.
void Pattern::find_openness(float period) {
    constexpr float hiding = 1.5F;  // for a mean that is as high as its distance
    for (vec4& texel : texels) texel.y = 1;
    for (const int reach : {1, 3, 9, 30}) {
        const std::vector<float> around = blurred(0, reach);
        const float distance = period * static_cast<float>(reach) / static_cast<float>(side);
        for (std::size_t i = 0; i < texels.size(); ++i)
            texels[i].y /= 1 + hiding * std::max(around[i] - texels[i].x, 0.0F) / distance;
    }
}

Pattern painted(int side, const std::function<vec4(vec2)>& texel) {
    Pattern pattern(side);
    Threads().for_ranges(pattern.texels.size(), side, [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i)
            pattern.texels[i] = texel((vec2(i % side, i / side) + 0.5F) / static_cast<float>(side));
    });
    return pattern;
}

}  // namespace scoria::patterns
