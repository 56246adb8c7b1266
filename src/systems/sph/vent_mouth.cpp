#include "systems/sph/vent_mouth.hpp"

#include <numeric>

namespace scoria {
namespace {

constexpr double narrowest_mouth = 1.5;  // spacings from the axis
constexpr double widest_mouth = 200;

}  // namespace

VentMouth::VentMouth(const Vent& vent, double spacing)
    : vent_(vent),
      spacing_(spacing),
      along_(std::max<std::int64_t>(static_cast<std::int64_t>(vent.length() / spacing), 1)) {
    const double radius = std::clamp(vent.radius / spacing, narrowest_mouth, widest_mouth);
    const int reach = static_cast<int>(radius);
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (along_ > 1 ? x == 0 : std::hypot(x, y) <= radius) section_.push_back({1.0 * x, 1.0 * y});
        }
    }
}

Point VentMouth::place_of(std::int64_t number) const {
    std::int64_t stride = std::llround(0.618 * static_cast<double>(count()));
    while (std::gcd(stride, count()) != 1) ++stride;
    const std::int64_t turn = number % count() * stride % count();
    const Point aside = section_[turn % std::ssize(section_)];
    const std::int64_t section = turn / std::ssize(section_);
    const auto along = [&](double share) {
        return vent_.along((static_cast<double>(section) + share) / static_cast<double>(along_));
    };
    const Point middle = along(0.5);
    const double bearing = std::atan2(along(1).y - along(0).y, along(1).x - along(0).x);
    return {middle.x + spacing_ * (aside.x * std::cos(bearing) - aside.y * std::sin(bearing)),
            middle.y + spacing_ * (aside.x * std::sin(bearing) + aside.y * std::cos(bearing))};
}

}  // namespace scoria
