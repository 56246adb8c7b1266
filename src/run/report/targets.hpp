#pragma once

#include "io/features.hpp"
#include "scenario/scenario.hpp"

namespace scoria {

/// A road, a building or a place, in the grid's coordinates.
struct Target {
    std::string name;
    std::vector<FeaturePart> parts;
    std::vector<std::uint32_t> cells;  // that it touches; none if it is off the map

    [[nodiscard]] std::string_view kind() const;
    /// One of its points, near its middle.
    [[nodiscard]] Point place() const;
};

/// Every feature of the scenario's [[target]] files. Throws InputError, also for a file that is all off the
/// map.
std::vector<Target> read_targets(const Scenario& scenario, const Grid& grid,
                                 std::vector<std::string>& warnings);

/// The first cells of its row in targets.csv, whose headings these are.
inline constexpr std::string_view target_headings = "name,kind,x,y,on_map";
std::string target_cells(const Target& target);

/// A number for a table, or nothing for NaN and infinity.
std::string number_cell(double value);

}  // namespace scoria
