#include "io/dem.hpp"

#include <gdal_utils.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/crs.hpp"
#include "io/gdal_support.hpp"
#include "io/raster_file.hpp"
#include "world/grid_limit.hpp"

namespace scoria {
namespace {

using Transform = std::array<double, 6>;

std::string how_to_reproject(Point middle, const std::string& crs) {
    const std::optional<int> zone = utm_code(middle, crs.empty() ? "EPSG:4326" : crs);
    return fmt::format(
        "this version does not reproject, so convert it first: gdalwarp {}-t_srs EPSG:{} -r bilinear -ot "
        "Float32 -dstnodata nan IN OUT.tif",
        crs.empty() ? "-s_srs EPSG:4326 " : "", zone ? std::to_string(*zone) : "<UTM zone>");
}

struct Source {
    std::string name;  // "the DEM dem.tif"
    gdal::Dataset file;
    Transform transform{};
    std::string crs;

    [[nodiscard]] int columns() const { return GDALGetRasterXSize(file.get()); }
    [[nodiscard]] int rows() const { return GDALGetRasterYSize(file.get()); }
    [[nodiscard]] GDALRasterBandH band() const { return GDALGetRasterBand(file.get(), 1); }
    [[nodiscard]] Point corner(int column, int row) const {
        return {transform[0] + column * transform[1] + row * transform[2],
                transform[3] + column * transform[4] + row * transform[5]};
    }
    [[nodiscard]] bool is_square_and_north_up() const {
        // Unequal sides may move the far edge by a hundredth of a cell.
        return transform[2] == 0 && transform[4] == 0 && transform[1] > 0 &&
               std::abs(transform[1] + transform[5]) * rows() < 0.01 * transform[1];
    }
};

Source open_source(const TerrainSettings& settings) {
    Source source{"the DEM " + settings.dem.string(), gdal::open(settings.dem, GDAL_OF_RASTER), {}, ""};
    if (!source.file) throw InputError("{} cannot be read as a raster: {}", source.name, gdal::last_error());
    if (GDALGetRasterCount(source.file.get()) == 0)
        throw InputError("{} has no band of heights", source.name);
    const GDALColorInterp colour = GDALGetRasterColorInterpretation(source.band());
    if (colour == GCI_RedBand || colour == GCI_PaletteIndex) {
        throw InputError(
            "{} is a colour picture; give heights, or a grey image with terrain.pixel_size and "
            "terrain.height_range",
            source.name);
    }
    const bool placed = GDALGetGeoTransform(source.file.get(), source.transform.data()) == CE_None;
    if (placed && settings.pixel_size) {
        throw InputError(
            "{} has its own cell size, so terrain.pixel_size does not apply; terrain.cell_size resamples it",
            source.name);
    }
    if (!placed) {
        const bool whole_numbers = GDALDataTypeIsInteger(GDALGetRasterDataType(source.band())) != 0;
        if (!settings.pixel_size || (whole_numbers && settings.height_range.empty())) {
            throw InputError("{} has no scale; give terrain.pixel_size and terrain.height_range",
                             source.name);
        }
        source.transform = {0, *settings.pixel_size, 0, source.rows() * *settings.pixel_size,
                            0, -*settings.pixel_size};
    }
    return source;
}

void settle_crs(Source& source, const TerrainSettings& settings) {
    gdal::Crs crs = gdal::parse_crs(gdal::wkt_of(GDALGetSpatialRef(source.file.get())));
    if (crs && OSRIsLocal(crs.get()) != 0) crs.reset();
    if (!settings.crs.empty()) {
        gdal::Crs given = gdal::parse_crs(settings.crs);
        if (!given)
            throw InputError(
                R"(terrain.crs = "{}" is not a known coordinate system; write it like "EPSG:32633")",
                settings.crs);
        if (crs && OSRIsSame(crs.get(), given.get()) == 0 &&
            crs_identifier(gdal::wkt_of(crs.get())) != crs_identifier(settings.crs)) {
            throw InputError("{} is in {}, but terrain.crs says {}; that key is for a file that has none",
                             source.name, OSRGetName(crs.get()), settings.crs);
        }
        crs = std::move(given);
    }
    source.crs = gdal::wkt_of(crs.get());
    const Point middle = source.corner(source.columns() / 2, source.rows() / 2);
    if (!crs) {
        // No one measures a volcano in millimetres this far from the origin.
        const double cell = std::abs(source.transform[1]);
        const double extent = cell * std::max(source.columns(), source.rows());
        if (cell < 0.02 && std::abs(middle.x) <= 360 && std::abs(middle.y) <= 90 &&
            std::hypot(middle.x, middle.y) > 2 * extent) {
            throw InputError("{} has no coordinate system, and its cells of {:g} look like degrees; {}",
                             source.name, cell, how_to_reproject(middle, source.crs));
        }
        return;
    }
    if (OSRIsGeographic(crs.get()) != 0) {
        throw InputError("{} is in degrees ({}); {}", source.name, crs_name(source.crs),
                         how_to_reproject(middle, source.crs));
    }
    char* unit = nullptr;
    if (std::abs(OSRGetLinearUnits(crs.get(), &unit) - 1) > 1e-6) {
        throw InputError("{} is not in metres, but in {} ({}); {}", source.name, unit, crs_name(source.crs),
                         how_to_reproject(middle, source.crs));
    }
    if (const double error = scale_error(middle, source.crs); error > 0.01) {
        throw InputError("{} is in {}, whose scale there is off by {:.0f}%; {}", source.name,
                         crs_name(source.crs), 100 * error, how_to_reproject(middle, source.crs));
    }
}

// The source's own cells unless they must be resampled, cut down to the whole cells that cover the bounds.
Grid target_grid(const Source& source, const TerrainSettings& settings) {
    const std::array<Point, 4> corners = {source.corner(0, 0), source.corner(source.columns(), 0),
                                          source.corner(0, source.rows()),
                                          source.corner(source.columns(), source.rows())};
    const double west = std::ranges::min(corners, {}, &Point::x).x;
    const double east = std::ranges::max(corners, {}, &Point::x).x;
    const double south = std::ranges::min(corners, {}, &Point::y).y;
    const double north = std::ranges::max(corners, {}, &Point::y).y;
    const double finest = std::min(std::hypot(source.transform[1], source.transform[4]),
                                   std::hypot(source.transform[2], source.transform[5]));
    const double cell =
        settings.cell_size.value_or(source.is_square_and_north_up() ? source.transform[1] : finest);
    if (!(cell >= 1e-3 && cell <= 1e4))
        throw InputError("{} has cells of {:g} m; they must be from 0.001 m to 10 km", source.name, cell);

    std::array<double, 4> window = {0, 0, std::round((east - west) / cell),
                                    std::round((north - south) / cell)};
    if (const std::vector<double>& bounds = settings.bounds; !bounds.empty()) {
        window = {std::max(window[0], std::floor((bounds[0] - west) / cell)),
                  std::max(window[1], std::floor((north - bounds[3]) / cell)),
                  std::min(window[2], std::ceil((bounds[2] - west) / cell)),
                  std::min(window[3], std::ceil((north - bounds[1]) / cell))};
        if (window[2] <= window[0] || window[3] <= window[1]) {
            throw InputError(
                "terrain.bounds, [west, south, east, north], holds nothing of {}, which covers [{:.10g}, "
                "{:.10g}, {:.10g}, {:.10g}]",
                source.name, west, south, east, north);
        }
    }
    check_grid_size(window[2] - window[0], window[3] - window[1], source.name,
                    "crop it with terrain.bounds = [west, south, east, north], or raise terrain.cell_size");
    return {static_cast<int>(window[2] - window[0]),
            static_cast<int>(window[3] - window[1]),
            cell,
            west + window[0] * cell,
            north - window[1] * cell,
            source.crs};
}

// The marks for no-data that files use without declaring them.
bool is_blank(float value) {
    return std::abs(value) > 1e30F || value == -9999 || value == -32767 || value == -32768 || value == -99999;
}

// The source under a transform and a no-data value that we may set, without reading it.
gdal::Dataset relabelled(const Source& source) {
    gdal::Dataset view(
        GDALCreateCopy(GDALGetDriverByName("VRT"), "", source.file.get(), FALSE, nullptr, nullptr, nullptr));
    Transform transform = source.transform;
    GDALSetGeoTransform(view.get(), transform.data());
    GDALSetSpatialRef(view.get(), nullptr);
    int declared = 0;
    GDALGetRasterNoDataValue(source.band(), &declared);
    std::array<double, 2> extremes{};
    if (declared == 0 && GDALComputeRasterMinMax(source.band(), TRUE, extremes.data()) == CE_None) {
        for (const double value : extremes) {  // it must not be averaged into the heights around it
            if (is_blank(static_cast<float>(value)))
                GDALSetRasterNoDataValue(GDALGetRasterBand(view.get(), 1), value);
        }
    }
    return view;
}

void resample(const Source& source, Raster& heights) {
    const Grid& grid = heights.grid;
    const bool coarser = grid.cell_size > 1.5 * std::hypot(source.transform[1], source.transform[4]);
    std::vector<std::string> words = {"-of",
                                      "VRT",
                                      "-ot",
                                      "Float32",
                                      "-dstnodata",
                                      "nan",
                                      "-r",
                                      coarser ? "average" : "bilinear",
                                      "-ts",
                                      std::to_string(grid.columns),
                                      std::to_string(grid.rows),
                                      "-te"};
    for (const double edge : {grid.west, grid.south(), grid.east(), grid.north})
        words.push_back(fmt::format("{}", edge));
    const std::unique_ptr<GDALWarpAppOptions, decltype(&GDALWarpAppOptionsFree)> options(
        GDALWarpAppOptionsNew(gdal::option_list(words).data(), nullptr), GDALWarpAppOptionsFree);
    const gdal::Dataset view = relabelled(source);
    GDALDatasetH input = view.get();
    const gdal::Dataset warped(GDALWarp("", nullptr, 1, &input, options.get(), nullptr));
    if (!warped) throw InputError("{} cannot be resampled: {}", source.name, gdal::last_error());
    read_window(warped.get(), {0, 0}, source.name, heights);
}

void convert_to_metres(const Source& source, const TerrainSettings& settings, Raster& heights,
                       std::vector<std::string>& warnings) {
    double scale = GDALGetRasterScale(source.band(), nullptr);
    double offset = GDALGetRasterOffset(source.band(), nullptr);
    const std::string unit = lower_case(GDALGetRasterUnitType(source.band()));
    if (const std::vector<double>& range = settings.height_range; !range.empty()) {
        const GDALDataType type = GDALGetRasterDataType(source.band());
        const double white = GDALDataTypeIsInteger(type) != 0
                                 ? std::exp2(GDALGetDataTypeSizeBits(type) - GDALDataTypeIsSigned(type)) - 1
                                 : 1;
        scale = (range[1] - range[0]) / white;
        offset = range[0];
    } else if (unit.ends_with("ft") || unit.ends_with("foot") || unit.ends_with("feet")) {
        scale *= 0.3048;
        offset *= 0.3048;
        warnings.push_back(source.name + " has heights in feet; they were converted to metres");
    }
    std::size_t blanks = 0;
    for (float& height : heights.values) {
        const float metres = static_cast<float>(height * scale + offset);
        const bool blank = is_blank(height) || metres < -12000 || metres > 30000;
        blanks += blank ? 1 : 0;
        height = blank ? no_data : metres;
    }
    if (blanks > 0)
        warnings.push_back(fmt::format("{} has {} cells with impossible heights; they count as no-data",
                                       source.name, blanks));
}

}  // namespace

Raster read_dem(const TerrainSettings& settings, std::vector<std::string>& warnings) {
    Source source = open_source(settings);
    settle_crs(source, settings);
    Raster heights(target_grid(source, settings), no_data);
    const Grid& grid = heights.grid;
    if (source.is_square_and_north_up() && std::abs(grid.cell_size / source.transform[1] - 1) < 1e-9) {
        const CellIndex first{
            static_cast<int>(std::lround((grid.west - source.transform[0]) / grid.cell_size)),
            static_cast<int>(std::lround((source.transform[3] - grid.north) / grid.cell_size))};
        read_window(source.file.get(), first, source.name, heights);
    } else {
        resample(source, heights);
        if (!settings.cell_size) {
            warnings.push_back(
                fmt::format("{} does not have square, north-up cells; it was resampled to {:g} m",
                            source.name, grid.cell_size));
        }
    }
    convert_to_metres(source, settings, heights, warnings);
    if (std::ranges::all_of(heights.values, [](float height) { return std::isnan(height); })) {
        throw InputError("{} holds only no-data", source.name);
    }
    return heights;
}

}  // namespace scoria
