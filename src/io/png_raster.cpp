#include "io/png_raster.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "io/gdal_support.hpp"

namespace scoria {
namespace {

Raster cut_to(const Raster& raster, const std::array<double, 4>& bounds) {
    const Grid& grid = raster.grid;
    const auto [west, south, east, north] = bounds;
    if (!(west < east && south < north))
        throw InputError(
            "the bounds must be west, south, east, north, with west under east and south under north");
    const auto first = [&grid](double length, int count) {
        return static_cast<int>(std::clamp(std::floor(length / grid.cell_size + 1e-6), 0.0, 1.0 * count));
    };
    const auto last = [&grid](double length, int count) {
        return static_cast<int>(std::clamp(std::ceil(length / grid.cell_size - 1e-6), 0.0, 1.0 * count));
    };
    const CellIndex corner{first(west - grid.west, grid.columns), first(grid.north - north, grid.rows)};
    const Grid part{last(east - grid.west, grid.columns) - corner.column,
                    last(grid.north - south, grid.rows) - corner.row,
                    grid.cell_size,
                    grid.west + corner.column * grid.cell_size,
                    grid.north - corner.row * grid.cell_size,
                    grid.crs};
    if (part.columns <= 0 || part.rows <= 0)
        throw InputError("the bounds are off the terrain, whose own are {},{},{},{}", grid.west, grid.south(),
                         grid.east(), grid.north);
    Raster cut(part, 0);
    for (int row = 0; row < part.rows; ++row)
        std::copy_n(&raster.values[grid.index(corner.column, corner.row + row)], part.columns,
                    &cut.at(0, row));
    return cut;
}

Raster resized(const Raster& raster, int size) {
    const Grid& grid = raster.grid;
    const double scale = 1.0 * std::max(grid.columns, grid.rows) / size;
    const auto pixels = [scale](int cells) { return std::max(1, static_cast<int>(cells / scale + 1e-9)); };
    Raster image(
        {pixels(grid.columns), pixels(grid.rows), grid.cell_size * scale, grid.west, grid.north, grid.crs},
        0);
    const gdal::Dataset source = gdal::wrap(grid, raster.values.data(), GDT_Float32);
    GDALRasterBandH band = GDALGetRasterBand(source.get(), 1);
    GDALSetRasterNoDataValue(band, no_data);
    GDALRasterIOExtraArg window;
    INIT_RASTERIO_EXTRA_ARG(window);
    window.eResampleAlg = GRIORA_Bilinear;
    window.bFloatingPointWindowValidity = TRUE;
    window.dfXOff = 0;
    window.dfYOff = 0;
    window.dfXSize = std::min(image.grid.columns * scale, 1.0 * grid.columns);
    window.dfYSize = std::min(image.grid.rows * scale, 1.0 * grid.rows);
    if (GDALRasterIOEx(band, GF_Read, 0, 0, static_cast<int>(std::ceil(window.dfXSize)),
                       static_cast<int>(std::ceil(window.dfYSize)), image.values.data(), image.grid.columns,
                       image.grid.rows, GDT_Float32, 0, 0, &window) != CE_None)
        throw Failure("cannot resample a raster: {}", gdal::last_error());
    return image;
}

}  // namespace

Raster in_window(const Raster& raster, const PictureWindow& window) {
    Raster part = window.bounds ? cut_to(raster, *window.bounds) : raster;
    return window.size ? resized(part, *window.size) : std::move(part);
}

std::string png_of(std::span<const Raster> bands, double least, double most) {
    constexpr double whitest = 65535;
    const Grid& grid = bands.front().grid;
    std::vector<std::uint16_t> levels;
    for (const Raster& band : bands) {
        for (const float value : band.values)
            levels.push_back(
                std::isnan(value)
                    ? 0
                    : std::lround(whitest * std::clamp((value - least) / (most - least), 0.0, 1.0)));
    }
    const gdal::Dataset source = gdal::wrap(grid, levels.data(), GDT_UInt16, static_cast<int>(bands.size()));
    const gdal::MemoryFile encoded("png");
    gdal::Dataset copy(GDALCreateCopy(GDALGetDriverByName("PNG"), encoded.name(), source.get(), FALSE,
                                      nullptr, nullptr, nullptr));
    if (!copy) throw Failure("cannot encode a PNG: {}", gdal::last_error());
    copy.reset();
    return std::string(encoded.bytes());
}

}  // namespace scoria
