#pragma once

#include <filesystem>
#include <vector>

#include "run/result_folder.hpp"
#include "scenario/scenario.hpp"

namespace scoria {

/// Every file that the scenario reads, itself included.
std::vector<std::filesystem::path> input_files(const Scenario& scenario);

/// Throws InputError if `file` is one of them.
void refuse_if_input(const Scenario& scenario, const std::filesystem::path& file);

/// Writes the scenario by itself, with its paths made relative to `file`.
void write_scenario(Scenario scenario, const std::filesystem::path& file);

/// Throws InputError if running into `folder` would replace one of them. `may_rewrite_scenario` allows the
/// folder's own scenario.toml to be brought up to date with --set.
void check_inputs_are_safe(const Scenario& scenario, const ResultFolder& folder, bool may_rewrite_scenario);

/// Writes scenario.toml, and under inputs/ all that it reads, so that the folder repeats its run wherever it
/// is moved. The DEM is kept as the solver got it: cropped, resampled and filled, with the warnings that told
/// those `changes`.
void record_run(Scenario scenario, const Raster& terrain, const ResultFolder& folder,
                std::string_view command = "run", std::span<const std::string> changes = {});

}  // namespace scoria
