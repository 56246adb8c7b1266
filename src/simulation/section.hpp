#pragma once

#include <array>
#include <string_view>

#include "world/world.hpp"

namespace scoria {

/// What lies on the old ground, from below.
enum class Stratum { tephra, floor, core, hollow, roof, rubble, liquid };
inline constexpr std::array stratum_names = std::to_array<std::string_view>(
    {"tephra", "solid lava", "core", "void", "roof", "fallen roof", "open lava"});

/// A cut through the world along a path. A tube narrower than its cell is shown spread over it.
struct Section {
    struct Column {
        double along = 0;   // m from the start
        double ground = 0;  // height
        std::array<double, stratum_names.size()> thickness{};
        double water = 0;  // m of river, lake or sea over its top

        [[nodiscard]] double of(Stratum stratum) const {
            return thickness.at(static_cast<std::size_t>(stratum));
        }
        [[nodiscard]] double top() const;
    };
    struct CutBody {
        double along;
        double height;  // of its middle
        double radius;
    };

    std::vector<Column> columns;  // evenly spaced; those off the map are left out
    std::vector<CutBody> rocks;
};

Section section_along(const World& world, std::span<const Point> path, int columns);

}  // namespace scoria
