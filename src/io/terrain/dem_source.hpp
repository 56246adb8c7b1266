#pragma once

#include <array>
#include <functional>

#include "io/gdal_support.hpp"
#include "scenario/scenario.hpp"

namespace scoria {

/// A file of heights, or a mosaic of tiles that are alike, of which only the header has been read.
struct DemSource {
    std::string name;                  // "the DEM dem.tif"
    std::vector<gdal::Dataset> tiles;  // that a mosaic reads from
    gdal::Dataset file;
    std::array<double, 6> transform{};
    std::string crs;
    double scale = 1;  // what makes metres of its values
    double offset = 0;
    bool may_hold_sentinels = true;  // which a heightmap and a result folder's copy do not
    /// Each reads the values of one file, if any of them lie in a part of the source, as [west, south, east,
    /// north].
    std::vector<std::function<void(const std::array<double, 4>&)>> loaders{};

    [[nodiscard]] int columns() const { return GDALGetRasterXSize(file.get()); }
    [[nodiscard]] int rows() const { return GDALGetRasterYSize(file.get()); }
    [[nodiscard]] GDALRasterBandH band() const { return GDALGetRasterBand(file.get(), 1); }
    [[nodiscard]] Point corner(double column, double row) const {
        return {transform[0] + column * transform[1] + row * transform[2],
                transform[3] + column * transform[4] + row * transform[5]};
    }
    [[nodiscard]] bool is_square_and_north_up() const {
        // Unequal sides may move the far edge by a hundredth of a cell.
        return transform[2] == 0 && transform[4] == 0 && transform[1] > 0 &&
               std::abs(transform[1] + transform[5]) * rows() < 0.01 * transform[1];
    }
};

/// Opens the DEM's files, and joins those that are alike. Throws InputError.
std::vector<DemSource> open_dem(const TerrainSettings& given, std::vector<std::string>& warnings);

}  // namespace scoria
