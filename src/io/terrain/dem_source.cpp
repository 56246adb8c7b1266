#include "io/terrain/dem_source.hpp"

#include <cpl_string.h>
#include <cpl_vsi.h>
#include <gdal_utils.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/crs.hpp"
#include "io/heightmap.hpp"
#include "io/rasters/open_raster.hpp"
#include "io/terrain/dem_origin.hpp"

namespace scoria {
namespace {

void add_loader(DemSource& source, const std::function<void()>& load) {
    const Point one = source.corner(-4, -4);
    const Point other = source.corner(source.columns() + 4, source.rows() + 4);
    source.loaders.emplace_back([load, one, other](const std::array<double, 4>& part) {
        if (part[0] <= std::max(one.x, other.x) && part[2] >= std::min(one.x, other.x) &&
            part[1] <= std::max(one.y, other.y) && part[3] >= std::min(one.y, other.y))
            load();
    });
}

DemSource open_tile(const std::filesystem::path& path, const TerrainSettings& settings) {
    const std::string name = "the DEM " + path.string();
    gdal::LazyRaster raster = gdal::open_raster_lazily(path, name, settings.variable);
    DemSource source{name, {}, std::move(raster.dataset), {}, ""};
    source.may_hold_sentinels = settings.height_range.empty() &&
                                GDALGetMetadataItem(source.file.get(), dem_origin_key, nullptr) == nullptr;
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
            const std::string fault = heightmap_scale_fault(path);
            throw InputError("{} has no scale{}{}; give terrain.pixel_size and terrain.height_range",
                             source.name, fault.empty() ? "" : ", since ", fault);
        }
        source.transform = {0, *settings.pixel_size, 0, source.rows() * *settings.pixel_size,
                            0, -*settings.pixel_size};
    }
    add_loader(source, raster.load);
    return source;
}

void warn_once(std::vector<std::string>& warnings, const std::string& warning) {
    if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
}

void settle_crs(DemSource& source, const TerrainSettings& settings, std::vector<std::string>& warnings) {
    source.crs = gdal::real_wkt_of(GDALGetSpatialRef(source.file.get()));
    if (!settings.crs.empty()) {
        const std::string given = known_crs(settings.crs, "terrain.crs");
        if (!source.crs.empty() && crs_identifier(source.crs) != crs_identifier(given) &&
            OSRIsSame(gdal::parse_crs(source.crs).get(), gdal::parse_crs(given).get()) == 0) {
            throw InputError("{} is in {}, but terrain.crs says {}; that key is for a file that has none",
                             source.name, crs_name(source.crs), settings.crs);
        }
        source.crs = given;
    }
    // No one measures a volcano in millimetres this far from the origin.
    const Point middle = source.corner(source.columns() / 2.0, source.rows() / 2.0);
    const double cell = std::abs(source.transform[1]);
    const bool within_the_globe = std::abs(middle.x) <= 360 && std::abs(middle.y) <= 90;
    if (source.crs.empty() && cell < 0.02 && within_the_globe &&
        std::hypot(middle.x, middle.y) > 2 * cell * std::max(source.columns(), source.rows())) {
        source.crs = known_crs(lonlat_crs, "");
        warn_once(warnings,
                  "the DEM has no coordinate system, and its cells look like degrees, so it is taken "
                  "to be in WGS 84; terrain.crs says otherwise");
    }
    if (is_geographic(source.crs) && !within_the_globe)
        throw InputError("{} is said to be in degrees, but its middle is at ({:g}, {:g})", source.name,
                         middle.x, middle.y);
}

// Metres in one unit of height, and why that is not 1.
std::pair<double, std::string> height_unit_of(const DemSource& source, const TerrainSettings& settings) {
    if (!settings.height_unit.empty())
        return {to_si(1, settings.height_unit, Quantity::length).value_or(1), ""};
    const std::string unit = lower_case(GDALGetRasterUnitType(source.band()));
    if (unit.find("ft") != std::string::npos || unit.find("foot") != std::string::npos ||
        unit.find("feet") != std::string::npos) {
        return {unit.find("us") != std::string::npos ? 1200.0 / 3937 : 0.3048,
                "the DEM has heights in feet; they were converted to metres"};
    }
    if (const std::optional<double> metres = to_si(1, unit.substr(0, unit.find(' ')), Quantity::length))
        return {*metres, *metres == 1
                             ? ""
                             : fmt::format("the DEM has heights in {}; they were converted to metres", unit)};
    const gdal::Crs crs = gdal::parse_crs(source.crs);
    if (!crs) return {1, ""};
    const bool vertical = OSRIsCompound(crs.get()) != 0;
    const double metres = vertical ? OSRGetTargetLinearUnits(crs.get(), "VERT_CS", nullptr)
                          : OSRIsProjected(crs.get()) != 0 ? OSRGetLinearUnits(crs.get(), nullptr)
                                                           : 1;
    if (std::abs(metres - 0.3048) > 1e-3) return {1, ""};
    return {
        metres,
        vertical
            ? "the DEM has heights in feet; they were converted to metres"
            : R"(the DEM gives no unit for its heights, so they are taken to be in feet like its coordinates; if not, set terrain.height_unit = "m")"};
}

void settle_heights(DemSource& source, const TerrainSettings& settings, std::vector<std::string>& warnings) {
    if (const std::vector<double>& range = settings.height_range; !range.empty()) {
        const GDALDataType type = GDALGetRasterDataType(source.band());
        const double white = GDALDataTypeIsInteger(type) != 0
                                 ? std::exp2(GDALGetDataTypeSizeBits(type) - GDALDataTypeIsSigned(type)) - 1
                                 : 1;
        source.scale = (range[1] - range[0]) / white;
        source.offset = range[0];
        return;
    }
    const double scale = GDALGetRasterScale(source.band(), nullptr);
    const double offset = GDALGetRasterOffset(source.band(), nullptr);
    if (scale != 1 || offset != 0)
        warn_once(warnings,
                  fmt::format("the DEM's scale of {:g} and offset of {:g} were applied to its heights", scale,
                              offset));
    const auto [metres, change] = height_unit_of(source, settings);
    if (!change.empty()) warn_once(warnings, change);
    source.scale = scale * metres;
    source.offset = offset * metres;
}

// Whether the cells of one go on where the other's end.
bool are_alike(const DemSource& a, const DemSource& b) {
    const auto lines_up = [&](int origin, int step) {
        return std::abs(a.transform.at(step) / b.transform.at(step) - 1) < 1e-9 &&
               std::abs(std::remainder(
                   (a.transform.at(origin) - b.transform.at(origin)) / a.transform.at(step), 1)) < 1e-3;
    };
    const auto is_plain = [](const DemSource& source) {
        return source.transform[2] == 0 && source.transform[4] == 0 && source.transform[5] < 0 &&
               GDALGetRasterCount(source.file.get()) == 1;
    };
    const bool across_180 = std::abs(a.transform[0] - b.transform[0]) > 180 && is_geographic(a.crs);
    return is_plain(a) && is_plain(b) && lines_up(0, 1) && lines_up(3, 5) && a.crs == b.crs && !across_180 &&
           a.scale == b.scale && a.offset == b.offset &&
           GDALGetRasterDataType(a.band()) == GDALGetRasterDataType(b.band());
}

// As one raster, so that resampling reaches across the seams.
DemSource mosaic_of(std::vector<DemSource> tiles) {
    DemSource mosaic = std::move(tiles[0]);
    if (tiles.size() == 1) return mosaic;
    mosaic.tiles.push_back(std::move(mosaic.file));
    for (DemSource& tile : std::span(tiles).subspan(1)) {
        mosaic.tiles.push_back(std::move(tile.file));
        mosaic.loaders.push_back(tile.loaders.at(0));
    }
    std::vector<GDALDatasetH> handles(mosaic.tiles.size());
    std::ranges::transform(mosaic.tiles, handles.begin(), &gdal::Dataset::get);
    const GDALDataType type = GDALGetRasterDataType(GDALGetRasterBand(handles[0], 1));
    std::ranges::reverse(handles);  // where they overlap the first is to count, and GDAL takes the last
    // Where no tile lies there must be no-data, and not a height of 0.
    std::vector<std::string> words = {"-allow_projection_difference", "-vrtnodata",
                                      type == GDT_Byte                  ? "255"
                                      : GDALDataTypeIsSigned(type) != 0 ? "-32768"
                                                                        : "65535"};
    const std::unique_ptr<GDALBuildVRTOptions, decltype(&GDALBuildVRTOptionsFree)> options(
        GDALBuildVRTOptionsNew(gdal::option_list(words).data(), nullptr), GDALBuildVRTOptionsFree);
    mosaic.name += " with its other tiles";
    mosaic.file.reset(
        GDALBuildVRT("", static_cast<int>(handles.size()), handles.data(), nullptr, options.get(), nullptr));
    if (!mosaic.file) throw InputError("{} cannot be joined: {}", mosaic.name, gdal::last_error());
    GDALGetGeoTransform(mosaic.file.get(), mosaic.transform.data());
    return mosaic;
}

}  // namespace

std::vector<DemSource> open_dem(const TerrainSettings& given, std::vector<std::string>& warnings) {
    TerrainSettings settings = given;
    if (const std::optional<HeightmapScale> scale = read_heightmap_scale(settings.dem)) {
        settings.pixel_size = settings.pixel_size.value_or(scale->pixel_size);
        if (settings.height_range.empty()) settings.height_range = scale->height_range;
    }
    std::vector<std::filesystem::path> paths = settings.more_tiles;
    paths.insert(paths.begin(), settings.dem);
    if (paths.size() > 1 && settings.pixel_size)
        throw InputError("bare heightmaps have no place, so they cannot be joined as tiles");
    std::vector<std::vector<DemSource>> groups;
    for (const std::filesystem::path& path : paths) {
        DemSource tile = open_tile(path, settings);
        settle_crs(tile, settings, warnings);
        settle_heights(tile, settings, warnings);
        if (!groups.empty() && groups[0][0].crs.empty() != tile.crs.empty())
            throw InputError("only one of {} and {} has a coordinate system; set terrain.crs",
                             groups[0][0].name, tile.name);
        const auto group = std::ranges::find_if(
            groups, [&](const std::vector<DemSource>& alike) { return are_alike(alike[0], tile); });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(std::move(tile));
    }
    if (paths.size() > 1) warnings.push_back(fmt::format("the DEM's {} tiles were joined", paths.size()));
    std::vector<DemSource> sources;
    sources.reserve(groups.size());
    for (std::vector<DemSource>& group : groups) sources.push_back(mosaic_of(std::move(group)));
    return sources;
}

}  // namespace scoria
