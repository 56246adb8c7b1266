#include "systems/lava/lava_supply.hpp"

#include <algorithm>

#include "core/constants.hpp"

namespace scoria {

LavaSupply::LavaSupply(const std::vector<Vent>& vents, const Raster& terrain)
    : cell_area_(terrain.grid.cell_area()) {
    for (const Vent& vent : vents) sources_.push_back({vent.rate, vent_shares(vent, terrain)});
}

double LavaSupply::next_change(double time) const {
    double next = infinity;
    for (const Source& source : sources_) next = std::min(next, source.rate.next_change(time));
    return next;
}

// Shares out an amount from each vent among its cells, for each unit of their area.
template <class Amount>
std::map<TileIndex, TileValues> LavaSupply::spread(const Amount& amount_of) const {
    std::map<TileIndex, TileValues> tiles;
    for (const Source& source : sources_) {
        const double amount = amount_of(source.rate) / cell_area_;
        if (amount <= 0) continue;
        for (const VentShare& part : source.shares) {
            tiles[TileIndex::of(part.cell)].at(TileIndex::within(part.cell)) +=
                static_cast<float>(amount * part.share);
        }
    }
    return tiles;
}

std::map<TileIndex, double> LavaSupply::filling_rates(double from, double to) const {
    std::map<TileIndex, double> rates;
    const auto peak = [&](const RateCurve& rate) { return rate.peak_of_trend(from, to); };
    for (const auto& [tile, values] : spread(peak)) {
        rates[tile] = std::ranges::max(values);
    }
    return rates;
}

LavaSupply::Delivery LavaSupply::delivery(double from, double to, int steps) const {
    Delivery delivery{0, spread([&](const RateCurve& rate) { return rate.volume(from, to) / steps; })};
    for (const Source& source : sources_) delivery.volume += source.rate.volume(from, to);
    return delivery;
}

}  // namespace scoria
