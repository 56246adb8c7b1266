#include "simulation/measures.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "core/units.hpp"
#include "simulation/fields.hpp"
#include "simulation/systems.hpp"
#include "world/layer_rasters.hpp"
#include "world/particles/columns.hpp"

namespace scoria {

namespace {

using TileLayer = std::span<const float, tile_cells>;

TileLayer of_tile(const std::vector<float>& values, std::size_t tile) {
    return std::span(values).subspan(tile * tile_cells).first<tile_cells>();
}

// Column by column, so that it vectorises.
double sum_of(TileLayer values) {
    static constexpr std::array<std::byte, sizeof(TileValues)> zeros{};
    if (std::memcmp(std::as_bytes(values).data(), zeros.data(), zeros.size()) == 0) return 0;
    std::array<double, tile_side> columns{};
    for (int row = 0; row < tile_cells; row += tile_side) {
        for (int column = 0; column < tile_side; ++column) columns[column] += values[row + column];
    }
    return std::accumulate(columns.begin(), columns.end(), 0.0);
}

// The layers that the measures need, as they were when it was made.
class Snapshot {
public:
    explicit Snapshot(const World& world)
        : tiles_(world.pool.tiles().begin(), world.pool.tiles().end()),
          terrain_(world.terrain),
          liquid_(world.pool.download(layer_liquid)),
          core_(world.pool.download(layer_core)),
          solid_(world.pool.download(layer_solid)),
          particles_(in_pool_order(world.pool, particle_columns(world).depth)) {
        if (!world.vents.empty()) origin_ = world.vents.front().middle();
        if (!world.sea_level) return;
        sea_level_ = *world.sea_level;
        hollows_ = world.hollows;
        bedrock_ = world.pool.download(layer_bedrock);
        cavity_ = world.pool.download(layer_cavity);
    }

    void add_to(Measures& measures) const {
        // The last tiles are usually the farthest, and then few others need a look for the run-out.
        for (std::size_t tile = tiles_.size(); tile-- > 0;) {
            add_lava(tile, measures);
            if (bedrock_) measures.new_land += new_land(tile);
        }
    }

private:
    void add_lava(std::size_t tile, Measures& measures) const {
        const TileLayer liquid = of_tile(liquid_->values(), tile);
        const TileLayer core = of_tile(core_->values(), tile);
        const TileLayer solid = of_tile(solid_->values(), tile);
        const TileLayer particles = of_tile(particles_, tile);
        TileValues thickness{};
        int covered = 0;
        int thicker = 0;
        const float thickest = single(measures.max_thickness);
        for (int i = 0; i < tile_cells; ++i) {
            thickness[i] = liquid[i] + core[i] + solid[i] + particles[i];
            covered += thickness[i] > footprint_thickness ? 1 : 0;
            thicker += thickness[i] > thickest ? 1 : 0;
        }
        const double area = terrain_->grid.cell_area();
        measures.liquid += (sum_of(liquid) + sum_of(core)) * area;
        measures.solid += sum_of(solid) * area;
        measures.area += covered * area;
        if (thicker > 0) measures.max_thickness = std::ranges::max(thickness);
        if (covered == 0 || !origin_) return;
        const auto distance_of = [&, origin = *origin_](int i) {
            const CellIndex cell = tiles_[tile].cell(i);
            return distance(origin, terrain_->grid.centre(cell.column, cell.row));
        };
        if (distance_of(0) + 1.5 * tile_side * terrain_->grid.cell_size < measures.runout) return;
        for (int i = 0; i < tile_cells; ++i) {
            if (thickness[i] > footprint_thickness)
                measures.runout = std::max(measures.runout, distance_of(i));
        }
    }

    [[nodiscard]] double new_land(std::size_t tile) const {
        const TileLayer bedrock = of_tile(bedrock_->values(), tile);
        const TileLayer liquid = of_tile(liquid_->values(), tile);
        const TileLayer cavity = of_tile(cavity_->values(), tile);
        const TileLayer solid = of_tile(solid_->values(), tile);
        const TileLayer particles = of_tile(particles_, tile);
        const Grid& grid = terrain_->grid;
        double area = 0;
        for (int i = 0; i < tile_cells; ++i) {
            const auto [column, row] = tiles_[tile].cell(i);
            if (grid.contains(column, row) && terrain_->at(column, row) < sea_level_ &&
                bedrock[i] + (liquid[i] + cavity[i] + solid[i]) + particles[i] >= sea_level_ &&
                !std::ranges::binary_search(hollows_, grid.index(column, row)))
                area += grid.cell_area();
        }
        return area;
    }

    std::vector<TileIndex> tiles_;
    std::shared_ptr<const Raster> terrain_;
    std::shared_ptr<Download> liquid_;
    std::shared_ptr<Download> core_;
    std::shared_ptr<Download> solid_;
    std::vector<float> particles_;
    std::optional<Point> origin_;
    double sea_level_ = 0;
    std::vector<std::uint32_t> hollows_;
    std::shared_ptr<Download> bedrock_;  // and the next, only if there is a sea
    std::shared_ptr<Download> cavity_;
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
