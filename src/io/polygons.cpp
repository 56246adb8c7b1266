#include "io/polygons.hpp"

#include <gdal_alg.h>

#include <algorithm>

#include "core/constants.hpp"
#include "core/error.hpp"

namespace scoria::gdal {

Geometry footprint_polygons(const Raster& thickness, const std::array<double, 6>& transform) {
    std::vector<GByte> covered(thickness.values.size());
    std::ranges::transform(thickness.values, covered.begin(),
                           [](float value) { return value > footprint_thickness; });
    const Dataset mask = wrap(thickness.grid, covered.data(), GDT_Byte);
    std::array<double, 6> placement = transform;
    GDALSetGeoTransform(mask.get(), placement.data());
    const Dataset shapes(GDALCreate(GDALGetDriverByName("Memory"), "", 0, 0, 0, GDT_Unknown, nullptr));
    OGRLayerH layer = GDALDatasetCreateLayer(shapes.get(), "footprint", nullptr, wkbPolygon, nullptr);
    GDALRasterBandH band = GDALGetRasterBand(mask.get(), 1);
    if (GDALPolygonize(band, band, layer, -1, nullptr, nullptr, nullptr) != CE_None) {
        throw Failure("cannot trace an outline: {}", last_error());
    }
    Geometry all(OGR_G_CreateGeometry(wkbMultiPolygon));
    OGR_L_ResetReading(layer);
    while (const Feature feature{OGR_L_GetNextFeature(layer)})
        OGR_G_AddGeometry(all.get(), OGR_F_GetGeometryRef(feature.get()));
    return all;
}

}  // namespace scoria::gdal
