// What was seen of a real flow, and when: outlines, places that it had reached, and thicknesses.
#pragma once

#include "io/features.hpp"
#include "scenario/scenario.hpp"

namespace scoria {

/// All that is known of a flow at one time, on the cells of a grid.
struct Observation {
    double time = 0;                             // s
    std::vector<bool> lava;                      // the cells that it had reached
    std::vector<bool> bare;                      // those that it had not. Of any other, nothing is known
    std::map<std::uint32_t, float> thickness{};  // m, where that was measured
    double place_error = 0;                      // m
    double thickness_error = 0;                  // m
    double area_off_grid = 0;                    // m² of lava

    /// Whether it shows the flow's extent, and not just places.
    [[nodiscard]] bool is_a_map() const { return std::find(bare.begin(), bare.end(), true) != bare.end(); }
};

/// Whether dated_features would find their times by itself. They must have their attributes.
bool have_times(std::span<const Feature> features);

/// The features of a vector file by their times. Those of a file that gives none are at `fallback`, and
/// without that they are an InputError.
std::map<double, std::vector<Feature>> dated_features(const ObservationSettings& settings,
                                                      const std::optional<DateTime>& time_zero,
                                                      std::optional<double> fallback,
                                                      std::vector<std::string>& warnings);

/// The values of a raster file on the grid.
Raster observed_raster(const ObservationSettings& settings, const Grid& grid);

/// Those of one file, in order of time. `fallback` is as above. Throws InputError.
std::vector<Observation> read_observation_file(const ObservationSettings& settings, const Grid& grid,
                                               const std::optional<DateTime>& time_zero,
                                               std::optional<double> fallback,
                                               std::vector<std::string>& warnings);

/// Those of a scenario, one for each time, in order. Each includes the lava of those before it. The sea's
/// floor, voids and an [initial] flow are never bare, since no map would show them as lava. Throws
/// InputError, also for one that is not after `start` or is after the scenario's end.
std::vector<Observation> read_observations(const Scenario& scenario, const Setup& setup, double start,
                                           std::vector<std::string>& warnings);

}  // namespace scoria
