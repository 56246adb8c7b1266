#include "io/features.hpp"

#include <cpl_conv.h>
#include <cpl_vsi.h>
#include <gdal_alg.h>
#include <gdal_utils.h>

#include <algorithm>
#include <array>

#include "core/dates.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/polygons.hpp"
#include "io/vector_file.hpp"
#include "scenario/tables/data_table.hpp"
#include "scenario/text_file.hpp"

namespace scoria {
namespace {

using FileLayer = gdal::VectorFile::Layer;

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
std::string crs_of(OGRLayerH layer, std::span<const Feature> features, const VectorSource& source) {
    const std::string file = source.file.string();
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
    if (is_geographic(crs) && (most.x > 360 || most.y > 180)) crs.clear();
    return crs.empty() && !source.crs.empty() ? known_crs(source.crs, "crs") : crs;
}

const char* field_name(OGRFeatureH row, int field) {
    return OGR_Fld_GetNameRef(OGR_F_GetFieldDefnRef(row, field));
}

// In a table with no heading that is known for a name, the first text will do.
std::string first_text_in(OGRFeatureH row) {
    for (int i = 0; i < OGR_F_GetFieldCount(row); ++i) {
        const std::string_view text = OGR_F_GetFieldAsString(row, i);
        if (!text.empty() && !looks_numeric(text) && !is_date(text) &&
            lower_case(field_name(row, i)) != "wkt")
            return std::string(text);
    }
    return "";
}

std::map<std::string, std::string> attributes_of(OGRFeatureH row) {
    std::map<std::string, std::string> attributes;
    for (int i = 0; i < OGR_F_GetFieldCount(row); ++i) {
        const std::string_view text = OGR_F_GetFieldAsString(row, i);
        if (!text.empty() && lower_case(field_name(row, i)) != "wkt")
            attributes[field_name(row, i)] = decode_text(text);
    }
    return attributes;
}

// A row with no place that GDAL can read has no parts.
Feature feature_of(OGRFeatureH row, int names, bool is_of_a_table, const FeatureQuery& query) {
    Feature feature{decode_text(names >= 0      ? OGR_F_GetFieldAsString(row, names)
                                : is_of_a_table ? first_text_in(row)
                                                : ""),
                    {},
                    ""};
    if (OGRGeometryH geometry = OGR_F_GetGeometryRef(row))
        gdal::collect_parts(gdal::Geometry(OGR_G_GetLinearGeometry(geometry, 0, nullptr)).get(),
                            feature.parts);
    if (query.with_attributes) feature.attributes = attributes_of(row);
    return feature;
}

std::string names_of(std::span<const FileLayer> layers) {
    std::vector<std::string> names(layers.size());
    std::ranges::transform(layers, names.begin(), &FileLayer::name);
    return joined(names);
}

// Those that the source names, with its filter set. One that lacks the filter's attributes is not meant.
std::vector<FileLayer> layers_meant(const gdal::VectorFile& file, const VectorSource& source) {
    std::vector<FileLayer> layers = file.layers();
    if (!source.layer.empty() && source.layer != every_layer) {
        std::erase_if(layers, [&source](const FileLayer& layer) {
            return lower_case(layer.name) != lower_case(source.layer);
        });
        if (layers.empty())
            throw InputError(R"({} has no layer "{}"; it has {})", source.file.string(), source.layer,
                             names_of(file.layers()));
    }
    if (source.where.empty() || layers.empty()) return layers;
    std::string cause;
    std::erase_if(layers, [&](const FileLayer& layer) {
        CPLErrorReset();
        const bool is_set = OGR_L_SetAttributeFilter(layer.handle, source.where.c_str()) == OGRERR_NONE;
        // A database judges the filter only once it is read.
        if (is_set && GDALDatasetTestCapability(layer.dataset, ODsCRandomLayerRead) == 0) {
            const gdal::Feature first(OGR_L_GetNextFeature(layer.handle));
            OGR_L_ResetReading(layer.handle);
        }
        if (is_set && CPLGetLastErrorType() != CE_Failure) return false;
        cause = gdal::last_error();
        return true;
    });
    if (layers.empty())
        throw InputError(R"(where = "{}" does not suit {}: {})", source.where, source.file.string(), cause);
    CPLErrorReset();
    return layers;
}

bool has_more_than_points(const Feature& feature) {
    return std::ranges::any_of(feature.parts,
                               [](const FeaturePart& part) { return part.kind != FeaturePart::Kind::point; });
}

// Empties the layers that are of no use. Throws InputError if several are left, and the source has not asked
// for all.
void keep_useful(std::vector<std::vector<Feature>>& contents, std::span<const FileLayer> layers,
                 const VectorSource& source, const FeatureQuery& query) {
    const auto has_lines = [](const std::vector<Feature>& features) {
        return std::ranges::any_of(features, has_more_than_points);
    };
    const bool drops_points = !query.points_are_of_use && std::ranges::any_of(contents, has_lines);
    std::vector<FileLayer> useful;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (drops_points && !has_lines(contents[i])) contents[i].clear();
        if (!contents[i].empty()) useful.push_back(layers[i]);
    }
    if (useful.size() > 1 && source.layer != every_layer) {
        throw InputError(
            R"({} has several layers ({}); choose one with layer = "..." or --layer, or all of them with "*")",
            source.file.string(), names_of(useful));
    }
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

void add_cells(const FeaturePart& part, const Grid& grid, bool by_centre, std::vector<std::uint32_t>& cells) {
    const gdal::Geometry geometry = gdal::geometry_of(part);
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

std::vector<Feature> read_features(const VectorSource& source, std::vector<std::string>& warnings,
                                   const FeatureQuery& query) {
    const std::string name = source.file.string();
    const gdal::VectorFile file(source.file, !source.where.empty(), warnings);
    const std::vector<FileLayer> layers = layers_meant(file, source);
    std::vector<int> names(layers.size());
    std::ranges::transform(layers, names.begin(), [&query](const FileLayer& layer) {
        return name_column(layer.handle, query.name_field);
    });
    if (!query.name_field.empty() && std::ranges::count(names, -1) == std::ssize(names))
        throw InputError(R"({} has no attribute "{}")", name, query.name_field);

    std::vector<std::vector<Feature>> contents(layers.size());
    std::vector<std::string> placeless;
    std::size_t count = 0;
    gdal::VectorFile::read(layers, [&](std::size_t layer, OGRFeatureH row) {
        Feature feature = feature_of(row, names[layer], layers[layer].is_table, query);
        ++count;
        if (!feature.parts.empty()) return contents[layer].push_back(std::move(feature));
        placeless.push_back(feature.name.empty() ? fmt::format("feature {}", count)
                                                 : fmt::format(R"("{}")", feature.name));
    });
    if (CPLGetLastErrorType() == CE_Failure)
        throw InputError("{} is damaged{}: {}", name,
                         placeless.empty() ? "" : ", and has no readable place for " + placeless[0],
                         gdal::last_error());
    keep_useful(contents, layers, source, query);

    std::vector<Feature> all;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::string crs = crs_of(layers[i].handle, contents[i], source);
        for (Feature& feature : contents[i]) {
            feature.crs = crs;
            if (file.layers().size() > 1) feature.layer = decode_text(layers[i].name);
            all.push_back(std::move(feature));
        }
    }
    if (all.empty() && !source.where.empty())
        throw InputError(R"({} holds nothing for which "{}" is true)", name, source.where);
    if (all.empty()) throw InputError("{} holds no point, line or polygon", name);
    if (!placeless.empty()) warnings.push_back(warning_of_placeless(std::move(placeless), source.file));
    return all;
}

std::string geopackage_of(std::span<const Feature> features) {
    gdal::start();
    const gdal::MemoryFile copy("gpkg");
    const CPLConfigOptionSetter undated("OGR_CURRENT_DATE", "1970-01-01T00:00:00.000Z", false);
    gdal::Dataset file(GDALCreate(GDALGetDriverByName("GPKG"), copy.name(), 0, 0, 0, GDT_Unknown, nullptr));
    const auto check = [](bool done) {
        if (!done) throw Failure("cannot encode a GeoPackage: {}", gdal::last_error());
    };
    check(file && GDALDatasetStartTransaction(file.get(), FALSE) == OGRERR_NONE);
    std::vector<std::string> options = {"SPATIAL_INDEX=NO"};
    const std::unique_ptr<void, gdal::Releaser<OGR_Fld_Destroy>> name_field(
        OGR_Fld_Create("name", OFTString));
    OGRLayerH layer = nullptr;
    for (std::size_t i = 0; i < features.size(); ++i) {
        if (i == 0 || features[i].crs != features[i - 1].crs) {
            layer = GDALDatasetCreateLayer(file.get(), fmt::format("features_{}", i).c_str(),
                                           gdal::parse_crs(features[i].crs).get(), wkbUnknown,
                                           gdal::option_list(options).data());
            check(layer != nullptr && OGR_L_CreateField(layer, name_field.get(), FALSE) == OGRERR_NONE);
        }
        const std::vector<FeaturePart>& parts = features[i].parts;
        const gdal::Geometry whole = parts.size() == 1
                                         ? gdal::geometry_of(parts[0])
                                         : gdal::Geometry(OGR_G_CreateGeometry(wkbGeometryCollection));
        for (std::size_t k = 0; parts.size() > 1 && k < parts.size(); ++k)
            OGR_G_AddGeometry(whole.get(), gdal::geometry_of(parts[k]).get());
        const gdal::Feature row(OGR_F_Create(OGR_L_GetLayerDefn(layer)));
        OGR_F_SetFieldString(row.get(), 0, features[i].name.c_str());
        OGR_F_SetGeometry(row.get(), whole.get());
        check(OGR_L_CreateFeature(layer, row.get()) == OGRERR_NONE);
    }
    check(GDALDatasetCommitTransaction(file.get()) == OGRERR_NONE);
    file.reset();  // closing finishes the file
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
