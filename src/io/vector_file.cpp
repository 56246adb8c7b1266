#include "io/vector_file.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/files.hpp"
#include "io/rasters/text_grid.hpp"
#include "io/spreadsheet.hpp"
#include "scenario/tables/data_table.hpp"
#include "scenario/tables/place_table.hpp"
#include "scenario/text_file.hpp"

namespace scoria::gdal {
namespace {

bool is_text_table(const std::filesystem::path& path) {
    const std::string ending = ending_of(path);
    return ending == ".csv" || ending == ".tsv" || ending == ".txt";
}

// The one file of each dataset by which it is opened.
bool opens_a_dataset(const std::filesystem::path& path) {
    constexpr std::array endings = {".shp", ".gpkg", ".geojson", ".json", ".kml", ".gml",   ".gpx",
                                    ".fgb", ".tab",  ".mif",     ".dxf",  ".osm", ".sqlite"};
    return std::ranges::count(endings, ending_of(path)) > 0 || path.filename() == "gdb";
}

bool lists_places(const std::string& head) {
    const std::vector<std::string> words = words_of(decode_text(head).substr(0, 1000));
    return head.find_first_of("xXlLtT") != std::string::npos &&  // which a table without a header lacks

           (has_word(words, {"time", "date"}) ||
            !has_word(words, {"z", "thickness", "depth", "height", "value"}));
}

std::string zipped_text(const std::filesystem::path& member) {
    const std::optional<std::string> bytes = zipped_bytes(member);
    if (!bytes) throw InputError("{} cannot be unpacked: {}", member.filename().string(), last_error());
    return decode_text(*bytes);
}

}  // namespace

VectorFile::VectorFile(const std::filesystem::path& path, bool typed, std::vector<std::string>& warnings)
    : typed_(typed) {
    const std::string ending = ending_of(path);
    std::error_code error;
    if (!std::filesystem::exists(path, error)) throw InputError("{} {}", path.string(), absence(error));
    if (is_text_table(path) || is_spreadsheet(path)) {
        add_tables(path, path.string(), warnings);
        if (layers_.empty())
            throw InputError("{} needs a header with the columns lon and lat, x and y, or WKT",
                             path.string());
    } else if (ending == ".zip" || (ending == ".kmz" && !open(path, GDAL_OF_VECTOR))) {
        add_archive(path, warnings);
    } else if (!add_dataset(open(path, GDAL_OF_VECTOR))) {
        const std::string cause = last_error();
        const bool is_text = std::filesystem::is_regular_file(path) &&
                             std::filesystem::file_size(path) < (64U << 20U) &&
                             head_of_file(path, 256).find('\0') == std::string::npos;
        if (is_text && ending.ends_with("json"))
            add_text(read_text_file(path, "the vector file"), "json", "", false);
        if (is_text && !opens_a_dataset(path)) add_tables(path, path.string(), warnings);
        if (datasets_.empty()) {
            throw InputError("{} cannot be read as a vector file: {}{}", path.string(), cause,
                             is_text && !opens_a_dataset(path)
                                 ? " A table needs a header with the columns lon and lat, x and y, or WKT"
                                 : "");
        }
    }
    CPLErrorReset();
}

bool VectorFile::add_dataset(Dataset dataset, const std::string& name, bool is_table) {
    if (!dataset) return false;
    for (int i = 0; i < GDALDatasetGetLayerCount(dataset.get()); ++i) {
        OGRLayerH layer = GDALDatasetGetLayer(dataset.get(), i);
        // GPX has each track again as points.
        const bool repeats_a_track =
            format_of(dataset.get()) == "GPX" && std::string_view(OGR_L_GetName(layer)).ends_with("_points");
        if (OGR_L_GetGeomType(layer) != wkbNone && !repeats_a_track)
            layers_.push_back({name.empty() ? OGR_L_GetName(layer) : name, layer, dataset.get(), is_table});
    }
    datasets_.push_back(std::move(dataset));
    return true;
}

bool VectorFile::add_text(std::string text, const char* ending, const std::string& name, bool is_table) {
    std::string& kept = texts_.emplace_back(std::move(text));
    const MemoryFile& copy = copies_.emplace_back(ending);
    VSIFCloseL(VSIFileFromMemBuffer(copy.name(), reinterpret_cast<GByte*>(kept.data()), kept.size(), FALSE));
    std::vector<std::string> options;
    if (is_table)
        options = {"X_POSSIBLE_NAMES=lon,x", "Y_POSSIBLE_NAMES=lat,y",
                   typed_ ? "AUTODETECT_TYPE=YES" : "AUTODETECT_TYPE=NO", "AUTODETECT_SIZE_LIMIT=0"};
    return add_dataset(open(copy.name(), GDAL_OF_VECTOR, options), name, is_table);
}

void VectorFile::add_tables(const std::filesystem::path& path, const std::string& name,
                            std::vector<std::string>& warnings) {
    const bool is_zipped_text = path.string().starts_with("/vsizip/") && !is_spreadsheet(path);
    std::vector<Sheet> sheets;
    if (is_zipped_text)
        sheets.push_back({"", zipped_text(path)});
    else
        sheets = read_sheets(path, "the vector file", read_spreadsheet);
    for (const Sheet& sheet : sheets) {
        if (std::optional<std::string> plain = plain_place_table(sheet.text, name, warnings))
            add_text(std::move(*plain), "csv", sheet.name.empty() ? path.stem().string() : sheet.name, true);
    }
}

// Tables count only where there is nothing else, since they often come with the data as notes.
void VectorFile::add_archive(const std::filesystem::path& path, std::vector<std::string>& warnings) {
    const std::vector<std::filesystem::path> files = files_in_zip(path);
    for (const std::filesystem::path& file : files) {
        if (opens_a_dataset(file) &&
            !add_dataset(open(file.filename() == "gdb" ? file.parent_path() : file, GDAL_OF_VECTOR)) &&
            ending_of(file) != ".json")
            throw InputError("{} in {} cannot be read: {}", file.filename().string(), path.string(),
                             last_error());
    }
    const bool has_others = !datasets_.empty();
    for (const std::filesystem::path& file : files) {
        if (!has_others && (is_text_table(file) || is_spreadsheet(file)))
            add_tables(file, fmt::format("{} in {}", file.filename().string(), path.string()), warnings);
    }
    if (datasets_.empty())
        throw InputError("{} cannot be read as a vector file: it holds none, or is damaged", path.string());
}

void VectorFile::read(std::span<const Layer> chosen,
                      const std::function<void(std::size_t, OGRFeatureH)>& visit) {
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        GDALDatasetH dataset = chosen[i].dataset;
        if (GDALDatasetTestCapability(dataset, ODsCRandomLayerRead) == 0) {
            while (const Feature row{OGR_L_GetNextFeature(chosen[i].handle)}) visit(i, row.get());
        } else if (i == 0 || chosen[i - 1].dataset != dataset) {
            // OpenStreetMap's layers come mixed, and a large file cannot be read one layer after another.
            OGRLayerH layer = nullptr;
            while (const Feature row{GDALDatasetGetNextFeature(dataset, &layer, nullptr, nullptr, nullptr)}) {
                if (const auto found = std::ranges::find(chosen, layer, &Layer::handle);
                    found != chosen.end())
                    visit(found - chosen.begin(), row.get());
            }
        }
    }
}

bool holds_features(const std::filesystem::path& path, bool points_are_of_use) {
    const std::string ending = ending_of(path);
    if (is_spreadsheet(path) || ending == ".kmz" || ending.ends_with("json")) return true;
    if (is_text_table(path)) {
        const std::string head = head_of_file(path, 1 << 16);
        return !is_text_grid(path) &&
               (head.find('(') != std::string::npos || (points_are_of_use && lists_places(head)));
    }
    if (ending == ".zip") {
        return std::ranges::any_of(files_in_zip(path), [](const std::filesystem::path& file) {
            return opens_a_dataset(file) || ending_of(file) == ".csv";
        });
    }
    const Dataset file = open(path, GDAL_OF_VECTOR | GDAL_OF_RASTER);
    if (!file) return opens_a_dataset(path);
    return GDALDatasetGetLayerCount(file.get()) > 0 ||
           (GDALGetRasterCount(file.get()) == 0 && GDALGetMetadata(file.get(), "SUBDATASETS") == nullptr);
}

}  // namespace scoria::gdal
