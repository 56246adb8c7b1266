#include "io/outline.hpp"

#include "core/error.hpp"
#include "io/polygons.hpp"

namespace scoria {

std::string outline_geojson(const Raster& thickness, double time) {
    const Grid& grid = thickness.grid;
    const gdal::Geometry footprint =
        gdal::footprint_polygons(thickness, {grid.west, grid.cell_size, 0, grid.north, 0, -grid.cell_size});
    const gdal::Crs crs = gdal::parse_crs(grid.crs);
    // With RFC7946 the driver reprojects, winds the rings and splits at the antimeridian.
    std::vector<std::string> options = {crs ? "RFC7946=YES" : "RFC7946=NO", crs && grid.cell_size < 1
                                                                                ? "COORDINATE_PRECISION=10"
                                                                                : "COORDINATE_PRECISION=8"};
    const gdal::MemoryFile encoded("geojson");
    gdal::Dataset file(
        GDALCreate(GDALGetDriverByName("GeoJSON"), encoded.name(), 0, 0, 0, GDT_Unknown, nullptr));
    OGRLayerH layer = GDALDatasetCreateLayer(file.get(), "outline", crs.get(), wkbMultiPolygon,
                                             gdal::option_list(options).data());
    if (layer == nullptr) throw Failure("cannot encode the outline: {}", gdal::last_error());
    for (const char* const name : {"time_s", "area_m2"}) {
        const std::unique_ptr<void, gdal::Releaser<OGR_Fld_Destroy>> field(OGR_Fld_Create(name, OFTReal));
        OGR_L_CreateField(layer, field.get(), FALSE);
    }
    if (OGR_G_IsEmpty(footprint.get()) == 0) {
        const gdal::Feature feature(OGR_F_Create(OGR_L_GetLayerDefn(layer)));
        OGR_F_SetFieldDouble(feature.get(), 0, time);
        OGR_F_SetFieldDouble(feature.get(), 1, OGR_G_Area(footprint.get()));
        OGR_F_SetGeometry(feature.get(), footprint.get());
        if (OGR_L_CreateFeature(layer, feature.get()) != OGRERR_NONE) {
            throw Failure("cannot encode the outline: {}", gdal::last_error());
        }
    }
    file.reset();  // closing finishes the file
    return std::string(encoded.bytes());
}

}  // namespace scoria
