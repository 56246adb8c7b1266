#include "render/plane.hpp"

namespace scoria {

float Plane::between(double x, double y) const {
    const int left = static_cast<int>(std::floor(x - 0.5));
    const int top = static_cast<int>(std::floor(y - 0.5));
    const float across = static_cast<float>(x - 0.5 - left);
    const float upper = at(left, top) + across * (at(left + 1, top) - at(left, top));
    const float lower = at(left, top + 1) + across * (at(left + 1, top + 1) - at(left, top + 1));
    return upper + static_cast<float>(y - 0.5 - top) * (lower - upper);
}

Plane Plane::halved() const {
    Plane half((width + 1) / 2, (height + 1) / 2, 0);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            float sum = 0;
            float count = 0;
            for (int i = 0; i < 4; ++i) {
                const float value = at(2 * x + i % 2, 2 * y + i / 2);
                sum += std::isnan(value) ? 0 : value;
                count += std::isnan(value) ? 0 : 1;
            }
            half(x, y) = sum / count;  // NaN again if all four were
        }
    }
    return half;
}

std::vector<Plane> filled_pyramid(Plane finest) {
    std::vector<Plane> levels;
    levels.push_back(std::move(finest));
    while (levels.back().values.size() > 1) levels.push_back(levels.back().halved());
    if (std::isnan(levels.back()(0, 0))) levels.back()(0, 0) = 0;
    for (std::size_t level = levels.size() - 1; level-- > 0;) {
        Plane& plane = levels[level];
        for (int y = 0; y < plane.height; ++y) {
            for (int x = 0; x < plane.width; ++x) {
                if (std::isnan(plane(x, y)))
                    plane(x, y) = levels[level + 1].between((x + 0.5) / 2, (y + 0.5) / 2);
            }
        }
    }
    return levels;
}

}  // namespace scoria
