#include "io/mapped_flow.hpp"

#include <gdal_alg.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/flow_stages.hpp"
#include "io/margins.hpp"
#include "io/polygons.hpp"
#include "io/raster_file.hpp"
#include "io/rasters/open_raster.hpp"
#include "io/vector_file.hpp"
#include "scenario/text_file.hpp"
#include "world/grid_limit.hpp"

namespace scoria {
namespace {

constexpr double most_open_share = 0.3;  // of the length of an outline's lines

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

void add_polygon(Shapes& shapes, const FeaturePart& area) {
    const gdal::Geometry polygon = gdal::geometry_of(area);
    OGR_G_CloseRings(polygon.get());
    OGR_G_AddGeometry(shapes.polygons.get(), polygon.get());
}

// The features share a coordinate system.
Shapes shapes_of(std::span<const Feature> features, const std::string& name,
                 std::vector<std::string>& warnings) {
    Shapes shapes{gdal::Geometry(OGR_G_CreateGeometry(wkbMultiPolygon)), gdal::parse_crs(features[0].crs)};
    std::vector<std::vector<Point>> lines;
    for (const Feature& feature : features) {
        for (const FeaturePart& part : feature.parts) {
            if (part.kind == FeaturePart::Kind::area) add_polygon(shapes, part);
            if (part.kind == FeaturePart::Kind::line) lines.push_back(part.rings[0]);
        }
    }
    if (lines.empty()) return shapes;
    const bool has_polygons = OGR_G_IsEmpty(shapes.polygons.get()) == 0;
    const EnclosedGround ground = ground_enclosed_by(lines);
    if (!has_polygons && ground.open_share > most_open_share) {
        throw InputError(
            "{} has open lines: {:.0f}% of their length does not close round any ground. Join their ends, or "
            "leave them out with where",
            name, 100 * ground.open_share);
    }
    if (ground.open_share > 0.02)
        warnings.push_back(fmt::format("{} has open lines, {:.0f}% of their length, which are left out", name,
                                       100 * ground.open_share));
    if (ground.islands > 0)
        warnings.push_back(
            fmt::format("{} has {} closed line(s) inside others, which are taken as islands without lava",
                        name, ground.islands));
    for (const FeaturePart& area : ground.areas) add_polygon(shapes, area);
    return shapes;
}

std::vector<Shapes> vector_shapes(std::span<const Feature> features, const std::string& name,
                                  std::vector<std::string>& warnings) {
    std::vector<Shapes> all;
    for (auto first = features.begin(); first != features.end();) {
        const auto last = std::find_if(first, features.end(),
                                       [&first](const Feature& other) { return other.crs != first->crs; });
        all.push_back(shapes_of({first, last}, name, warnings));
        if (const double overlap = gdal::overlap_share(all.back().polygons.get()); overlap > 0.05) {
            warnings.push_back(
                fmt::format("{} has outlines that overlap by {:.0f}%; all their ground counts as lava, since "
                            "an island in a polygon must be its hole",
                            name, 100 * overlap));
        }
        first = last;
    }
    return all;
}

Shapes raster_shapes(const VectorSource& source) {
    const std::string name = source.file.string();
    if (!source.layer.empty() || !source.where.empty())
        throw InputError("{} is a raster, so layer and where do not apply", name);
    const gdal::Dataset raster = gdal::open_raster(source.file, name);
    GDALDatasetH file = raster.get();
    std::array<double, 6> transform{};
    if (GDALGetGeoTransform(file, transform.data()) != CE_None)
        throw InputError("{} is a picture with no place on a map", name);
    const Grid cells{GDALGetRasterXSize(file), GDALGetRasterYSize(file)};
    check_grid_size(cells.columns, cells.rows, name, "crop it with gdal_translate -projwin");
    Raster values(cells, 0);
    read_window(file, {0, 0}, name, values);
    const std::string crs = gdal::real_wkt_of(GDALGetSpatialRef(file));
    return {gdal::footprint_polygons(values, transform),
            gdal::parse_crs(crs.empty() && !source.crs.empty() ? known_crs(source.crs, "crs") : crs)};
}

std::vector<Shapes> read_shapes(const VectorSource& source, std::vector<std::string>& warnings) {
    std::vector<Shapes> all;
    if (!is_raster_file(source.file, false)) {
        const std::vector<Feature> features =
            read_features(source, warnings, {.points_are_of_use = false, .with_attributes = true});
        refuse_stages(features, source, warnings);
        return vector_shapes(features, source.file.string(), warnings);
    }
    all.push_back(raster_shapes(source));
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
    const bool misses = extent.MaxX < grid.west || extent.MinX > grid.east() || extent.MaxY < grid.south() ||
                        extent.MinY > grid.north;
    if (!labelled && misses && target) {
        throw InputError(
            R"({} states no coordinate system, and is off the terrain if it has the terrain's; give it with crs = "EPSG:..." or --crs)",
            name);
    }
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

MappedFlow rasterised(std::vector<Shapes> given, const std::string& name, const Grid& grid,
                      std::vector<std::string>& warnings) {
    std::erase_if(given, [](const Shapes& shapes) { return OGR_G_IsEmpty(shapes.polygons.get()) != 0; });
    if (given.empty())
        throw InputError("{} holds no flow: no polygon, no closed line and no cell over 0.1", name);
    const gdal::Geometry all(OGR_G_CreateGeometry(wkbMultiPolygon));
    for (const Shapes& shapes : given) {
        move_onto(grid, shapes, name, warnings);
        for (int i = 0; i < OGR_G_GetGeometryCount(shapes.polygons.get()); ++i)
            OGR_G_AddGeometry(all.get(), OGR_G_GetGeometryRef(shapes.polygons.get(), i));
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
        throw Failure("cannot rasterise {}: {}", name, gdal::last_error());
    }
    GDALFlushCache(target.get());
    return flow;
}

}  // namespace

MappedFlow read_mapped_flow(const VectorSource& source, const Grid& grid,
                            std::vector<std::string>& warnings) {
    return rasterised(read_shapes(source, warnings), source.file.string(), grid, warnings);
}

MappedFlow mapped_flow_of(std::span<const Feature> features, const std::string& name, const Grid& grid,
                          std::vector<std::string>& warnings) {
    return rasterised(vector_shapes(features, name, warnings), name, grid, warnings);
}

bool are_outlines(std::span<const Feature> features) {
    std::vector<std::vector<Point>> lines;
    for (const Feature& feature : features) {
        for (const FeaturePart& part : feature.parts) {
            if (part.kind == FeaturePart::Kind::area) return true;
            if (part.kind == FeaturePart::Kind::line) lines.push_back(part.rings[0]);
        }
    }
    return !lines.empty() && ground_enclosed_by(lines).open_share <= most_open_share;
}

bool is_raster_file(const std::filesystem::path& file, bool points_are_of_use) {
    std::error_code error;
    if (!std::filesystem::exists(file, error)) throw InputError("{} {}", file.string(), absence(error));
    return !gdal::holds_features(file, points_are_of_use);
}

}  // namespace scoria
