#pragma once

#include <filesystem>
#include <optional>

#include "io/png_raster.hpp"

namespace scoria {

/// A 16-bit grey PNG from the lowest height to the highest, with no-data as black. Its pixels are square.
/// The scale goes beside it, in the file that this
/// returns. Throws InputError for a raster without heights.
std::filesystem::path write_heightmap(const std::filesystem::path& file, const Raster& heights,
                                      const PictureWindow& window);

/// That file: the PNG's own name with .json added.
std::filesystem::path heightmap_scale_file(std::filesystem::path file);

struct HeightmapScale {
    double pixel_size = 0;
    std::vector<double> height_range;
};

/// What that file says, if it is there and is ours.
std::optional<HeightmapScale> read_heightmap_scale(const std::filesystem::path& png);

/// Why that file gives no scale, if it is there and gives none. Otherwise empty.
std::string heightmap_scale_fault(const std::filesystem::path& png);

}  // namespace scoria
