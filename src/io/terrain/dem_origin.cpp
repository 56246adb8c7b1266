#include "io/terrain/dem_origin.hpp"

#include <fmt/format.h>

#include "io/gdal_support.hpp"

namespace scoria {
namespace {

std::string change_key(std::size_t number) {
    return fmt::format("SCORIA_CHANGE_{}", number);
}

}  // namespace

std::map<std::string, std::string> DemOrigin::metadata() const {
    std::map<std::string, std::string> items = {{dem_origin_key, name}};
    for (std::size_t i = 0; i < changes.size(); ++i) items[change_key(i)] = changes[i];
    return items;
}

DemOrigin origin_of_dem(const std::filesystem::path& file) {
    DemOrigin origin{file.filename().string(), {}};
    const gdal::Dataset copy = file.extension() == ".tif" ? gdal::open(file, GDAL_OF_RASTER) : nullptr;
    if (!copy) return origin;
    if (const char* const name = GDALGetMetadataItem(copy.get(), dem_origin_key, nullptr)) origin.name = name;
    while (const char* const change =
               GDALGetMetadataItem(copy.get(), change_key(origin.changes.size()).c_str(), nullptr))
        origin.changes.emplace_back(change);
    return origin;
}

}  // namespace scoria
