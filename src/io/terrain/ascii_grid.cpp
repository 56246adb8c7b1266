#include "io/terrain/ascii_grid.hpp"

#include <cpl_vsi.h>

#include <fstream>

#include "core/text.hpp"

namespace scoria {
namespace {

std::string head_of(const std::filesystem::path& path) {
    std::string head(1024, '\0');
    head.resize(std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head)).gcount());
    return head;
}

bool holds_nan(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    for (std::string line; std::getline(file, line);) {
        if ((line.find('a') != std::string::npos || line.find('A') != std::string::npos) &&
            lower_case(line).find("nan") != std::string::npos)
            return true;
    }
    return false;
}

// GDAL takes a row that starts with a letter for part of the header, and a grid with no points for integers.
std::string without_nan(std::string text) {
    text = lower_case(text);
    std::string tidy;
    std::size_t from = 0;
    for (std::size_t at = text.find("nan"); at != std::string::npos; at = text.find("nan", from)) {
        tidy.append(text, from, at - from - (at > from && text[at - 1] == '-' ? 1 : 0)) += "-99999.0";
        from = at + 3;
    }
    return tidy.append(text, from);
}

}  // namespace

gdal::Dataset open_ascii_grid(const std::filesystem::path& path) {
    const std::string bytes = head_of(path);
    const std::string head = lower_case(decode_text(bytes));
    const bool is_plain = lower_case(trimmed(bytes)).starts_with("ncols");
    if (!trimmed(head).starts_with("ncols") || (is_plain && !holds_nan(path))) return nullptr;

    std::string text = without_nan(read_text_file(path, "the DEM"));
    const gdal::MemoryFile copy("asc");
    VSIFCloseL(VSIFileFromMemBuffer(copy.name(), reinterpret_cast<GByte*>(text.data()), text.size(), FALSE));
    const gdal::Dataset tidy = gdal::open(copy.name(), GDAL_OF_RASTER);
    if (!tidy) return nullptr;
    gdal::Dataset grid(
        GDALCreateCopy(GDALGetDriverByName("MEM"), "", tidy.get(), FALSE, nullptr, nullptr, nullptr));
    const std::filesystem::path beside = std::filesystem::path(path).replace_extension("prj");
    std::error_code error;
    if (grid && std::filesystem::exists(beside, error))
        GDALSetSpatialRef(grid.get(), gdal::parse_crs(read_text_file(beside, "the coordinate system")).get());
    return grid;
}

}  // namespace scoria
