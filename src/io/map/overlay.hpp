#pragma once

#include <vector>

#include "io/map/canvas.hpp"

namespace scoria {

/// A picture of part of a grid, with one pixel for each cell. It is clear until its cells are set.
class Overlay {
public:
    /// It just holds `cells`, or the whole grid if there are none.
    Overlay(const Grid& grid, std::span<const std::uint32_t> cells, std::span<const Colour> palette);

    void set(std::uint32_t cell, std::size_t colour);

    [[nodiscard]] Point north_west() const;
    [[nodiscard]] Point south_east() const;
    [[nodiscard]] std::string png() const;

private:
    const Grid& grid_;
    Box box_;
    std::vector<std::uint8_t> palette_;  // red, green, blue and alpha; the first is clear
    std::vector<std::uint8_t> pixels_;
};

}  // namespace scoria
