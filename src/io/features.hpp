#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "io/crs.hpp"

namespace scoria {

/// A point, a line or a polygon.
struct FeaturePart {
    enum class Kind { point, line, area };

    Kind kind = Kind::point;
    std::vector<std::vector<Point>> rings;  // only a polygon with holes has more than one
};

struct Feature {
    std::string name;
    std::vector<FeaturePart> parts;
    std::string crs;  // empty if the file gives none that its numbers can be in
};

/// All that a vector file of any format holds. `name_field` is the attribute that names them, or empty for
/// the likeliest. Throws InputError, also for a file with nothing in it.
std::vector<Feature> read_features(const std::filesystem::path& path, const std::string& name_field = "");
/// The same, with a warning of any that are left out for want of a place.
std::vector<Feature> read_features(const std::filesystem::path& path, const std::string& name_field,
                                   std::vector<std::string>& warnings);

/// The file with its attributes as a GeoPackage's bytes, which need no other file beside them. The same
/// file always gives the same bytes.
std::string geopackage_of(const std::filesystem::path& path);

/// The indices, in order, of the cells that the parts touch. With `by_centre`, a polygon has only the cells
/// whose centres it holds. The parts are in the grid's coordinates.
std::vector<std::uint32_t> cells_of(const std::vector<FeaturePart>& parts, const Grid& grid,
                                    bool by_centre = false);

/// The first band of a raster in any coordinate system, on the grid, and NaN where it has no value. `crs` is
/// for a file that has none. Throws InputError.
Raster read_raster_onto(const Grid& grid, const std::filesystem::path& path, const std::string& crs);

/// The corners of such a raster, as a polygon.
Feature frame_of_raster(const std::filesystem::path& path);

}  // namespace scoria
