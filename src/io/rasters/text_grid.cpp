#include "io/rasters/text_grid.hpp"

#include <cpl_conv.h>
#include <cpl_string.h>

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/rasters/text_lines.hpp"
#include "scenario/text_file.hpp"

namespace scoria::gdal {
namespace {

// The spellings of each key of a header; the first is the one used here. GeoClaw's xlower is a cell's centre.
constexpr std::array<std::string_view, 17> header_keys = {
    "ncols cols columns mx",
    "nrows rows my",
    "xllcorner",
    "yllcorner",
    "xllcenter xllcentre xlower xlow",
    "yllcenter yllcentre ylower ylow",
    "cellsize cell_size",
    "dx xcellsize",
    "dy ycellsize",
    "nodata_value nodata null nodatavalue no_data missing_value",
    "north",
    "south",
    "east",
    "west",
    "multiplier",
    "type",
    "proj zone byteorder e-w n-s"};

std::string header_key(std::string_view word) {
    const std::string lower = lower_case(word);
    for (const std::string_view spellings : header_keys) {
        const std::vector<std::string_view> all = split(spellings, ' ');
        if (std::ranges::count(all, lower) > 0) return std::string(all[0]);
    }
    return "";
}

// The key of a line and its values, which GeoClaw puts before it. The key is empty for any other line.
std::pair<std::string, std::vector<std::string>> header_line(std::span<const std::string_view> cells) {
    std::vector<std::string> words;
    for (const std::string_view cell : cells.first(std::min<std::size_t>(cells.size(), 4))) {
        const std::size_t mark =
            grid_value(cell.substr(0, 1)) ? std::string_view::npos : cell.find_first_of(":=");
        words.emplace_back(cell.substr(0, mark));
        if (mark != std::string_view::npos) words.emplace_back(cell.substr(mark + 1));
    }
    std::erase(words, "");
    if (words.size() < 2) return {};
    const bool is_of_null_words =
        std::ranges::all_of(words, [](const std::string& word) { return grid_value(word).has_value(); });
    if (is_of_null_words && cells[0].find(':') == std::string_view::npos &&
        (words.size() > 2 || header_key(words[0]) != "nodata_value" || lower_case(words[0]) == "null"))
        return {};
    if (const std::string key = header_key(words[0]); !key.empty())
        return {key, {words.begin() + 1, words.end()}};
    if (!grid_value(words[0])) return {};
    const std::size_t count = words.size() > 2 && grid_value(words[1]) ? 2 : 1;
    return {header_key(words[count]), {words.begin(), words.begin() + static_cast<std::ptrdiff_t>(count)}};
}

constexpr std::string_view surfer_mark = "DSAA";

class GridHeader {
public:
    // It leaves `lines` at the first line of values.
    GridHeader(TextLines& lines, std::string name) : name_(std::move(name)) {
        while (lines.next()) {
            if (values_.empty() && lines.cells()[0] == surfer_mark) {
                read_surfer(lines);
                continue;
            }
            const auto [key, values] = header_line(lines.cells());
            if (!key.empty()) {
                values_[key] = values;
            } else if (!values_.empty() && (grid_value(lines.cells()[0]) || lines.cells().size() > 3)) {
                return;
            } else if (!values_.empty()) {
                throw InputError(R"({}: "{}" is neither a number nor a known key of the header)",
                                 lines.where(), decode_text(lines.cells()[0]));
            }
        }
        throw InputError("{} has a header and no values", name_);
    }

    // Surfer starts in the south, and breaks its lines anywhere.
    [[nodiscard]] bool is_surfer() const { return has("xhigh"); }
    [[nodiscard]] int columns() const { return count("ncols"); }
    [[nodiscard]] int rows() const { return count("nrows"); }
    [[nodiscard]] double multiplier() const { return has("multiplier") ? number("multiplier") : 1; }
    [[nodiscard]] std::string null_text() const {
        return has("nodata_value") ? values_.at("nodata_value")[0] : "";
    }

    [[nodiscard]] std::array<double, 6> transform() const {
        if (is_surfer()) {
            const double east = (number("xhigh") - number("xllcenter")) / (columns() - 1);
            const double north = (number("yhigh") - number("yllcenter")) / (rows() - 1);
            return {number("xllcenter") - east / 2, east, 0, number("yhigh") + north / 2, 0, -north};
        }
        if (has("north"))
            return {number("west"),
                    (number("east") - number("west")) / columns(),
                    0,
                    number("north"),
                    0,
                    -(number("north") - number("south")) / rows()};
        const double width = number(has("dx") ? "dx" : "cellsize");
        const bool has_two =
            has("cellsize") && values_.at("cellsize").size() > 1 && grid_value(values_.at("cellsize")[1]);
        const double height = has("dy") ? number("dy") : has_two ? number("cellsize", 1) : width;
        if (!(width > 0 && height > 0))
            throw InputError("{} has a cellsize of {:g}", name_, std::min(width, height));
        const double west = has("xllcenter") ? number("xllcenter") - 0.5 * width : number("xllcorner");
        const double south = has("yllcenter") ? number("yllcenter") - 0.5 * height : number("yllcorner");
        return {west, width, 0, south + rows() * height, 0, -height};
    }

private:
    // Its values have no keys, and come in pairs.
    void read_surfer(TextLines& lines) {
        values_["nodata_value"] = {"1.70141e38"};
        for (const auto& [first, second] : {std::pair("ncols", "nrows"),
                                            {"xllcenter", "xhigh"},
                                            {"yllcenter", "yhigh"},
                                            {"lowest", "highest"}}) {
            if (!lines.next() || lines.cells().size() != 2)
                throw InputError("{}: a Surfer grid's header needs two numbers here", lines.where());
            values_[first] = {std::string(lines.cells()[0])};
            values_[second] = {std::string(lines.cells()[1])};
        }
    }

    [[nodiscard]] bool has(const std::string& key) const { return values_.contains(key); }

    // GRASS writes degrees as 37:45:30N.
    [[nodiscard]] double number(const std::string& key, std::size_t index = 0) const {
        if (!has(key)) throw InputError("{} has no {} in its header", name_, key);
        std::string text = lower_case(values_.at(key)[index]);
        const double sign = text.ends_with('s') || text.ends_with('w') ? -1 : 1;
        if (text.find_last_of("nsew") == text.size() - 1) text.pop_back();
        double value = 0;
        double unit = 1;
        for (const std::string_view part : split(text, ':')) {
            value += std::exchange(unit, unit / 60) * (text.starts_with('-') && value != 0 ? -1 : 1) *
                     grid_value(part).value_or(no_data);
        }
        if (std::isnan(value))
            throw InputError(R"({}: {} in its header is "{}", which is not a number)", name_, key,
                             decode_text(values_.at(key)[index]));
        return sign * value;
    }

    [[nodiscard]] int count(const std::string& key) const {
        const double value = number(key);
        if (value < 1 || value > 1e7 || value != std::floor(value))
            throw InputError("{}: {} in its header is {:g}, which is no number of cells", name_, key, value);
        return static_cast<int>(value);
    }

    std::string name_;
    std::map<std::string, std::vector<std::string>> values_;
};

void check_size(const GridHeader& header, const std::string& name, std::int64_t count,
                std::int64_t first_length, bool lines_are_alike) {
    const std::int64_t columns = header.columns();
    const std::int64_t rows = header.rows();
    if (count != columns * rows) {
        throw InputError(
            "{} has {} values, {} in its first line, but its header gives {} columns (ncols) and {} rows "
            "(nrows), which make {}",
            name, count, first_length, columns, rows, columns * rows);
    }
    if (lines_are_alike && first_length == rows && columns % rows != 0 && !header.is_surfer())
        throw InputError("{} has {} lines of {} values, so ncols and nrows in its header seem to be swapped",
                         name, columns, rows);
}

void load_text_grid(const std::filesystem::path& path, const std::string& name, GDALDatasetH raster) {
    TextLines lines(path, name);
    const GridHeader header(lines, name);
    const std::string null_text = header.null_text();
    const float null_value = single(std::clamp(grid_value(null_text).value_or(no_data), -3e38, 3e38));
    const double multiplier = header.multiplier();
    const std::int64_t columns = header.columns();
    const std::int64_t rows = header.rows();
    std::vector<float> row(columns);
    std::int64_t count = 0;
    const std::int64_t first_length = std::ssize(lines.cells());
    bool lines_are_alike = true;
    do {
        if (count == columns * rows && !grid_value(lines.cells()[0])) break;  // notes may follow the values
        lines_are_alike = lines_are_alike && std::ssize(lines.cells()) == first_length;
        for (const std::string_view cell : lines.cells()) {
            const double value = cell == null_text ? no_data : std::clamp(lines.value(cell), -3e38, 3e38);
            row[count % columns] =
                single(value) == null_value ? no_data : single(std::clamp(multiplier * value, -3e38, 3e38));
            if (++count % columns != 0 || count > columns * rows) continue;
            const std::int64_t place = header.is_surfer() ? rows - count / columns : count / columns - 1;
            if (GDALRasterIO(GDALGetRasterBand(raster, 1), GF_Write, 0, static_cast<int>(place),
                             header.columns(), 1, row.data(), header.columns(), 1, GDT_Float32, 0,
                             0) != CE_None)
                throw Failure("cannot hold {}: {}", name, last_error());
        }
    } while (lines.next());
    check_size(header, name, count, first_length, lines_are_alike);
}

void read_projection_beside(std::filesystem::path path, GDALDatasetH raster) {
    for (const char* const ending : {".prj", ".PRJ"}) {
        constexpr std::array<const char*, 2> quietly = {"EMIT_ERROR_IF_CANNOT_OPEN_FILE=NO", nullptr};
        CPLStringList lines(CSLLoad2(path.replace_extension(ending).c_str(), 1000, -1, quietly.data()));
        const Crs crs(OSRNewSpatialReference(nullptr));
        if (lines.empty()) continue;
        std::string text;
        for (int i = 0; i < lines.size(); ++i) text += lines[i];
        const bool is_esri = OSRImportFromESRI(crs.get(), lines.List()) == OGRERR_NONE;
        GDALSetSpatialRef(raster, is_esri ? crs.get() : parse_crs(decode_text(text)).get());
    }
}

}  // namespace

bool is_text_grid(const std::filesystem::path& path) {
    const std::unique_ptr<VSILFILE, decltype(&VSIFCloseL)> file(VSIFOpenL(path.c_str(), "rb"), VSIFCloseL);
    std::string head(2048, '\0');
    head.resize(file ? VSIFReadL(head.data(), 1, head.size(), file.get()) : 0);
    if (head.find('\0') != std::string::npos) return false;
    head = decode_text(head);
    if (head.starts_with(surfer_mark)) return true;
    std::ranges::replace_if(
        head, [](char letter) { return std::string_view("\t,;\"").find(letter) != std::string_view::npos; },
        ' ');
    int sizes = 0;
    for (const std::string_view line : split(head, '\n')) {
        std::vector<std::string_view> cells = split(line, ' ');
        std::erase(cells, "");
        const std::string key = header_line(cells).first;
        sizes += key == "ncols" || key == "nrows" ? 1 : 0;
    }
    return sizes >= 2;
}

LazyRaster open_text_grid(const std::filesystem::path& path, const std::string& name) {
    TextLines lines(path, name);
    const GridHeader header(lines, name);
    LazyRaster grid{make_raster(header.columns(), header.rows(), header.transform(), name)};
    read_projection_beside(path, grid.dataset.get());
    grid.load = [path, name, raster = grid.dataset.get()] { load_text_grid(path, name, raster); };
    return grid;
}

}  // namespace scoria::gdal
