#pragma once

#include "io/features.hpp"
#include "scenario/scenario.hpp"

namespace scoria {

/// A road, a building or a place, in the grid's coordinates.
struct Target {
    std::string name;
    std::vector<FeaturePart> parts;
    std::vector<std::uint32_t> cells;  // of ground that it touches; none if it is off the map or on no-data
    bool touches_a_void = false;       // of the DEM, inside the map
    bool is_in_doubt = false;          // no lava reached it, but a void may be why
    std::string layer{};               // of its file, or that file's name if it has only one

    [[nodiscard]] bool is_known() const { return !cells.empty() && !is_in_doubt; }
    /// Why it is not, for a report.
    [[nodiscard]] const char* why_unknown() const {
        return touches_a_void || is_in_doubt ? "unknown: the DEM has a void" : "off the map";
    }

    [[nodiscard]] std::string_view kind() const;
    /// One of its points, near its middle.
    [[nodiscard]] Point place() const;
};

/// Every feature of the scenario's [[target]] files. Throws InputError, also for a file that is all off the
/// map.
std::vector<Target> read_targets(const Scenario& scenario, const Raster& terrain,
                                 std::vector<std::string>& warnings);

/// Lava that meets a void leaves the world. So a target that it has not reached is in doubt if it touches a
/// void, or lies lower than where lava met one. `reached` says so of a cell.
void mark_doubtful_targets(std::span<Target> targets, const Raster& terrain,
                           const std::function<bool(std::size_t)>& reached,
                           std::vector<std::string>& warnings);

/// The first cells of its row in targets.csv, whose headings these are.
inline constexpr std::string_view target_headings = "name,kind,x,y,on_map";
std::string target_cells(const Target& target);

/// A number for a table, or nothing for NaN and infinity.
std::string number_cell(double value);

}  // namespace scoria
