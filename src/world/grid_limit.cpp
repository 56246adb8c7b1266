#include "world/grid_limit.hpp"

#include "core/error.hpp"

namespace scoria {

void check_grid_size(double columns, double rows, std::string_view what, std::string_view remedy) {
    constexpr double bytes_per_cell = 20;  // the terrain, and the rasters in hand while results are written
    if (!(columns >= 2 && rows >= 2)) {
        throw InputError("{} has {:.0f} x {:.0f} cells, and needs at least 2 x 2", what, columns, rows);
    }
    if (columns * rows > most_grid_cells) {
        throw InputError(
            "{} has {:.0f} x {:.0f} cells, over the limit of {:.0f} million, and would need {:.1f} GB of "
            "memory; {}",
            what, columns, rows, most_grid_cells / 1e6, columns * rows * bytes_per_cell / 1e9, remedy);
    }
}

}  // namespace scoria
