#include "simulation/measures.hpp"

#include <algorithm>
#include <bit>

#include "core/units.hpp"
#include "simulation/fields.hpp"
#include "simulation/systems.hpp"
#include "simulation/tile_sums.hpp"
#include "world/layer_rasters.hpp"
#include "world/particles/columns.hpp"

namespace scoria {

namespace {

template <class Take>
void for_each_cell(TileIndex tile, const CellMask& mask, const Take& take) {
    for (int row = 0; row < tile_side; ++row) {
        for (unsigned word = mask.at(row); word != 0; word &= word - 1)
            take(tile.cell(row * tile_side + std::countr_zero(word)));
    }
}

// What the measures need of the land's tiles, as it was when this was made.
class Snapshot {
public:
    explicit Snapshot(const World& world)
        : tiles_(world.pool.tiles().begin(), world.pool.tiles().end()),
          terrain_(world.terrain),
          sums_(start_summing(world)),
          sea_level_(world.sea_level.value_or(0)),
          hollows_(world.hollows) {
        if (!world.vents.empty()) origin_ = world.vents.front().middle();
    }

    void add_to(Measures& measures) const {
        const std::vector<TileSums> sums = sums_();
        // The last tiles are usually the farthest, and then few others need a look for the run-out.
        for (std::size_t tile = tiles_.size(); tile-- > 0;) {
            add_lava(tiles_[tile], sums[tile], measures);
            measures.new_land += new_land(tiles_[tile], sums[tile].above_sea);
        }
    }

private:
    void add_lava(TileIndex tile, const TileSums& sums, Measures& measures) const {
        const Grid& grid = terrain_->grid;
        int covered = 0;
        for (const std::uint16_t row : sums.covered) covered += row == 0 ? 0 : std::popcount(row);
        measures.liquid += sums.liquid * grid.cell_area();
        measures.solid += sums.solid * grid.cell_area();
        measures.area += covered * grid.cell_area();
        measures.max_thickness = std::max<double>(measures.max_thickness, sums.thickest);
        if (covered == 0 || !origin_) return;
        const auto distance_of = [&, origin = *origin_](CellIndex cell) {
            return distance(origin, grid.centre(cell.column, cell.row));
        };
        if (distance_of(tile.cell(0)) + 1.5 * tile_side * grid.cell_size < measures.runout) return;
        for_each_cell(tile, sums.covered, [&](CellIndex cell) {
            measures.runout = std::max(measures.runout, distance_of(cell));
        });
    }

    [[nodiscard]] double new_land(TileIndex tile, const CellMask& above_sea) const {
        const Grid& grid = terrain_->grid;
        double area = 0;
        for_each_cell(tile, above_sea, [&](CellIndex cell) {
            const auto [column, row] = cell;
            if (grid.contains(column, row) && terrain_->at(column, row) < sea_level_ &&
                !std::ranges::binary_search(hollows_, grid.index(column, row)))
                area += grid.cell_area();
        });
        return area;
    }

    std::vector<TileIndex> tiles_;
    std::shared_ptr<const Raster> terrain_;
    std::function<std::vector<TileSums>()> sums_;
    std::optional<Point> origin_;
    double sea_level_;
    std::vector<std::uint32_t> hollows_;
};

// What rivers have built where the land's pool has no tiles.
double deltas_of_rivers(const World& world, double sea_level) {
    const std::vector<float> bed = world.rivers->read_all(layer_bed);
    double area = 0;
    for (std::size_t i = 0; i < bed.size(); ++i) {
        const TileIndex tile = world.rivers->tiles()[i / tile_cells];
        const auto [column, row] = tile.cell(static_cast<int>(i % tile_cells));
        if (world.pool.slot_of(tile) != TilePool::wall_slot || !world.terrain->has_data(column, row))
            continue;
        const float datum = world.terrain->at(column, row);
        if (datum < sea_level && datum + bed[i] >= sea_level &&
            !std::ranges::binary_search(world.hollows, world.grid().index(column, row)))
            area += world.grid().cell_area();
    }
    return area;
}

}  // namespace

std::function<Measures()> start_measuring(const World& world) {
    const Ledger& ledger = world.ledger;
    Measures known{.time = world.clock.time, .erupted = ledger.erupted, .left_domain = ledger.left_domain};
    known.liquid = particle_volume(world);
    if (world.sea_level && world.rivers) known.new_land = deltas_of_rivers(world, *world.sea_level);
    for (const SystemInfo* const system : all_systems()) {
        if (system->measure != nullptr) system->measure(world, known);
    }
    return [known, snapshot = Snapshot(world), placed = ledger.placed, outflow = world.unbooked_outflow] {
        Measures measures = known;
        snapshot.add_to(measures);
        if (outflow) measures.left_domain += outflow();
        const double supplied = measures.erupted + placed + measures.eroded;
        const double found = measures.liquid + measures.solid + measures.left_domain + measures.tephra +
                             measures.airborne + measures.blocks + measures.washed_away;
        if (supplied > 0) measures.balance_error = std::abs(supplied - found) / supplied;
        return measures;
    };
}

Measures measure(const World& world) {
    return start_measuring(world)();
}

}  // namespace scoria
