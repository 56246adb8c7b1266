#pragma once

#include <filesystem>

#include "core/dates.hpp"
#include "hazard/ensemble/odds.hpp"

namespace scoria {

/// The rasters of a finished run, ensemble or forecast. A run counts as an ensemble of one.
struct ResultRasters {
    /// Throws InputError if the folder holds none.
    explicit ResultRasters(std::filesystem::path path);

    [[nodiscard]] const Grid& grid() const { return probability.grid; }
    /// The chance that lava has arrived by then. Before an ensemble's end, that needs its members/.
    [[nodiscard]] Raster probability_by(double time) const;

    std::filesystem::path folder;
    bool is_an_ensemble;
    double duration = 0;
    std::optional<DateTime> time_zero;
    std::optional<Point> vent;
    Raster probability;
    std::array<Raster, percentiles.size()> arrival;
    std::array<Raster, percentiles.size()> thickness;
};

bool holds_an_ensemble(const std::filesystem::path& folder);

}  // namespace scoria
