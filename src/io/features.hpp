#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "io/crs.hpp"
#include "scenario/vector_source.hpp"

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
    std::string
        crs;  // the file's, or else its source's; empty if neither gives one that its numbers can be in
    std::map<std::string, std::string> attributes{};  // those that have a value, if they were asked for
    std::string layer{};                              // if the file has several
};

struct FeatureQuery {
    std::string name_field{};       // the attribute that names them, or empty for the likeliest
    bool points_are_of_use = true;  // if not, a layer of points is not one to choose among
    bool with_attributes = false;
};

/// The features of a vector file of any format. Any that has no place is left out, with a warning. Throws
/// InputError, also if there is none, or if several layers could be meant.
std::vector<Feature> read_features(const VectorSource& source, std::vector<std::string>& warnings,
                                   const FeatureQuery& query = {});

/// The features with their names as a GeoPackage's bytes. The same features always give the same bytes.
std::string geopackage_of(std::span<const Feature> features);

/// The indices, in order, of the cells that the parts touch. With `by_centre`, a polygon has only the cells
/// whose centres it holds. The parts are in the grid's coordinates.
std::vector<std::uint32_t> cells_of(const std::vector<FeaturePart>& parts, const Grid& grid,
                                    bool by_centre = false);

/// The first band of a raster in any coordinate system, on the grid, and NaN where it has no value. `crs` is
/// for a file that has none. Throws InputError.
Raster read_raster_onto(const Grid& grid, const std::filesystem::path& path, const std::string& crs);

/// An item of its metadata, or nothing.
std::string raster_metadata(const std::filesystem::path& path, const char* key);

/// For a raster of only 0 and 1, or 0 and 255, the second of those. Nothing for any other.
std::optional<double> mask_value_of(const std::filesystem::path& path);

/// The corners of such a raster, as a polygon.
Feature frame_of_raster(const std::filesystem::path& path);

}  // namespace scoria
