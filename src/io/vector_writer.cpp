#include "io/vector_writer.hpp"

#include <cpl_conv.h>
#include <cpl_string.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/polygons.hpp"

namespace scoria {
namespace {

void check_encoded(bool done) {
    if (!done) throw Failure("cannot encode a vector file: {}", gdal::last_error());
}

// Polygons are always a multipolygon, so that a layer has one type.
gdal::Geometry whole_of(const std::vector<FeaturePart>& parts) {
    const auto is_area = [](const FeaturePart& part) { return part.kind == FeaturePart::Kind::area; };
    if (parts.size() == 1 && !is_area(parts[0])) return gdal::geometry_of(parts[0]);
    gdal::Geometry whole(
        OGR_G_CreateGeometry(std::ranges::all_of(parts, is_area) ? wkbMultiPolygon : wkbGeometryCollection));
    for (const FeaturePart& part : parts) OGR_G_AddGeometry(whole.get(), gdal::geometry_of(part).get());
    return whole;
}

void write_layer(GDALDatasetH file, const VectorLayer& given, const Grid& grid,
                 std::vector<std::string> options) {
    const gdal::Crs crs = gdal::parse_crs(grid.crs);
    OGRLayerH layer = GDALDatasetCreateLayer(file, given.name.c_str(), crs.get(), wkbUnknown,
                                             gdal::option_list(options).data());
    check_encoded(layer != nullptr);
    const auto add_field = [layer](const char* name, OGRFieldType type) {
        const std::unique_ptr<void, gdal::Releaser<OGR_Fld_Destroy>> field(OGR_Fld_Create(name, type));
        OGR_L_CreateField(layer, field.get(), FALSE);
    };
    for (const char* const name : {"name", "description"}) add_field(name, OFTString);
    for (const std::string& name : given.fields) add_field(name.c_str(), OFTReal);
    for (const VectorRow& row : given.rows) {
        if (row.parts.empty()) continue;
        const gdal::Feature feature(OGR_F_Create(OGR_L_GetLayerDefn(layer)));
        const auto index_of = [&feature](const char* name) {
            return OGR_F_GetFieldIndex(feature.get(), name);
        };
        if (!row.name.empty()) OGR_F_SetFieldString(feature.get(), index_of("name"), row.name.c_str());
        if (!row.description.empty())
            OGR_F_SetFieldString(feature.get(), index_of("description"), row.description.c_str());
        for (std::size_t i = 0; i < row.values.size(); ++i)
            OGR_F_SetFieldDouble(feature.get(), index_of(given.fields.at(i).c_str()), row.values[i]);
        if (!row.style.empty()) OGR_F_SetStyleString(feature.get(), row.style.c_str());
        OGR_F_SetGeometry(feature.get(), whole_of(row.parts).get());
        check_encoded(OGR_L_CreateFeature(layer, feature.get()) == OGRERR_NONE);
    }
}

gdal::Dataset new_vector_file(const char* driver, const gdal::MemoryFile& where,
                              std::vector<std::string> options) {
    gdal::start();
    if (GDALGetDriverByName(driver) == nullptr) throw Failure("this GDAL was built without {}", driver);
    gdal::Dataset file(GDALCreate(GDALGetDriverByName(driver), where.name(), 0, 0, 0, GDT_Unknown,
                                  gdal::option_list(options).data()));
    check_encoded(file != nullptr);
    return file;
}

// libkml puts text with markup into CDATA, which "]]>" in it would end. So it gets a character of private use
// for each such sign, and the file then gets the sign's entity.
constexpr std::string_view markup_signs = "&<>\"'";
constexpr std::string_view stand_in = "\uf8f0";

std::string with_stand_ins(const std::string& text) {
    std::string safe;
    for (const char letter : printable(text))
        safe += markup_signs.find(letter) == std::string_view::npos
                    ? std::string(1, letter)
                    : fmt::format("{}{};", stand_in, int{letter});
    return safe;
}

std::string with_entities(const std::string& text) {
    return CPLString(text).replaceAll(std::string(stand_in), "&#");
}

}  // namespace

std::string geojson_of(const VectorLayer& layer, const Grid& grid) {
    const bool has_crs = !grid.crs.empty();
    const gdal::MemoryFile encoded("geojson");
    // With RFC7946 the driver reprojects, winds the rings and splits at the antimeridian. Closing finishes
    // the file.
    write_layer(new_vector_file("GeoJSON", encoded, {}).get(), layer, grid,
                {has_crs ? "RFC7946=YES" : "RFC7946=NO",
                 has_crs && grid.cell_size < 1 ? "COORDINATE_PRECISION=10" : "COORDINATE_PRECISION=8"});
    return std::string(encoded.bytes());
}

// The driver's own KMZ links to a file for each layer, which not every viewer follows.
std::string kmz_of(std::span<const VectorLayer> layers, const Grid& grid, const std::string& title) {
    const gdal::MemoryFile kml("kml");
    const CPLConfigOptionSetter plain_data("LIBKML_USE_SIMPLEFIELD", "NO",
                                           false);  // which GDAL reads from a KMZ too
    gdal::Dataset file = new_vector_file("LIBKML", kml, {"NAME=" + with_stand_ins(title)});
    for (VectorLayer layer : layers) {
        for (VectorRow& row : layer.rows) row.name = with_stand_ins(row.name);
        if (std::ranges::any_of(layer.rows, [](const VectorRow& row) { return !row.parts.empty(); }))
            write_layer(file.get(), layer, grid, {"NAME=" + layer.name});
    }
    file.reset();
    const std::string text = with_entities(std::string(kml.bytes()));
    const gdal::MemoryFile kmz("kmz");
    std::unique_ptr<void, gdal::Releaser<CPLCloseZip>> zip(CPLCreateZip(kmz.name(), nullptr));
    check_encoded(zip && CPLCreateFileInZip(zip.get(), "doc.kml", nullptr) == CE_None &&
                  CPLWriteFileInZip(zip.get(), text.data(), static_cast<int>(text.size())) == CE_None &&
                  CPLCloseFileInZip(zip.get()) == CE_None);
    zip.reset();
    return std::string(kmz.bytes());
}

}  // namespace scoria
