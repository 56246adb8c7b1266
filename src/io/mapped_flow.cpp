#include "io/mapped_flow.hpp"

#include <gdal_alg.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/polygons.hpp"
#include "io/raster_file.hpp"
#include "io/vector_file.hpp"
#include "world/grid_limit.hpp"

namespace scoria {
namespace {

// Polygons that share a coordinate system.
struct Shapes {
    gdal::Geometry polygons;
    gdal::Crs crs;
};

OGREnvelope extent_of(OGRGeometryH geometry) {
    OGREnvelope extent;
    OGR_G_GetEnvelope(geometry, &extent);
    return extent;
}

// A line that ends near where it began, as a GPS track round a flow does.
bool is_loop(OGRGeometryH line) {
    const int last = OGR_G_GetPointCount(line) - 1;
    return last >= 3 &&
           distance({OGR_G_GetX(line, 0), OGR_G_GetY(line, 0)},
                    {OGR_G_GetX(line, last), OGR_G_GetY(line, last)}) <= 0.02 * OGR_G_Length(line);
}

void collect_polygons(OGRGeometryH geometry, OGRGeometryH polygons) {
    const OGRwkbGeometryType type = wkbFlatten(OGR_G_GetGeometryType(geometry));
    if (type == wkbPolygon) {
        if (OGR_G_IsEmpty(geometry) == 0) OGR_G_AddGeometry(polygons, geometry);
    } else if (type == wkbLineString) {
        if (!is_loop(geometry)) return;
        const gdal::Geometry ring(OGR_G_CreateGeometry(wkbLinearRing));
        for (int i = 0; i < OGR_G_GetPointCount(geometry); ++i) {
            OGR_G_AddPoint_2D(ring.get(), OGR_G_GetX(geometry, i), OGR_G_GetY(geometry, i));
        }
        const gdal::Geometry polygon(OGR_G_CreateGeometry(wkbPolygon));
        OGR_G_AddGeometry(polygon.get(), ring.get());
        OGR_G_CloseRings(polygon.get());
        OGR_G_AddGeometry(polygons, polygon.get());
    } else if (type != wkbPoint) {
        for (int i = 0; i < OGR_G_GetGeometryCount(geometry); ++i)
            collect_polygons(OGR_G_GetGeometryRef(geometry, i), polygons);
    }
}

std::vector<Shapes> vector_shapes(GDALDatasetH file) {
    std::vector<Shapes> all;
    for (int i = 0; i < GDALDatasetGetLayerCount(file); ++i) {
        OGRLayerH layer = GDALDatasetGetLayer(file, i);
        Shapes shapes{gdal::Geometry(OGR_G_CreateGeometry(wkbMultiPolygon)),
                      gdal::parse_crs(gdal::real_wkt_of(OGR_L_GetSpatialRef(layer)))};
        while (const gdal::Feature feature{OGR_L_GetNextFeature(layer)}) {
            OGRGeometryH geometry = OGR_F_GetGeometryRef(feature.get());
            if (geometry == nullptr) continue;
            const gdal::Geometry straight(OGR_G_GetLinearGeometry(geometry, 0, nullptr));
            collect_polygons(straight.get(), shapes.polygons.get());
        }
        if (OGR_G_IsEmpty(shapes.polygons.get()) == 0) all.push_back(std::move(shapes));
    }
    return all;
}

Shapes raster_shapes(GDALDatasetH file, const std::string& name) {
    std::array<double, 6> transform{};
    if (GDALGetGeoTransform(file, transform.data()) != CE_None)
        throw InputError("{} is a picture with no place on a map", name);
    const Grid cells{GDALGetRasterXSize(file), GDALGetRasterYSize(file)};
    check_grid_size(cells.columns, cells.rows, name, "crop it with gdal_translate -projwin");
    Raster values(cells, 0);
    read_window(file, {0, 0}, name, values);
    return {gdal::footprint_polygons(values, transform),
            gdal::parse_crs(gdal::real_wkt_of(GDALGetSpatialRef(file)))};
}

std::vector<Shapes> read_shapes(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) throw InputError("{} {}", path.string(), absence(error));
    const gdal::Dataset file = gdal::open(path, GDAL_OF_VECTOR | GDAL_OF_RASTER);
    const bool has_cells = file && GDALGetRasterCount(file.get()) > 0;
    const std::string ending = lower_case(path.extension().string());
    const bool needs_tidying =
        ending == ".zip" || ending == ".kmz" || ending == ".csv" || ending.ends_with("json");
    if (!file && !needs_tidying)
        throw InputError("{} cannot be read as an outline or a raster: {}", path.string(),
                         gdal::last_error());
    std::vector<Shapes> all =
        vector_shapes(needs_tidying && !has_cells ? gdal::VectorFile(path).get() : file.get());
    if (CPLGetLastErrorType() == CE_Failure)
        throw InputError("{} is damaged: {}", path.string(), gdal::last_error());
    if (all.empty() && has_cells) all.push_back(raster_shapes(file.get(), path.string()));
    if (all.empty() || OGR_G_IsEmpty(all[0].polygons.get()) != 0) {
        throw InputError("{} holds no flow: no polygon, no closed line and no cell over 0.1", path.string());
    }
    return all;
}

void move_onto(const Grid& grid, const Shapes& shapes, const std::string& name,
               std::vector<std::string>& warnings) {
    const gdal::Crs target = gdal::parse_crs(grid.crs);
    const OGREnvelope extent = extent_of(shapes.polygons.get());
    // GeoJSON that names no system is read as WGS 84, whatever its numbers are.
    const bool mislabelled =
        shapes.crs && OSRIsGeographic(shapes.crs.get()) != 0 &&
        (std::max(-extent.MinX, extent.MaxX) > 360 || std::max(-extent.MinY, extent.MaxY) > 90);
    const bool labelled = shapes.crs && !mislabelled && OSRIsLocal(shapes.crs.get()) == 0;
    if (!labelled || !target) {
        if (labelled || target) {
            warnings.push_back(fmt::format("{} has no coordinate system; both are taken to have the same one",
                                           target ? name : "the simulation"));
        }
        return;
    }
    if (OSRIsSame(shapes.crs.get(), target.get()) != 0) return;
    OGR_G_AssignSpatialReference(shapes.polygons.get(), shapes.crs.get());
    if (OGR_G_TransformTo(shapes.polygons.get(), target.get()) != OGRERR_NONE) {
        throw InputError("{} cannot be brought into the simulation's coordinate system: {}", name,
                         gdal::last_error());
    }
}

// The grid with whole cells added until it holds `extent`, or just the grid if that would be too large.
Grid widened(const Grid& grid, const OGREnvelope& extent) {
    const auto cells = [&grid](double overhang) {
        return std::max(std::ceil(overhang / grid.cell_size - 1e-6), 0.0);
    };
    const double left = cells(grid.west - extent.MinX);
    const double top = cells(extent.MaxY - grid.north);
    const double columns = left + grid.columns + cells(extent.MaxX - grid.east());
    const double rows = top + grid.rows + cells(grid.south() - extent.MinY);
    if (!(columns * rows <= most_grid_cells)) return grid;
    return {static_cast<int>(columns),
            static_cast<int>(rows),
            grid.cell_size,
            grid.west - left * grid.cell_size,
            grid.north + top * grid.cell_size,
            grid.crs};
}

double area_beyond(const Grid& grid, OGRGeometryH polygons) {
    const OGREnvelope extent = extent_of(polygons);
    const double slack = grid.cell_size / 4;
    if (extent.MinX > grid.west - slack && extent.MaxX < grid.east() + slack &&
        extent.MinY > grid.south() - slack && extent.MaxY < grid.north + slack) {
        return 0;
    }
    const gdal::Geometry frame = gdal::footprint_polygons(
        Raster({1, 1}, 1), {grid.west, grid.east() - grid.west, 0, grid.north, 0, grid.south() - grid.north});
    const gdal::Geometry merged(OGR_G_Buffer(polygons, 0, 1));
    const gdal::Geometry beyond(merged ? OGR_G_Difference(merged.get(), frame.get()) : nullptr);
    return OGR_G_Area(beyond ? beyond.get() : polygons);
}

}  // namespace

MappedFlow read_mapped_flow(const std::filesystem::path& path, const Grid& grid,
                            std::vector<std::string>& warnings) {
    const gdal::Geometry all(OGR_G_CreateGeometry(wkbMultiPolygon));
    for (const Shapes& shapes : read_shapes(path)) {
        move_onto(grid, shapes, path.string(), warnings);
        collect_polygons(shapes.polygons.get(), all.get());
    }
    MappedFlow flow{Raster(widened(grid, extent_of(all.get())), 0)};
    flow.cells_too_far = area_beyond(flow.mask.grid, all.get()) / grid.cell_area();

    // One polygon at a time, so that overlapping ones add up instead of cancelling.
    const int count = OGR_G_GetGeometryCount(all.get());
    std::vector<OGRGeometryH> polygons;
    std::vector<double> ones;
    for (int i = 0; i < count; ++i) {
        polygons.push_back(OGR_G_GetGeometryRef(all.get(), i));
        ones.push_back(1);
    }
    int band = 1;
    const gdal::Dataset target = gdal::wrap(flow.mask.grid, flow.mask.values.data(), GDT_Float32);
    if (GDALRasterizeGeometries(target.get(), 1, &band, count, polygons.data(), nullptr, nullptr, ones.data(),
                                nullptr, nullptr, nullptr) != CE_None) {
        throw Failure("cannot rasterise {}: {}", path.string(), gdal::last_error());
    }
    GDALFlushCache(target.get());
    return flow;
}

}  // namespace scoria
