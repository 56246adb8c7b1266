#include "io/rasters/text_lines.hpp"

#include <cpl_conv.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "scenario/text_file.hpp"

namespace scoria::gdal {

TextLines::TextLines(const std::filesystem::path& path, std::string name)
    : file_(VSIFOpenL(path.c_str(), "rb"), VSIFCloseL), name_(std::move(name)) {
    if (!file_) throw InputError("{} cannot be read; check its permissions", name_);
}

bool TextLines::next() {
    constexpr std::string_view gaps = " \t;\"\x1a";
    cells_.clear();
    while (cells_.empty()) {
        const char* const line = CPLReadLineL(file_.get());
        if (line == nullptr) return false;
        text_ = ++line_ == 1 ? decode_text(line) : line;  // for a byte-order mark
        const std::string_view text = text_;
        for (std::size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
            const std::size_t end = text.find_first_of(gaps, start);
            add_cells(text.substr(start, end - start));
            start = text.find_first_not_of(gaps, end);
        }
        if (!cells_.empty() && cells_[0].starts_with('#') && !grid_value(cells_[0])) cells_.clear();
    }
    return true;
}

void TextLines::add_cells(std::string_view run) {
    const std::size_t comma = run.find(',');
    if (comma == std::string_view::npos || (comma + 1 < run.size() && grid_value(run)))
        return cells_.push_back(run);
    for (const std::string_view cell : split(run, ',')) {
        if (!cell.empty()) cells_.push_back(cell);
    }
}

std::string TextLines::where() const {
    return fmt::format("{}, line {}", name_, line_);
}

double TextLines::value(std::string_view cell) const {
    const std::optional<double> number = grid_value(cell);
    if (!number) throw InputError(R"({}: "{}" is not a number)", where(), decode_text(cell.substr(0, 40)));
    return *number;
}

std::optional<double> grid_value(std::string_view cell) {
    if (const std::optional<double> number = parse_number(cell)) return number;
    std::string text = lower_case(cell);
    if (text.starts_with('-') && text.size() > 1 && !parse_number(text.substr(1, 1))) text.erase(0, 1);
    constexpr std::array null_words = {"nan",    "na",  "n/a",      "#n/a",    "null",    "none",
                                       "nodata", "inf", "nan(ind)", "1.#qnan", "-1.#ind", "1.#ind"};
    if (std::ranges::count(null_words, text) > 0 ||
        (!text.empty() && text.find_first_not_of('*') == std::string::npos))
        return no_data;
    text = lower_case(cell);
    std::ranges::replace(text, 'd', 'e');
    std::ranges::replace(text, ',', '.');
    return parse_number(text);
}

}  // namespace scoria::gdal
