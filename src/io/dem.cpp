#include "io/dem.hpp"

#include <gdal_utils.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "io/crs.hpp"
#include "io/raster_file.hpp"
#include "io/rasters/open_raster.hpp"
#include "io/terrain/dem_grid.hpp"
#include "io/terrain/sentinels.hpp"
#include "world/regions.hpp"

namespace scoria {
namespace {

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

// It reads a few rows at a time, since the window of a DEM that is coarsened may be huge.
bool has_suspects(GDALDatasetH view, const Sentinels& sentinels, const std::string& name) {
    constexpr int strip = 128;
    const int rows = GDALGetRasterYSize(view);
    for (int top = 0; top < rows; top += strip - 1) {
        Raster part({GDALGetRasterXSize(view), std::min(strip, rows - top)}, no_data);
        read_window(view, {0, top}, name, part);
        for (std::size_t cell = 0; cell < part.values.size(); ++cell) {
            bool found = false;
            for_each_neighbour(part.grid, cell, [&](std::size_t other) {
                found = found || sentinels.suspects(part.values[cell], part.values[other]);
            });
            if (found) return true;
        }
    }
    return false;
}

// A copy without sentinels, which must not be averaged into the heights around them. It adds their number to
// `blanks`.
gdal::Dataset without_sentinels(GDALDatasetH view, const Sentinels& sentinels, const std::string& name,
                                std::size_t& blanks) {
    Raster values({GDALGetRasterXSize(view), GDALGetRasterYSize(view)}, no_data);
    read_window(view, {0, 0}, name, values);
    blanks += sentinels.blank(values);
    std::array<double, 6> transform{};
    GDALGetGeoTransform(view, transform.data());
    return gdal::make_raster(values, transform, name);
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
    if (declared == 0 && GDALDataTypeIsFloating(GDALGetRasterDataType(band)) != 0)
        GDALSetRasterNoDataValue(band, no_data);
    return view;
}

// Its values as they are, with no-data where it does not reach or has sentinels. It adds their number to
// `blanks`.
Raster values_on(const Grid& grid, const DemSource& source, std::size_t& blanks) {
    Raster values(grid, no_data);
    const Extent cells = cells_under(grid, source);
    const double coarsening =
        std::sqrt((cells[2] - cells[0]) * (cells[3] - cells[1]) / static_cast<double>(grid.size()));
    const double margin = 2 + 2 * coarsening;
    const Extent needed =
        extent_of_rim({cells[0] - margin, cells[1] - margin, cells[2] + margin, cells[3] + margin},
                      [&source](Point cell) { return source.corner(cell.x, cell.y); });
    for (const std::function<void(const Extent&)>& load : source.loaders) load(needed);
    const Sentinels sentinels{source.scale, grid.cell_size / coarsening};
    const Point first{std::round(cells[0]), std::round(cells[1])};
    if (source.crs == grid.crs && source.is_square_and_north_up() &&
        std::abs(grid.cell_size / source.transform[1] - 1) < 1e-9 &&
        distance(first, {cells[0], cells[1]}) < 0.02 && first.x >= 0 && first.y >= 0 &&
        first.x + grid.columns <= source.columns() && first.y + grid.rows <= source.rows()) {
        read_window(source.file.get(), {static_cast<int>(first.x), static_cast<int>(first.y)}, source.name,
                    values);
        if (source.may_hold_sentinels) blanks += sentinels.blank(values);
        return values;
    }
    gdal::Dataset view = window_of(source, cells, margin);
    if (!view) return values;
    if (source.may_hold_sentinels && has_suspects(view.get(), sentinels, source.name))
        view = without_sentinels(view.get(), sentinels, source.name, blanks);
    const bool turned = source.transform[2] != 0 || source.transform[4] != 0;
    gdal::warp_onto(view.get(), source.crs, coarsening > (turned ? 2.2 : 1.5) ? "average" : "bilinear",
                    source.name, values);
    return values;
}

Raster heights_on(const Grid& grid, const DemSource& source, std::vector<std::string>& warnings) {
    std::size_t blanks = 0;
    Raster heights = values_on(grid, source, blanks);
    for (float& height : heights.values) {
        const double metres = height * source.scale + source.offset;
        const bool blank = metres < -12000 || metres > 30000;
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
