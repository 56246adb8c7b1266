#include "world/sea.hpp"

#include <algorithm>

#include "world/regions.hpp"

namespace scoria {
namespace {

constexpr std::size_t smallest_sea = 200;  // cells
constexpr double highest_shore = 100;      // m above the sea, since the last cell of land may top a cliff
constexpr float shallowest_floor = -0.5F;  // m; less may be a DEM's noise

using Region = std::span<const std::uint32_t>;

// The cells that are no-data or low, and are joined to the edge by others like them.
template <class IsLow>
std::vector<bool> open_to_the_edge(const Raster& terrain, const IsLow& is_low) {
    return joined_to_edge(terrain.grid, cells_where(terrain, [&](float height) {
                              return std::isnan(height) || is_low(height);
                          }));
}

// A plane that ends at zero has a row of such cells, but none with the like on all sides.
bool is_broad(const Raster& terrain, Region region, float noise) {
    return std::ranges::any_of(region, [&](std::uint32_t cell) {
        int alike = 0;
        for_each_neighbour(terrain.grid, cell, [&](std::size_t other) {
            alike += std::abs(terrain.values[other]) <= noise ? 1 : 0;
        });
        return alike == 4;
    });
}

bool any_cell(const std::vector<bool>& cells) {
    return std::find(cells.begin(), cells.end(), true) != cells.end();
}

std::vector<bool> level_sea(const Raster& terrain, float noise) {
    std::vector<bool> sea(terrain.values.size());
    const std::vector<bool> level =
        cells_where(terrain, [noise](float height) { return std::abs(height) <= noise; });
    if (!any_cell(level) ||
        std::ranges::none_of(terrain.values, [noise](float height) { return height > noise; }))
        return sea;
    const std::vector<bool> open =
        open_to_the_edge(terrain, [noise](float height) { return height <= noise; });
    for_each_region(terrain.grid, level, [&](Region region) {
        if (region.size() < smallest_sea || !open[region[0]] || !is_broad(terrain, region, noise)) return;
        for (const std::uint32_t cell : region) sea[cell] = true;
    });
    return sea;
}

}  // namespace

std::vector<bool> flat_sea(const Raster& terrain) {
    constexpr float rounding = 1e-3F;  // m; as resampling or compression leaves on a sea
    std::vector<bool> sea = level_sea(terrain, 0);
    return any_cell(sea) ? sea : level_sea(terrain, rounding);
}

bool seems_to_have_sea_floor(const Raster& terrain) {
    const std::vector<bool> open = open_to_the_edge(terrain, [](float height) { return height <= 0; });
    std::size_t deep = 0;
    for (std::size_t i = 0; i < open.size(); ++i)
        deep += open[i] && terrain.values[i] < shallowest_floor ? 1 : 0;
    return deep > std::clamp<std::size_t>(open.size() / 50, 8, smallest_sea);
}

std::vector<bool> open_sea(const Raster& terrain, double sea_level) {
    std::vector<bool> sea =
        open_to_the_edge(terrain, [sea_level](float height) { return height < sea_level; });
    for (std::size_t i = 0; i < sea.size(); ++i) sea[i] = sea[i] && terrain.values[i] < sea_level;
    return sea;
}

std::vector<std::uint32_t> inland_hollows(const Raster& terrain, double sea_level) {
    const std::vector<bool> sea = open_sea(terrain, sea_level);
    std::vector<std::uint32_t> hollows;
    for (std::uint32_t i = 0; i < sea.size(); ++i) {
        if (terrain.values[i] < sea_level && !sea[i]) hollows.push_back(i);
    }
    return hollows;
}

std::vector<bool> blank_sea(const Raster& terrain, double sea_level) {
    // Where the heights show a sea already, no-data is more of it only if it lies mostly along the shore.
    const bool has_other_sea = any_cell(flat_sea(terrain)) ||
                               any_cell(open_sea(terrain, std::min(sea_level, 0.0) + shallowest_floor));
    std::vector<bool> sea(terrain.values.size());
    for_each_region(terrain.grid, cells_where(terrain, [](float height) { return std::isnan(height); }),
                    [&](Region region) {
                        if (!touches_edge(terrain.grid, region) ||
                            share_of_rim(terrain, region, [sea_level](float height) {
                                return height <= sea_level + highest_shore;
                            }) <= (has_other_sea ? 0.75 : 0))
                            return;
                        for (const std::uint32_t cell : region) sea[cell] = true;
                    });
    return sea;
}

}  // namespace scoria
