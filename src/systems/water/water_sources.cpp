#include "systems/water/water_sources.hpp"

#include "core/error.hpp"
#include "world/vent.hpp"

namespace scoria {

void add_spring(const Spring& spring, const Raster& terrain, std::map<TileIndex, TileValues>& tiles) {
    try {
        for (const VentShare& part : vent_shares({{spring.position}, {}, spring.radius}, terrain)) {
            tiles[TileIndex::of(part.cell)].at(TileIndex::within(part.cell)) +=
                single(spring.rate * part.share / terrain.grid.cell_area());
        }
    } catch (const InputError& error) {
        throw InputError("spring {} at {}", spring.number, error.what());
    }
}

}  // namespace scoria
