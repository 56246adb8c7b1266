#include "io/terrain/copernicus.hpp"

#include <gdal_alg.h>

#include <map>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/crs.hpp"
#include "io/files.hpp"
#include "io/terrain/dem_grid.hpp"
#include "io/terrain/download.hpp"
#include "scenario/text_file.hpp"
#include "world/grid_limit.hpp"

namespace scoria {
namespace {

using TileCorner = std::pair<int, int>;  // longitude and latitude

TileCorner tile_at(Point lonlat) {
    return {(static_cast<int>(std::floor(lonlat.x)) + 540) % 360 - 180,
            static_cast<int>(std::floor(lonlat.y))};
}

// One of the two resolutions. Its list of tiles is fetched when it is first needed.
class Bucket {
public:
    Bucket(std::string url, bool fine, const DemRequest& request)
        : url_(std::move(url)),
          fine_(fine),
          request_(request),
          cache_(request.cache.empty() ? user_cache() / "dem" : request.cache) {
        while (url_.ends_with('/')) url_.pop_back();
        if (!url_.starts_with("http://") && !url_.starts_with("https://"))
            throw InputError(R"(the address "{}" must start with https:// or http://)", url_);
    }

    bool has(TileCorner corner) {
        // A page that a proxy puts in its place would make sea of everything.
        const auto is_a_list = [](const std::filesystem::path& file) {
            const std::string text = decode_text(read_file(file));
            return trimmed(text).empty() || trimmed(text).starts_with("Copernicus_");
        };
        if (!list_) {
            const std::filesystem::path file =
                cached_download(url_ + "/tileList.txt", cache_, is_a_list, request_.on_note);
            list_ = read_file(file);
            if (trimmed(*list_).empty()) std::filesystem::remove(file);  // it may be a passing fault
        }
        return list_.value_or("").find(name_of(corner)) != std::string::npos;
    }

    [[nodiscard]] std::filesystem::path fetch(TileCorner corner) const {
        const auto is_readable = [](const std::filesystem::path& file) {
            const gdal::Dataset tile = gdal::open(file, GDAL_OF_RASTER);
            if (!tile || GDALGetRasterCount(tile.get()) == 0) return false;
            GDALChecksumImage(GDALGetRasterBand(tile.get(), 1), 0, 0, GDALGetRasterXSize(tile.get()),
                              GDALGetRasterYSize(tile.get()));
            return CPLGetLastErrorType() != CE_Failure;
        };
        return cached_download(fmt::format("{0}/{1}/{1}.tif", url_, name_of(corner)), cache_, is_readable,
                               request_.on_note);
    }

    [[nodiscard]] std::string name_of(TileCorner corner) const {
        return copernicus_tile(corner.first, corner.second, fine_);
    }

private:
    std::string url_;
    bool fine_;
    const DemRequest& request_;
    std::filesystem::path cache_;
    std::optional<std::string> list_;
};

// Never the live service, unless that is where the first address leads.
std::string fallback_of(const DemRequest& request) {
    if (!request.fallback_url.empty()) return request.fallback_url;
    std::string url = request.url;
    const std::size_t at = url.rfind("30m");
    return at == std::string::npos ? url : url.replace(at, 1, "9");
}

Grid grid_around(const DemRequest& request) {
    const Point place = request.lonlat;
    if (!(std::abs(place.x) <= 360 && std::abs(place.y) <= 90)) {
        throw InputError(
            "({:g}, {:g}) is no longitude and latitude{}", place.x, place.y,
            std::abs(place.x) <= 90 && std::abs(place.y) <= 180 ? "; longitude comes first" : "");
    }
    const double cell = request.cell_size;
    const double side = std::ceil(2 * request.radius / cell) + 1;
    check_grid_size(side, side, "the DEM", "make --radius smaller or --cell-size larger");
    const std::string crs =
        known_crs(fmt::format("EPSG:{}", utm_code(place, lonlat_crs).value_or(0)), "the zone");
    const Point middle = from_lonlat(place, crs).value_or(Point());
    return {static_cast<int>(side),
            static_cast<int>(side),
            cell,
            cell * std::floor((middle.x - request.radius) / cell),
            cell * std::ceil((middle.y + request.radius) / cell),
            crs};
}

std::set<TileCorner> tiles_under(const Grid& grid, Point lonlat) {
    const Projection project(grid.crs, lonlat_crs);
    const Extent extent = extent_of_rim({grid.west, grid.south(), grid.east(), grid.north}, [&](Point place) {
        std::optional<Point> at = project(place);
        if (at) at->x = lonlat.x + std::remainder(at->x - lonlat.x, 360);
        return at;
    });
    if (!(extent[2] - extent[0] < 30))
        throw InputError("the area is too wide, or too near the pole, for one UTM zone");
    std::set<TileCorner> tiles;
    for (int x = static_cast<int>(std::floor(extent[0])); x <= extent[2]; ++x) {
        for (int y = static_cast<int>(std::floor(extent[1])); y <= extent[3]; ++y)
            tiles.insert(tile_at({x + 0.5, y + 0.5}));
    }
    return tiles;
}

// A tile's cells end half a cell short of its degree lines, which leaves slivers where its neighbour is
// unlike it.
void fill_sea_and_slivers(Raster& heights, const std::set<TileCorner>& sea) {
    const Grid& grid = heights.grid;
    const Projection project(grid.crs, lonlat_crs);
    for (int row = 0; row < grid.rows && !sea.empty(); ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            if (heights.has_data(column, row)) continue;
            if (sea.contains(tile_at(project(grid.centre(column, row)).value_or(Point()))))
                heights.at(column, row) = 0;
        }
    }
    const gdal::Dataset whole = gdal::wrap(grid, heights.values.data(), GDT_Float32);
    GDALRasterBandH band = GDALGetRasterBand(whole.get(), 1);
    GDALSetRasterNoDataValue(band, no_data);
    std::vector<std::string> options = {"TEMP_FILE_DRIVER=MEM"};
    GDALFillNodata(band, nullptr, 1 + 100 / grid.cell_size, 0, 0, gdal::option_list(options).data(), nullptr,
                   nullptr);
    GDALFlushCache(whole.get());
}

}  // namespace

std::string copernicus_tile(int longitude, int latitude, bool fine) {
    return fmt::format("Copernicus_DSM_COG_{}_{}{:02}_00_{}{:03}_00_DEM", fine ? 10 : 30,
                       latitude < 0 ? 'S' : 'N', std::abs(latitude), longitude < 0 ? 'W' : 'E',
                       std::abs(longitude));
}

FetchedDem fetch_dem(const DemRequest& request) {
    const Grid grid = grid_around(request);
    Bucket fine(request.url, true, request);
    Bucket coarse(fallback_of(request), false, request);
    std::set<TileCorner> sea;
    std::set<std::string> products;
    TerrainSettings tiles;
    for (const TileCorner& corner : tiles_under(grid, request.lonlat)) {
        if (fine.has(corner)) {
            tiles.more_tiles.insert(tiles.more_tiles.begin(), fine.fetch(corner));
            products.insert("WorldDEM-30");
        } else if (coarse.has(corner)) {
            request.on_note(
                fmt::format("GLO-30 withholds {}, so that part comes from GLO-90, whose cells are 90 m",
                            fine.name_of(corner)));
            tiles.more_tiles.push_back(coarse.fetch(corner));
            products.insert("WorldDEM-90");
        } else {
            sea.insert(corner);
        }
    }
    if (tiles.more_tiles.empty()) {
        throw InputError(
            "there is only open sea around longitude {:g}, latitude {:g}; longitude comes first, and is "
            "negative in the west",
            request.lonlat.x, request.lonlat.y);
    }
    tiles.dem = tiles.more_tiles.front();
    tiles.more_tiles.erase(tiles.more_tiles.begin());
    std::vector<std::string> changes;
    FetchedDem dem{
        read_dem_onto(grid, tiles, changes),
        fmt::format(
            "produced using Copernicus {} © DLR e.V. 2010-2014 and © Airbus Defence and Space GmbH 2014-2018 "
            "provided under COPERNICUS by the European Union and ESA; all rights reserved",
            joined(std::vector(products.begin(), products.end()), " and "))};
    fill_sea_and_slivers(dem.heights, sea);
    return dem;
}

}  // namespace scoria
