#include "io/map/overlay.hpp"

#include <png.h>

#include "core/error.hpp"

namespace scoria {

Overlay::Overlay(const Grid& grid, std::span<const std::uint32_t> cells, std::span<const Colour> palette)
    : grid_(grid), box_{0, 0, grid.columns, grid.rows}, palette_(4) {
    if (!cells.empty()) {
        const auto [west, east] =
            std::ranges::minmax(cells, {}, [&grid](std::uint32_t cell) { return grid.cell_of(cell).column; });
        const auto [north, south] = std::ranges::minmax(cells);
        const CellIndex first{grid.cell_of(west).column, grid.cell_of(north).row};
        box_ = {first.column, first.row, grid.cell_of(east).column - first.column + 1,
                grid.cell_of(south).row - first.row + 1};
    }
    pixels_.resize(static_cast<std::size_t>(box_.width) * box_.height);
    for (const Colour colour : palette) {
        for (const float channel : {colour.red, colour.green, colour.blue, 1.0F})
            palette_.push_back(std::lround(255 * channel));
    }
}

void Overlay::set(std::uint32_t cell, std::size_t colour) {
    const auto [column, row] = grid_.cell_of(cell);
    pixels_.at(static_cast<std::size_t>(row - box_.top) * box_.width + column - box_.left) = colour + 1;
}

Point Overlay::north_west() const {
    return {grid_.west + box_.left * grid_.cell_size, grid_.north - box_.top * grid_.cell_size};
}

Point Overlay::south_east() const {
    return {grid_.west + box_.right() * grid_.cell_size, grid_.north - box_.bottom() * grid_.cell_size};
}

std::string Overlay::png() const {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = box_.width;
    image.height = box_.height;
    image.format = PNG_FORMAT_RGBA_COLORMAP;
    image.colormap_entries = palette_.size() / 4;
    png_alloc_size_t size = 2 * (pixels_.size() + box_.height) + 4096;
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0, palette_.data()) == 0)
        throw Failure("cannot encode a PNG: {}", static_cast<const char*>(image.message));
    bytes.resize(size);
    return bytes;
}

}  // namespace scoria
