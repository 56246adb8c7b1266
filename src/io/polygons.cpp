#include "io/polygons.hpp"

#include <gdal_alg.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/units.hpp"

namespace scoria::gdal {
namespace {

std::vector<Point> corners_of(OGRGeometryH line) {
    std::vector<Point> corners(OGR_G_GetPointCount(line));
    for (int i = 0; i < std::ssize(corners); ++i) corners[i] = {OGR_G_GetX(line, i), OGR_G_GetY(line, i)};
    return corners;
}

}  // namespace

Geometry geometry_of(const FeaturePart& part) {
    const bool area = part.kind == FeaturePart::Kind::area;
    Geometry whole(OGR_G_CreateGeometry(area                                   ? wkbPolygon
                                        : part.kind == FeaturePart::Kind::line ? wkbLineString
                                                                               : wkbPoint));
    for (const std::vector<Point>& corners : part.rings) {
        const Geometry ring(area ? OGR_G_CreateGeometry(wkbLinearRing) : nullptr);
        for (const Point corner : corners)
            OGR_G_AddPoint_2D(area ? ring.get() : whole.get(), corner.x, corner.y);
        if (area) OGR_G_AddGeometry(whole.get(), ring.get());
    }
    return whole;
}

double overlap_share(OGRGeometryH polygons) {
    if (OGR_G_GetGeometryCount(polygons) < 2) return 0;
    const Geometry merged(OGR_G_Buffer(polygons, 0, 1));
    return merged && OGR_G_Area(polygons) > 0 ? 1 - OGR_G_Area(merged.get()) / OGR_G_Area(polygons) : 0;
}

void collect_parts(OGRGeometryH geometry, std::vector<FeaturePart>& parts) {
    if (geometry == nullptr || OGR_G_IsEmpty(geometry) != 0) return;
    const OGRwkbGeometryType type = wkbFlatten(OGR_G_GetGeometryType(geometry));
    if (type == wkbPoint || type == wkbLineString) {
        const std::vector<Point> corners = corners_of(geometry);
        parts.push_back(
            {corners.size() == 1 ? FeaturePart::Kind::point : FeaturePart::Kind::line, {corners}});
        return;
    }
    if (type == wkbPolygon) parts.push_back({FeaturePart::Kind::area, {}});
    for (int i = 0; i < OGR_G_GetGeometryCount(geometry); ++i) {
        if (type == wkbPolygon) {
            parts.back().rings.push_back(corners_of(OGR_G_GetGeometryRef(geometry, i)));
        } else {
            collect_parts(OGR_G_GetGeometryRef(geometry, i), parts);
        }
    }
}

void trace_regions(GDALDatasetH cells, std::array<double, 6> placement,
                   const std::function<void(int, OGRGeometryH)>& visit) {
    GDALSetGeoTransform(cells, placement.data());
    const Dataset shapes(
        GDALCreate(GDALGetDriverByName(GDAL_VERSION_NUM >= GDAL_COMPUTE_VERSION(3, 11, 0) ? "MEM" : "Memory"),
                   "", 0, 0, 0, GDT_Unknown, nullptr));
    OGRLayerH layer = GDALDatasetCreateLayer(shapes.get(), "footprint", nullptr, wkbPolygon, nullptr);
    const std::unique_ptr<void, Releaser<OGR_Fld_Destroy>> value(OGR_Fld_Create("value", OFTInteger));
    OGR_L_CreateField(layer, value.get(), FALSE);
    GDALRasterBandH band = GDALGetRasterBand(cells, 1);
    if (GDALPolygonize(band, band, layer, 0, nullptr, nullptr, nullptr) != CE_None) {
        throw Failure("cannot trace an outline: {}", last_error());
    }
    OGR_L_ResetReading(layer);
    while (const Feature feature{OGR_L_GetNextFeature(layer)})
        visit(OGR_F_GetFieldAsInteger(feature.get(), 0), OGR_F_GetGeometryRef(feature.get()));
}

Geometry footprint_polygons(const Raster& thickness, const std::array<double, 6>& transform) {
    std::vector<GByte> covered(thickness.values.size());
    std::ranges::transform(thickness.values, covered.begin(),
                           [](float value) { return value > footprint_thickness; });
    Geometry all(OGR_G_CreateGeometry(wkbMultiPolygon));
    trace_regions(wrap(thickness.grid, covered.data(), GDT_Byte).get(), transform,
                  [&all](int /*value*/, OGRGeometryH polygon) { OGR_G_AddGeometry(all.get(), polygon); });
    return all;
}

}  // namespace scoria::gdal
