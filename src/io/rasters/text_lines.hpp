#pragma once

#include <cpl_vsi.h>

#include <optional>

#include "io/gdal_support.hpp"

namespace scoria::gdal {

/// A text file of numbers of any size, line by line. It may lie in an archive.
class TextLines {
public:
    /// `name` is how errors call it. Throws InputError.
    TextLines(const std::filesystem::path& path, std::string name);

    /// Reads the next line that is neither empty nor a comment. False at the end.
    bool next();

    /// Its cells, which spaces, tabs, semicolons or commas separate. A lone comma before digits stays in its
    /// cell.
    [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    /// As "the DEM dem.asc, line 7".
    [[nodiscard]] std::string where() const;
    /// A cell as grid_value() reads it. Throws InputError if it is no such value.
    [[nodiscard]] double value(std::string_view cell) const;

private:
    void add_cells(std::string_view run);

    std::unique_ptr<VSILFILE, decltype(&VSIFCloseL)> file_;
    std::string name_;
    std::string text_;
    std::vector<std::string_view> cells_;
    std::int64_t line_ = 0;
};

/// A number, also with a decimal comma or Fortran's D exponent, or NaN for a word such as *, NA or null.
std::optional<double> grid_value(std::string_view cell);

}  // namespace scoria::gdal
