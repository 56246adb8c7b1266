#pragma once

#include "world/vent.hpp"

namespace scoria {

/// The places, a spacing apart, at which a vent's particles rise. Each takes its turn, and one is far from
/// the next.
class VentMouth {
public:
    VentMouth(const Vent& vent, double spacing);

    [[nodiscard]] Point place_of(std::int64_t number) const;
    /// In m/s, for so many m³/s.
    [[nodiscard]] double rise_at(double flow) const {
        return flow / (static_cast<double>(count()) * spacing_ * spacing_);
    }

private:
    [[nodiscard]] std::int64_t count() const { return along_ * std::ssize(section_); }

    const Vent& vent_;
    double spacing_;
    std::int64_t along_;          // sections along a fissure
    std::vector<Point> section_;  // in spacings: along it and to its left
};

}  // namespace scoria
