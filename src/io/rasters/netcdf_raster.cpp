#include "io/rasters/netcdf_raster.hpp"

#include <cpl_string.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/crs.hpp"
#include "io/rasters/open_raster.hpp"
#include "scenario/tables/data_table.hpp"

namespace scoria::gdal {
namespace {

using Array = std::unique_ptr<GDALMDArrayHS, decltype(&GDALMDArrayRelease)>;

std::string attribute_of(const Array& array, const char* key) {
    const std::unique_ptr<GDALAttributeHS, decltype(&GDALAttributeRelease)> attribute(
        GDALMDArrayGetAttribute(array.get(), key), GDALAttributeRelease);
    const char* const text = attribute ? GDALAttributeReadAsString(attribute.get()) : nullptr;
    return text != nullptr ? lower_case(text) : "";
}

struct Dimension {
    enum class Way { unknown, east, north };
    std::string name;
    std::size_t size = 0;
    Way way = Way::unknown;
    bool in_degrees = false;
    std::string unit{};
    std::vector<double> coordinates{};  // if it has any

    [[nodiscard]] double step() const {
        return (coordinates.back() - coordinates.front()) / static_cast<double>(size - 1);
    }
};

void read_coordinates(const Array& values, Dimension& dimension) {
    const std::unique_ptr<GDALExtendedDataTypeHS, decltype(&GDALExtendedDataTypeRelease)> type(
        GDALExtendedDataTypeCreate(GDT_Float64), GDALExtendedDataTypeRelease);
    constexpr GUInt64 first = 0;
    dimension.coordinates.resize(dimension.size);
    if (GDALMDArrayGetDimensionCount(values.get()) != 1 ||
        GDALMDArrayRead(values.get(), &first, &dimension.size, nullptr, nullptr, type.get(),
                        dimension.coordinates.data(), nullptr, 0) == 0)
        dimension.coordinates.clear();
    dimension.unit = lower_case(GDALMDArrayGetUnit(values.get()));
}

Dimension dimension_of(GDALDimensionH handle) {
    Dimension dimension{GDALDimensionGetName(handle), GDALDimensionGetSize(handle)};
    std::string clues = dimension.name;
    if (const Array values(GDALDimensionGetIndexingVariable(handle), GDALMDArrayRelease);
        values && dimension.size > 1 && dimension.size < 10'000'000) {
        read_coordinates(values, dimension);
        clues += fmt::format(" {} {} {} {}", GDALMDArrayGetName(values.get()), attribute_of(values, "axis"),
                             attribute_of(values, "standard_name"), dimension.unit);
    }
    const std::vector<std::string> words = words_of(clues);
    const bool east = has_word(words, {"x", "lon", "long", "longitude", "east", "easting", "e"});
    const bool north = has_word(words, {"y", "lat", "latitude", "north", "northing", "n"});
    if (east != north) dimension.way = east ? Dimension::Way::east : Dimension::Way::north;
    dimension.in_degrees =
        dimension.unit.starts_with("degree") ||
        (dimension.unit.empty() && has_word(words, {"lon", "long", "longitude", "lat", "latitude"}));
    return dimension;
}

std::vector<Dimension> dimensions_of(const Array& array) {
    std::size_t count = 0;
    GDALDimensionH* const handles = GDALMDArrayGetDimensions(array.get(), &count);
    std::vector<Dimension> dimensions(count);
    std::transform(handles, handles + count, dimensions.begin(), dimension_of);
    GDALReleaseDimensions(handles, count);
    return dimensions;
}

// The variables that could be maps, which coordinates and their bounds are not.
std::vector<std::string> maps_in(GDALGroupH group) {
    const CPLStringList names(GDALGroupGetMDArrayNames(group, nullptr));
    std::vector<std::string> maps;
    for (int i = 0; i < names.size(); ++i) {
        const Array array(GDALGroupOpenMDArray(group, names[i], nullptr), GDALMDArrayRelease);
        const std::vector<std::string> words = words_of(names[i]);
        if (!array || has_word(words, {"bnds", "bounds", "lon", "lat", "longitude", "latitude"})) continue;
        if (std::ranges::count_if(dimensions_of(array), [](const Dimension& one) { return one.size > 1; }) >=
            2)
            maps.emplace_back(names[i]);
    }
    return maps;
}

// The indices of the dimensions that run east and north.
std::array<std::size_t, 2> map_dimensions(const std::vector<Dimension>& dimensions, const std::string& name) {
    std::vector<std::size_t> wide;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < dimensions.size(); ++i) {
        if (dimensions[i].size < 2) continue;
        wide.push_back(i);
        names.push_back(dimensions[i].name);
    }
    if (wide.size() > 2)
        throw InputError(
            "{} has the dimensions {}, so it holds several maps; save the one that is meant by itself", name,
            joined(names));
    const Dimension& slow = dimensions[wide[0]];
    const Dimension& fast = dimensions[wide[1]];
    if (slow.way == fast.way && !slow.coordinates.empty() && !fast.coordinates.empty())
        throw InputError(
            "{} does not say which of its axes, {}, runs east; name them x and y, or give them the attribute "
            "axis",
            name, joined(names, " and "));
    const bool swapped = slow.way == Dimension::Way::east || fast.way == Dimension::Way::north;
    return {wide[swapped ? 0 : 1], wide[swapped ? 1 : 0]};
}

void require_even_steps(const Dimension& axis, const std::string& name) {
    for (std::size_t i = 0; i < axis.size; ++i) {
        const double even = axis.coordinates.front() + axis.step() * static_cast<double>(i);
        if (!(std::abs(axis.coordinates[i] - even) < 0.25 * std::abs(axis.step())))
            throw InputError("the axis {} of {} is not evenly spaced; resample it first, as gdalwarp does",
                             axis.name, name);
    }
}

// As a copy in memory, whose place can be set without touching the file.
Dataset placed(const Array& array, std::array<std::size_t, 2> ways, const Dimension& x, const Dimension& y,
               const std::string& crs, const std::string& name) {
    const Dataset plain(GDALMDArrayAsClassicDataset(array.get(), ways[0], ways[1]));
    Dataset copy(
        plain ? GDALCreateCopy(GDALGetDriverByName("MEM"), "", plain.get(), FALSE, nullptr, nullptr, nullptr)
              : nullptr);
    if (!copy) throw InputError("{} cannot be read as a raster: {}", name, last_error());
    GDALSetRasterUnitType(GDALGetRasterBand(copy.get(), 1), GDALMDArrayGetUnit(array.get()));
    if (x.coordinates.empty() || y.coordinates.empty()) return copy;
    const auto scale = [&crs](const Dimension& axis) {
        return crs.empty() || is_metric(crs) ? to_si(1, axis.unit, Quantity::length).value_or(1) : 1;
    };
    std::array<double, 6> transform = {
        scale(x) * (x.coordinates.front() - x.step() / 2),
        scale(x) * x.step(),
        0,
        scale(y) * (std::max(y.coordinates.front(), y.coordinates.back()) + std::abs(y.step()) / 2),
        0,
        -scale(y) * std::abs(y.step())};
    GDALSetGeoTransform(copy.get(), transform.data());
    GDALSetSpatialRef(copy.get(),
                      parse_crs(crs.empty() && x.in_degrees && y.in_degrees ? lonlat_crs : crs).get());
    return copy;
}

}  // namespace

Dataset open_netcdf_raster(const std::filesystem::path& path, const std::string& name,
                           const std::string& variable) {
    if (path.string().starts_with("NETCDF:")) return nullptr;
    const Dataset file = open(path, GDAL_OF_MULTIDIM_RASTER);
    const std::unique_ptr<GDALGroupHS, decltype(&GDALGroupRelease)> root(
        file ? GDALDatasetGetRootGroup(file.get()) : nullptr, GDALGroupRelease);
    const std::vector<std::string> maps = root ? maps_in(root.get()) : std::vector<std::string>();
    if (maps.empty()) return nullptr;
    const std::string& chosen = maps[choose_variable(maps, variable, name)];
    Array array(GDALGroupOpenMDArray(root.get(), chosen.c_str(), nullptr), GDALMDArrayRelease);
    const std::vector<Dimension> dimensions = dimensions_of(array);
    const std::array<std::size_t, 2> ways = map_dimensions(dimensions, name);
    const Dimension& x = dimensions[ways[0]];
    const Dimension& y = dimensions[ways[1]];
    if (attribute_of(array, "positive") == "down")
        throw InputError("{} holds depths, since {} is positive down; a DEM needs heights", name, chosen);
    const bool has_coordinates = !x.coordinates.empty() && !y.coordinates.empty();
    if (has_coordinates) {
        for (const Dimension* const axis : {&x, &y}) require_even_steps(*axis, name);
    }

    // Where GDAL's own reading is right it is kept, since that reads only the window that is needed.
    Dataset usual = open(fmt::format(R"(NETCDF:"{}":{})", path.string(), chosen), GDAL_OF_RASTER);
    const std::string crs = usual ? real_wkt_of(GDALGetSpatialRef(usual.get())) : "";
    std::array<double, 6> transform{};
    const bool is_placed = usual && GDALGetGeoTransform(usual.get(), transform.data()) == CE_None &&
                           transform[1] > 0 &&
                           (!crs.empty() || to_si(1, x.unit, Quantity::length).value_or(1) == 1);
    const bool is_in_order = ways[0] == dimensions.size() - 1 && ways[1] == dimensions.size() - 2;
    if (usual && is_in_order && (is_placed || !has_coordinates)) return usual;

    if (has_coordinates && y.step() > 0) {
        std::vector<std::string> slices(dimensions.size(), ":");
        slices[ways[1]] = "::-1";
        array.reset(GDALMDArrayGetView(array.get(), ("[" + joined(slices, ",") + "]").c_str()));
    }
    return placed(array, ways, x, y, crs, name);
}

}  // namespace scoria::gdal
