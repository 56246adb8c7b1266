#include "render/drape.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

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
    std::vector<float> texels(4 * grid.size());
    for (const CellIndex cell : cells)
        std::ranges::copy(legend.texel(along(values.at(cell.column, cell.row))),
                          &texels[4 * grid.index(cell.column - first.x, cell.row - first.y)]);
    return {grid, std::move(texels), std::move(legend)};
}

}  // namespace scoria
