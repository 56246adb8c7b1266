#include "io/features.hpp"

#include <cpl_conv.h>
#include <cpl_vsi.h>
#include <gdal_alg.h>
#include <gdal_utils.h>

#include <algorithm>
#include <array>

#include "core/constants.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/vector_file.hpp"

namespace scoria {
namespace {

std::vector<Point> corners_of(OGRGeometryH line) {
    std::vector<Point> corners(OGR_G_GetPointCount(line));
    for (int i = 0; i < std::ssize(corners); ++i) corners[i] = {OGR_G_GetX(line, i), OGR_G_GetY(line, i)};
    return corners;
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

// The index of the attribute, or -1.
int name_column(OGRLayerH layer, const std::string& wanted) {
    OGRFeatureDefnH fields = OGR_L_GetLayerDefn(layer);
    if (!wanted.empty()) return OGR_FD_GetFieldIndex(fields, wanted.c_str());
    for (const char* const usual : {"name", "nome", "nom", "nombre", "label", "title", "ref"}) {
        if (const int index = OGR_FD_GetFieldIndex(fields, usual); index >= 0) return index;
    }
    for (int i = 0; i < OGR_FD_GetFieldCount(fields); ++i) {
        if (lower_case(OGR_Fld_GetNameRef(OGR_FD_GetFieldDefn(fields, i))).find("name") != std::string::npos)
            return i;
    }
    return OGR_FD_GetFieldIndex(fields, "id");
}

// GeoJSON that names no system is read as WGS 84, whatever its numbers are. A table names none, but its
// headings may.
std::string crs_of(OGRLayerH layer, std::span<const Feature> features, const std::string& file) {
    Point most;
    for (const Feature& feature : features) {
        for (const FeaturePart& part : feature.parts) {
            for (const Point point : part.rings[0]) {
                if (!(std::abs(point.x) + std::abs(point.y) < 2 * farthest_coordinate))
                    throw InputError("{} has a point at ({:g}, {:g}), which is on no map", file, point.x,
                                     point.y);
                most = {std::max(most.x, std::abs(point.x)), std::max(most.y, std::abs(point.y))};
            }
        }
    }
    std::string crs = gdal::real_wkt_of(OGR_L_GetSpatialRef(layer));
    for (const char* const heading : {"lat", "latitude"}) {
        if (crs.empty() && OGR_FD_GetFieldIndex(OGR_L_GetLayerDefn(layer), heading) >= 0) crs = lonlat_crs;
    }
    return is_geographic(crs) && (most.x > 360 || most.y > 180) ? "" : crs;
}

// A row with no place that GDAL can read has no parts.
Feature feature_of(OGRFeatureH row, int names) {
    Feature feature{names < 0 ? "" : decode_text(OGR_F_GetFieldAsString(row, names)), {}, ""};
    if (OGRGeometryH geometry = OGR_F_GetGeometryRef(row))
        collect_parts(gdal::Geometry(OGR_G_GetLinearGeometry(geometry, 0, nullptr)).get(), feature.parts);
    return feature;
}

std::string warning_of_placeless(std::vector<std::string> labels, const std::filesystem::path& path) {
    constexpr std::size_t most_named = 5;
    const std::size_t count = labels.size();
    labels.resize(std::min(count, most_named));
    return fmt::format("{} has no readable place for {}{}, so {} left out", path.filename().string(),
                       joined(labels),
                       count > most_named ? fmt::format(" and {} more", count - most_named) : "",
                       count == 1 ? "it is" : "they are");
}

gdal::Geometry geometry_of(const FeaturePart& part) {
    const bool area = part.kind == FeaturePart::Kind::area;
    gdal::Geometry whole(OGR_G_CreateGeometry(area                                   ? wkbPolygon
                                              : part.kind == FeaturePart::Kind::line ? wkbLineString
                                                                                     : wkbPoint));
    for (const std::vector<Point>& corners : part.rings) {
        const gdal::Geometry ring(area ? OGR_G_CreateGeometry(wkbLinearRing) : nullptr);
        for (const Point corner : corners)
            OGR_G_AddPoint_2D(area ? ring.get() : whole.get(), corner.x, corner.y);
        if (area) OGR_G_AddGeometry(whole.get(), ring.get());
    }
    return whole;
}

void add_cells(const FeaturePart& part, const Grid& grid, bool by_centre, std::vector<std::uint32_t>& cells) {
    const gdal::Geometry geometry = geometry_of(part);
    OGREnvelope box;
    OGR_G_GetEnvelope(geometry.get(), &box);
    if (box.MaxX < grid.west || box.MinX >= grid.east() || box.MaxY <= grid.south() || box.MinY > grid.north)
        return;
    const CellIndex first = grid.cell_at({std::max(box.MinX, grid.west), std::min(box.MaxY, grid.north)});
    const CellIndex last = grid.cell_at({std::min(box.MaxX, grid.east()), std::max(box.MinY, grid.south())});
    const Grid window{std::min(last.column + 1, grid.columns) - first.column,
                      std::min(last.row + 1, grid.rows) - first.row, grid.cell_size,
                      grid.west + first.column * grid.cell_size, grid.north - first.row * grid.cell_size};
    if (window.columns < 1 || window.rows < 1) return;
    std::vector<GByte> touched(window.size(), window.size() == 1 && !by_centre ? 1 : 0);
    const gdal::Dataset target = gdal::wrap(window, touched.data(), GDT_Byte);
    std::vector<std::string> options = {by_centre ? "ALL_TOUCHED=NO" : "ALL_TOUCHED=YES"};
    OGRGeometryH handle = geometry.get();
    int band = 1;
    double one = 1;
    GDALRasterizeGeometries(target.get(), 1, &band, 1, &handle, nullptr, nullptr, &one,
                            gdal::option_list(options).data(), nullptr, nullptr);
    GDALFlushCache(target.get());
    for (int i = 0; i < std::ssize(touched); ++i) {
        if (touched[i] != 0)
            cells.push_back(grid.index(first.column + i % window.columns, first.row + i / window.columns));
    }
}

}  // namespace

std::vector<Feature> read_features(const std::filesystem::path& path, const std::string& name_field) {
    std::vector<std::string> unheard;
    return read_features(path, name_field, unheard);
}

std::vector<Feature> read_features(const std::filesystem::path& path, const std::string& name_field,
                                   std::vector<std::string>& warnings) {
    const gdal::VectorFile file(path);
    std::vector<Feature> all;
    std::vector<std::string> placeless;
    bool has_field = name_field.empty();
    for (int i = 0; i < GDALDatasetGetLayerCount(file.get()); ++i) {
        OGRLayerH layer = GDALDatasetGetLayer(file.get(), i);
        if (std::string_view(OGR_L_GetName(layer)).ends_with("_points") &&
            OGR_FD_GetFieldIndex(OGR_L_GetLayerDefn(layer), "ele") >= 0)
            continue;  // GPX has each track again as points
        const int names = name_column(layer, name_field);
        has_field = has_field || names >= 0;
        const std::size_t before = all.size();
        while (const gdal::Feature row{OGR_L_GetNextFeature(layer)}) {
            Feature feature = feature_of(row.get(), names);
            if (!feature.parts.empty()) {
                all.push_back(std::move(feature));
            } else if (OGR_L_GetGeomType(layer) != wkbNone) {
                placeless.push_back(feature.name.empty()
                                        ? fmt::format("feature {}", all.size() + placeless.size() + 1)
                                        : fmt::format(R"("{}")", feature.name));
            }
        }
        if (CPLGetLastErrorType() == CE_Failure)
            throw InputError("{} is damaged{}: {}", path.string(),
                             placeless.empty() ? "" : ", and has no readable place for " + placeless[0],
                             gdal::last_error());
        const std::string crs = crs_of(layer, std::span(all).subspan(before), path.string());
        for (Feature& feature : std::span(all).subspan(before)) feature.crs = crs;
    }
    if (!has_field) throw InputError(R"({} has no attribute "{}")", path.string(), name_field);
    if (all.empty())
        throw InputError(
            "{} holds no point, line or polygon; a table needs the columns lon and lat, x and y, or WKT",
            path.string());
    if (!placeless.empty()) warnings.push_back(warning_of_placeless(std::move(placeless), path));
    return all;
}

std::string geopackage_of(const std::filesystem::path& path) {
    const gdal::VectorFile file(path);
    const gdal::MemoryFile copy("gpkg");
    const CPLConfigOptionSetter undated("OGR_CURRENT_DATE", "1970-01-01T00:00:00.000Z", false);
    // An attribute named fid must not be taken for the row's number.
    std::vector<std::string> words = {
        "-f", "GPKG", "-lco", "FID=scoria_row", "-lco", "SPATIAL_INDEX=NO", "-unsetFid", "-nlt", "GEOMETRY"};
    const std::unique_ptr<GDALVectorTranslateOptions, decltype(&GDALVectorTranslateOptionsFree)> options(
        GDALVectorTranslateOptionsNew(gdal::option_list(words).data(), nullptr),
        GDALVectorTranslateOptionsFree);
    GDALDatasetH source = file.get();
    if (!gdal::Dataset(GDALVectorTranslate(copy.name(), nullptr, 1, &source, options.get(), nullptr)))
        throw Failure("cannot copy {}: {}", path.string(), gdal::last_error());
    return std::string(copy.bytes());
}

std::vector<std::uint32_t> cells_of(const std::vector<FeaturePart>& parts, const Grid& grid, bool by_centre) {
    std::vector<std::uint32_t> cells;
    for (const FeaturePart& part : parts) add_cells(part, grid, by_centre, cells);
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

}  // namespace scoria
