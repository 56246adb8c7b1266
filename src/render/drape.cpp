#include "render/drape.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "core/units.hpp"

namespace scoria {

Drape drape_of(const Raster& values, Legend legend, const std::function<double(double)>& along) {
    const Grid& whole = values.grid;
    std::vector<CellIndex> cells;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if (!std::isnan(values.values[i])) cells.push_back(whole.cell_of(i));
    }
    glm::ivec2 first(whole.columns, whole.rows);
    glm::ivec2 last(0);
    for (const CellIndex cell : cells) {
        first = glm::min(first, {cell.column, cell.row});
        last = glm::max(last, {cell.column, cell.row});
    }
    first = glm::min(first, last) - 1;
    const Grid grid{last.x - first.x + 2,
                    last.y - first.y + 2,
                    whole.cell_size,
                    whole.west + first.x * whole.cell_size,
                    whole.north - first.y * whole.cell_size,
                    whole.crs};
    Drape drape{Raster(grid, no_data), std::vector<float>(4 * grid.size()), std::move(legend)};
    for (const CellIndex cell : cells) {
        const std::size_t i = grid.index(cell.column - first.x, cell.row - first.y);
        drape.values.values[i] = values.at(cell.column, cell.row);
        std::ranges::copy(drape.legend.texel(along(drape.values.values[i])), &drape.texels[4 * i]);
    }
    return drape;
}

}  // namespace scoria
