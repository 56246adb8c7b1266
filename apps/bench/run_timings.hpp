#pragma once

#include <filesystem>

#include "checks/timings.hpp"

/// The timings of `scoria bench` that read and write files.
namespace scoria {

/// Times whole runs of the real eruptions in `data`, from reading the DEM to writing the map.
void time_eruptions(const std::filesystem::path& data, const TimingSink& report);

/// Times the first of them on the gpu back end, and counts what passes between host and device.
void time_eruption_on_gpu(const std::filesystem::path& data, const TimingSink& report);

/// Times ensembles of the first of them. It should come before other work, since it reports the process's
/// peak memory.
void time_ensemble(const std::filesystem::path& data, const TimingSink& report);
/// Daily updates of a forecast of La Palma, on two workers.
void time_forecast(const std::filesystem::path& data, const TimingSink& report);

/// Times a whole run on a DEM of 4096 cells each way, and gives its peak memory.
void time_large_dem(const TimingSink& report);

/// Times a default still of the first example, from opening the device to the encoded file.
void time_still(const TimingSink& report);

/// Times each example with a fountain, from its scenario to its scene.png, and measures its landform.
void time_landforms(const TimingSink& report);

}  // namespace scoria
