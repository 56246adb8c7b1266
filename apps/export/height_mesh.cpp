#include "export/height_mesh.hpp"

#include <glm/geometric.hpp>

#include "world/heights.hpp"

namespace scoria {
namespace {

constexpr int most_coarse_lines = 512;
constexpr int most_fine_lines = 1536;
constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();

std::vector<int> lines_of(int count, int first_fine, int last_fine) {
    const int coarse = (count - 1) / most_coarse_lines + 1;
    const int fine = std::max(last_fine - first_fine, 0) / most_fine_lines + 1;
    std::vector<int> lines;
    for (int line = 0; line < count; ++line) {
        const bool is_fine = first_fine <= line && line <= last_fine;
        const bool is_an_edge = line == count - 1 || line == last_fine;
        if (is_an_edge || (is_fine ? (line - first_fine) % fine : line % coarse) == 0) lines.push_back(line);
    }
    return lines;
}

}  // namespace

Lattice lattice_of(const Grid& grid, std::optional<CellBox> fine) {
    const CellBox box = fine.value_or(CellBox{{-1, -1}, {-1, -1}});
    return {lines_of(grid.columns, box.first.column, box.last.column),
            lines_of(grid.rows, box.first.row, box.last.row)};
}

glm::vec3 normal_of(const Raster& heights, Point place) {
    const double step = heights.grid.cell_size;
    const auto at = [&](double east, double north) {
        return between_cells(heights.grid, {place.x + east, place.y + north},
                             [&heights](CellIndex cell) { return 1.0 * heights.at(cell.column, cell.row); });
    };
    const glm::dvec3 normal(at(-step, 0) - at(step, 0), at(0, -step) - at(0, step), 2 * step);
    return std::isnan(normal.x + normal.y) ? glm::dvec3(0, 0, 1) : glm::normalize(normal);
}

glm::vec3 eastward_on(glm::vec3 normal) {
    return glm::normalize(glm::vec3(normal.z, 0, -normal.x));
}

Mesh mesh_of(const Raster& heights, const Lattice& lattice, const std::function<bool(CellIndex)>& wanted,
             Point origin, const Grid& texels) {
    const std::size_t width = lattice.columns.size();
    const auto cell_of = [&](std::size_t point) {
        return CellIndex{lattice.columns[point % width], lattice.rows[point / width]};
    };
    Mesh mesh;
    std::vector<std::uint32_t> numbers(width * lattice.rows.size(), unused);
    const auto add_corner = [&](std::size_t point) {
        if (numbers[point] == unused) {
            const CellIndex cell = cell_of(point);
            const Point place = heights.grid.centre(cell.column, cell.row);
            numbers[point] = mesh.places.size();
            mesh.places.emplace_back(place.x - origin.x, place.y - origin.y,
                                     heights.at(cell.column, cell.row));
            mesh.normals.push_back(normal_of(heights, place));
            mesh.spots.emplace_back((place.x - texels.west) / (texels.east() - texels.west),
                                    (texels.north - place.y) / (texels.north - texels.south()));
        }
        mesh.corners.push_back(numbers[point]);
    };
    const auto has_height = [&](CellIndex cell) { return heights.has_data(cell.column, cell.row); };
    for (std::size_t point = 0; point + width < numbers.size(); ++point) {
        if (point % width == width - 1) continue;
        for (const std::array<std::size_t, 3>& triangle :
             {std::array{point, point + width, point + 1},
              std::array{point + 1, point + width, point + width + 1}}) {
            if (std::ranges::all_of(triangle, has_height, cell_of) &&
                std::ranges::any_of(triangle, wanted, cell_of))
                std::ranges::for_each(triangle, add_corner);
        }
    }
    return mesh;
}

}  // namespace scoria
