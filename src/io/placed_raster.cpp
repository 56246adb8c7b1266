// Rasters that stand where features would: a map of probabilities, or of places.

#include <array>

#include "core/error.hpp"
#include "core/units.hpp"
#include "io/features.hpp"
#include "io/gdal_support.hpp"
#include "io/rasters/open_raster.hpp"

namespace scoria {
namespace {

std::pair<gdal::Dataset, std::array<double, 6>> open_placed_raster(const std::filesystem::path& path) {
    std::pair<gdal::Dataset, std::array<double, 6>> opened;
    opened.first = gdal::open_raster(path, path.string());
    if (GDALGetGeoTransform(opened.first.get(), opened.second.data()) != CE_None)
        throw InputError("{} is a picture with no place on a map", path.string());
    return opened;
}

}  // namespace

Raster read_raster_onto(const Grid& grid, const std::filesystem::path& path, const std::string& crs) {
    const gdal::Dataset file = open_placed_raster(path).first;
    const std::string own = gdal::real_wkt_of(GDALGetSpatialRef(file.get()));
    Raster values(grid, no_data);
    gdal::warp_onto(file.get(),
                    !own.empty()   ? own
                    : !crs.empty() ? crs
                                   : grid.crs,
                    "average", path.string(), values);
    return values;
}

std::string raster_metadata(const std::filesystem::path& path, const char* key) {
    const gdal::Dataset file = open_placed_raster(path).first;
    const char* const item = GDALGetMetadataItem(file.get(), key, nullptr);
    return item != nullptr ? item : "";
}

std::optional<double> mask_value_of(const std::filesystem::path& path) {
    const gdal::Dataset file = open_placed_raster(path).first;
    std::array<double, 2> range{};
    GDALComputeRasterMinMax(GDALGetRasterBand(file.get(), 1), FALSE, range.data());
    const auto [least, most] = range;
    return (most == 1 || most == 255) && (least == 0 || least == most) ? std::optional(most) : std::nullopt;
}

Feature frame_of_raster(const std::filesystem::path& path) {
    const auto [file, step] = open_placed_raster(path);
    std::vector<Point> corners;
    for (const Point share : {Point{0, 0}, Point{1, 0}, Point{1, 1}, Point{0, 1}}) {
        const Point cell{share.x * GDALGetRasterXSize(file.get()), share.y * GDALGetRasterYSize(file.get())};
        corners.push_back(
            {step[0] + cell.x * step[1] + cell.y * step[2], step[3] + cell.x * step[4] + cell.y * step[5]});
    }
    return {"", {{FeaturePart::Kind::area, {corners}}}, gdal::real_wkt_of(GDALGetSpatialRef(file.get()))};
}

}  // namespace scoria
