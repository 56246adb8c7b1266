#pragma once

#include "hazard/ensemble/member.hpp"

namespace scoria {

inline constexpr std::array percentiles = {10, 50, 90};

/// What many members say of each of some places.
struct Odds {
    std::vector<float> probability;
    std::vector<float> earliest;                                   // s; NaN for never
    std::array<std::vector<float>, percentiles.size()> arrival;    // likewise
    std::array<std::vector<float>, percentiles.size()> thickness;  // m
    // Among the members that arrive at all: the median and the last.
    std::vector<float> likely{};
    std::vector<float> latest{};
};

/// The values of the first places, which are the grid's cells.
inline Raster raster_of(const std::vector<float>& values, const Grid& grid) {
    Raster raster(grid, 0);
    std::copy_n(values.begin(), grid.size(), raster.values.begin());
    return raster;
}

/// The value under or at which `percent` of `count` values lie, counted from 0 in their order.
constexpr std::int64_t percentile_rank(int percent, std::int64_t count) {
    return (percent * count + 99) / 100 - 1;
}

/// Exact percentiles over `members` of them, where one that never arrives counts as 0 m and as never.
/// `cells_of(i)` gives what a member reached, in order, and is called twice for each. The values pass through
/// a nameless file in `scratch`, so that about `in_memory` are held at once however many members there are.
Odds odds_of(std::size_t places, std::int64_t members,
             const std::function<std::vector<ReachedCell>(std::int64_t)>& cells_of,
             const std::filesystem::path& scratch, std::size_t in_memory = 1U << 18U);

}  // namespace scoria
