#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/mapped_flow.hpp"
#include "io/raster_file.hpp"
#include "run/folder/result_folder.hpp"
#include "world/world.hpp"

namespace scoria {

/// Simulated less observed, in metres.
struct ThicknessError {
    double mean;
    double root_mean_square;
};

/// How well a simulated footprint matches a mapped one. Areas are in m², lengths in m.
struct Score {
    double simulated_area = 0;
    double observed_area = 0;
    double shared_area = 0;
    double observed_area_off_grid = 0;  // part of observed_area, and always missed
    std::optional<double> simulated_runout;
    std::optional<double> observed_runout;
    std::optional<ThicknessError> thickness_error;  // if thicknesses were observed

    [[nodiscard]] double jaccard() const;
    [[nodiscard]] double precision() const;  // the share of the simulated area that was observed
    [[nodiscard]] double recall() const;     // the share of the observed area that was simulated
};

/// The first vent, which Scoria records in its rasters.
std::optional<Point> recorded_vent(const RasterLabel& label);

/// Run-outs are measured from `vent`, if there is one.
Score score_flow(const Raster& thickness, const MappedFlow& observed, std::optional<Point> vent);

/// Scores the world's flow, and draws it with the mapped one as comparison.png in the folder.
Score write_comparison(ResultFolder& folder, const World& world, const MappedFlow& observed,
                       const std::string& title);

/// `simulated` is a result folder or a thickness raster, and `observed` one of those or any vector outline.
/// Without `vent`, the one that Scoria recorded in the raster is used. Throws InputError.
Score score_files(const std::filesystem::path& simulated, VectorSource observed, std::optional<Point> vent,
                  std::vector<std::string>& warnings);

}  // namespace scoria
