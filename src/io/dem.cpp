#include "io/dem.hpp"

#include <gdal_utils.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "io/crs.hpp"
#include "io/raster_file.hpp"
#include "io/terrain/dem_grid.hpp"

namespace scoria {
namespace {

// The marks for no-data that files use without declaring them.
bool is_blank(float value) {
    return std::abs(value) > 1e30F || value == -9999 || value == -32767 || value == -32768 || value == -99999;
}

// The source's cells under the grid, as fractional columns and rows.
Extent cells_under(const Grid& grid, const DemSource& source) {
    std::array<double, 6> forward = source.transform;
    std::array<double, 6> back{};
    if (GDALInvGeoTransform(forward.data(), back.data()) == 0)
        throw InputError("{} has cells of no size", source.name);
    const Projection project(grid.crs, source.crs);
    const bool wraps = is_geographic(source.crs);
    const double middle = source.corner(source.columns() / 2.0, source.rows() / 2.0).x;
    return extent_of_rim({grid.west, grid.south(), grid.east(), grid.north}, [&](Point place) {
        std::optional<Point> at = project(place);
        if (!at) return at;
        if (wraps) at->x = middle + std::remainder(at->x - middle, 360);
        return std::optional(
            Point{back[0] + at->x * back[1] + at->y * back[2], back[3] + at->x * back[4] + at->y * back[5]});
    });
}

// One that is not the declared no-data value. It must not be averaged into the heights around it.
std::optional<double> blank_in(GDALRasterBandH band) {
    std::array<double, 2> extremes{};
    GDALComputeRasterMinMax(band, FALSE, extremes.data());
    for (const double value : extremes) {
        if (is_blank(single(std::clamp(value, -3e38, 3e38)))) return value;
    }
    return std::nullopt;
}

// A copy in which every blank is the declared one.
gdal::Dataset with_one_blank(GDALDatasetH view, const std::string& name) {
    gdal::Dataset copy(
        GDALCreateCopy(GDALGetDriverByName("MEM"), "", view, FALSE, nullptr, nullptr, nullptr));
    if (!copy) throw InputError("{} cannot be resampled: {}", name, gdal::last_error());
    GDALRasterBandH band = GDALGetRasterBand(copy.get(), 1);
    const double declared = GDALGetRasterNoDataValue(band, nullptr);
    const int columns = GDALGetRasterXSize(view);
    std::vector<double> values(columns);
    for (int row = 0; row < GDALGetRasterYSize(view); ++row) {
        const auto transfer = [&](GDALRWFlag way) {
            if (GDALRasterIO(band, way, 0, row, columns, 1, values.data(), columns, 1, GDT_Float64, 0, 0) !=
                CE_None)
                throw InputError("{} cannot be resampled: {}", name, gdal::last_error());
        };
        transfer(GF_Read);
        std::ranges::replace_if(
            values, [](double value) { return is_blank(single(std::clamp(value, -3e38, 3e38))); }, declared);
        transfer(GF_Write);
    }
    return copy;
}

// Those cells and a margin, under a transform and a no-data value that we may set. Null if there are none.
gdal::Dataset window_of(const DemSource& source, const Extent& cells, double margin) {
    const double left = std::max(std::floor(cells[0] - margin), 0.0);
    const double top = std::max(std::floor(cells[1] - margin), 0.0);
    const double columns = std::min(std::ceil(cells[2] + margin), 1.0 * source.columns()) - left;
    const double rows = std::min(std::ceil(cells[3] + margin), 1.0 * source.rows()) - top;
    if (!(columns > 0 && rows > 0)) return nullptr;
    std::vector<std::string> words = {"-of", "VRT", "-b", "1", "-srcwin"};
    for (const double number : {left, top, columns, rows}) words.push_back(fmt::format("{:.0f}", number));
    if ((GDALGetMaskFlags(source.band()) & GMF_PER_DATASET) != 0)
        words.insert(words.end(), {"-mask", "mask,1"});
    const std::unique_ptr<GDALTranslateOptions, decltype(&GDALTranslateOptionsFree)> options(
        GDALTranslateOptionsNew(gdal::option_list(words).data(), nullptr), GDALTranslateOptionsFree);
    gdal::Dataset view(GDALTranslate("", source.file.get(), options.get(), nullptr));
    if (!view) throw InputError("{} cannot be resampled: {}", source.name, gdal::last_error());
    std::array<double, 6> transform = source.transform;
    transform[0] = source.corner(left, top).x;
    transform[3] = source.corner(left, top).y;
    GDALSetGeoTransform(view.get(), transform.data());
    GDALSetSpatialRef(view.get(), nullptr);

    GDALRasterBandH band = GDALGetRasterBand(view.get(), 1);
    int declared = 0;
    GDALGetRasterNoDataValue(band, &declared);
    if (declared == 0) {
        if (GDALDataTypeIsFloating(GDALGetRasterDataType(band)) != 0) GDALSetRasterNoDataValue(band, no_data);
        const std::optional<double> blank = blank_in(band);
        if (!blank) return view;
        GDALSetRasterNoDataValue(band, *blank);
    }
    return blank_in(band) ? with_one_blank(view.get(), source.name) : std::move(view);
}

// Its values as they are, with no-data where it does not reach.
Raster values_on(const Grid& grid, const DemSource& source) {
    Raster values(grid, no_data);
    const Extent cells = cells_under(grid, source);
    const Point first{std::round(cells[0]), std::round(cells[1])};
    if (source.crs == grid.crs && source.is_square_and_north_up() &&
        std::abs(grid.cell_size / source.transform[1] - 1) < 1e-9 &&
        distance(first, {cells[0], cells[1]}) < 0.02 && first.x >= 0 && first.y >= 0 &&
        first.x + grid.columns <= source.columns() && first.y + grid.rows <= source.rows()) {
        read_window(source.file.get(), {static_cast<int>(first.x), static_cast<int>(first.y)}, source.name,
                    values);
        return values;
    }
    const double coarsening =
        std::sqrt((cells[2] - cells[0]) * (cells[3] - cells[1]) / static_cast<double>(grid.size()));
    const bool turned = source.transform[2] != 0 || source.transform[4] != 0;
    if (const gdal::Dataset view = window_of(source, cells, 2 + 2 * coarsening))
        gdal::warp_onto(view.get(), source.crs, coarsening > (turned ? 2.2 : 1.5) ? "average" : "bilinear",
                        source.name, values);
    return values;
}

Raster heights_on(const Grid& grid, const DemSource& source, std::vector<std::string>& warnings) {
    Raster heights = values_on(grid, source);
    std::size_t blanks = 0;
    for (float& height : heights.values) {
        const double metres = height * source.scale + source.offset;
        const bool blank = is_blank(height) || metres < -12000 || metres > 30000;
        blanks += blank ? 1 : 0;
        height = blank ? no_data : single(metres);
    }
    if (blanks > 0)
        warnings.push_back(fmt::format("{} has {} cells with impossible heights; they count as no-data",
                                       source.name, blanks));
    return heights;
}

// Where tiles overlap, the first counts.
Raster joined_on(const Grid& grid, std::span<const DemSource> sources, std::vector<std::string>& warnings) {
    Raster heights = heights_on(grid, sources[0], warnings);
    for (const DemSource& source : sources.subspan(1)) {
        std::ranges::transform(
            heights.values, heights_on(grid, source, warnings).values, heights.values.begin(),
            [](float earlier, float later) { return std::isnan(earlier) ? later : earlier; });
    }
    return heights;
}

}  // namespace

Raster read_dem(const TerrainSettings& settings, std::vector<std::string>& warnings, const Places& vent) {
    const std::vector<DemSource> sources = open_dem(settings, warnings);
    Raster heights = joined_on(grid_for_dem(sources, settings, vent, warnings), sources, warnings);
    if (std::ranges::all_of(heights.values, [](float height) { return std::isnan(height); }))
        throw InputError("{} holds only no-data", sources[0].name);
    return heights;
}

Raster read_dem_onto(const Grid& grid, const TerrainSettings& settings, std::vector<std::string>& warnings) {
    return joined_on(grid, open_dem(settings, warnings), warnings);
}

}  // namespace scoria
