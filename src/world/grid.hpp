// Places on a map, the grid of cells over it, and rasters on that grid.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace scoria {

/// Map coordinates in metres: x east, y north.
struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(const Point&, const Point&) = default;
};

inline double distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

inline Point between(Point from, Point to, double fraction) {
    return {from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

inline double distance_to_segment(Point point, Point from, Point to) {
    const double length = distance(from, to);
    if (length == 0) return distance(point, from);
    const double along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    return distance(point, between(from, to, std::clamp(along / (length * length), 0.0, 1.0)));
}

/// The points whose x and y are given in turn.
inline std::vector<Point> points_of(const std::vector<double>& coordinates) {
    std::vector<Point> points;
    for (std::size_t i = 0; i + 1 < coordinates.size(); i += 2)
        points.push_back({coordinates[i], coordinates[i + 1]});
    return points;
}

/// The x and y of each point in turn.
inline std::vector<double> coordinates_of(const std::vector<Point>& points) {
    std::vector<double> coordinates;
    for (const Point point : points) coordinates.insert(coordinates.end(), {point.x, point.y});
    return coordinates;
}

struct CellIndex {
    int column = 0;
    int row = 0;
};

/// Layers are stored in square tiles of cells. A row fills one AVX-512 vector, and a tile one work group.
inline constexpr int tile_side = 16;
inline constexpr int tile_cells = tile_side * tile_side;

/// Tile (0, 0) starts at cell (0, 0). A ring of tiles from -1 surrounds the grid, so that lava can leave it.
struct TileIndex {
    std::int32_t row = 0;
    std::int32_t column = 0;

    /// The grid cell of the tile's `i`th value; it may be off the grid.
    [[nodiscard]] CellIndex cell(int i) const {
        return {column * tile_side + i % tile_side, row * tile_side + i / tile_side};
    }
    [[nodiscard]] static TileIndex of(CellIndex cell) {
        return {cell.row / tile_side, cell.column / tile_side};
    }
    /// Which of its tile's values a cell on the grid has.
    [[nodiscard]] static int within(CellIndex cell) {
        return cell.row % tile_side * tile_side + cell.column % tile_side;
    }

    friend bool operator==(const TileIndex&, const TileIndex&) = default;
    friend bool operator<(const TileIndex& a, const TileIndex& b) {
        return a.row != b.row ? a.row < b.row : a.column < b.column;
    }
};

/// Square cells, with row 0 in the north.
struct Grid {
    int columns = 0;
    int rows = 0;
    double cell_size = 1;  // m
    double west = 0;
    double north = 0;
    std::string crs{};        // WKT; empty for local metres
    std::string given_crs{};  // in which a scenario gives its positions, if that is another

    [[nodiscard]] double east() const { return west + columns * cell_size; }
    [[nodiscard]] double south() const { return north - rows * cell_size; }
    [[nodiscard]] double cell_area() const { return cell_size * cell_size; }
    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(columns) * rows; }
    [[nodiscard]] std::size_t index(int column, int row) const {
        return static_cast<std::size_t>(row) * columns + column;
    }
    [[nodiscard]] bool contains(int column, int row) const {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }
    [[nodiscard]] bool contains(Point point) const {
        return point.x >= west && point.x < east() && point.y > south() && point.y <= north;
    }
    [[nodiscard]] Point centre(int column, int row) const {
        return {west + (column + 0.5) * cell_size, north - (row + 0.5) * cell_size};
    }
    [[nodiscard]] CellIndex cell_of(std::size_t index) const {
        return {static_cast<int>(index % columns), static_cast<int>(index / columns)};
    }
    [[nodiscard]] Point centre_of(std::size_t index) const {
        return centre(cell_of(index).column, cell_of(index).row);
    }
    [[nodiscard]] CellIndex cell_at(Point point) const {
        return {static_cast<int>(std::floor((point.x - west) / cell_size)),
                static_cast<int>(std::floor((north - point.y) / cell_size))};
    }
};

/// One value for each cell of a grid; NaN is no-data.
struct Raster {
    Raster() = default;
    Raster(Grid shape, float fill) : grid(std::move(shape)), values(grid.size(), fill) {}

    [[nodiscard]] float at(int column, int row) const { return values[grid.index(column, row)]; }
    float& at(int column, int row) { return values[grid.index(column, row)]; }

    /// False off the grid and on no-data.
    [[nodiscard]] bool has_data(int column, int row) const {
        return grid.contains(column, row) && !std::isnan(at(column, row));
    }

    Grid grid;
    std::vector<float> values;
};

/// The raster whose value in each cell is `field(centre of the cell)`.
template <class Field>
Raster sample(const Grid& grid, const Field& field) {
    Raster raster(grid, 0);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            raster.at(column, row) = static_cast<float>(field(grid.centre(column, row)));
        }
    }
    return raster;
}

}  // namespace scoria
