#include "world/descent.hpp"

#include <numeric>
#include <queue>

#include "core/units.hpp"

namespace scoria {
namespace {

constexpr double least_fall = 1e-8;  // of a filled pit, so that it has a way out

// With each one's index and its distance in cells. Returns whether all eight have data.
template <class Visit>
bool visit_eight_around(const Raster& surface, std::uint32_t cell, const Visit& visit) {
    const auto [column, row] = surface.grid.cell_of(cell);
    bool has_all = true;
    for (int i = 0; i < 9; ++i) {
        const CellIndex other{column + i % 3 - 1, row + i / 3 - 1};
        const bool has_data = surface.has_data(other.column, other.row);
        has_all = has_all && has_data;
        if (has_data && i != 4)
            visit(surface.grid.index(other.column, other.row), i % 2 == 1 ? 1 : std::numbers::sqrt2);
    }
    return has_all;
}

}  // namespace

Descent::Descent(const Raster& surface, const std::vector<bool>& sea)
    : next(sea.size()), upstream(sea.size(), 1) {
    std::iota(next.begin(), next.end(), 0);
    outlet = next;
    using Level = std::pair<double, std::uint32_t>;
    std::priority_queue<Level, std::vector<Level>, std::greater<>> open;
    std::vector<double> filled(sea.size(), infinity);
    for (std::uint32_t cell = 0; cell < sea.size(); ++cell) {
        const bool is_inside =
            visit_eight_around(surface, cell, [](std::size_t /*other*/, double /*away*/) {});
        if (!std::isnan(surface.values[cell]) && (sea[cell] || !is_inside))
            open.emplace(filled[cell] = surface.values[cell], cell);
    }
    // All that lie lower than a cell are taken before it.
    std::vector<std::uint32_t> rising;
    while (!open.empty()) {
        const std::uint32_t cell = rising.emplace_back(open.top().second);
        open.pop();
        double steepest = 0;
        visit_eight_around(surface, cell, [&](std::size_t other, double away) {
            if (filled[other] == infinity)
                open.emplace(
                    filled[other] = std::max<double>(surface.values[other], filled[cell] + least_fall * away),
                    other);
            if (sea[cell] || filled[cell] - filled[other] <= steepest * away) return;
            steepest = (filled[cell] - filled[other]) / away;
            next[cell] = other;
        });
        outlet[cell] = outlet[next[cell]];
    }
    for (std::size_t i = rising.size(); i-- > 0;) {
        if (const std::uint32_t cell = rising[i]; next[cell] != cell) upstream[next[cell]] += upstream[cell];
    }
}

std::vector<std::uint32_t> Descent::line_from(std::uint32_t cell) const {
    std::vector<std::uint32_t> line = {cell};
    while (next[line.back()] != line.back()) line.push_back(next[line.back()]);
    return line;
}

}  // namespace scoria
