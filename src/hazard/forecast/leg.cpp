#include "hazard/forecast/leg.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "world/regions.hpp"
#include "world/world.hpp"

namespace scoria {
namespace {

constexpr const char* terrain_entry = "terrain_of_the_member";  // on the state's tiles
constexpr double inherited_reach = 2.5;                         // cells

// All that an heir takes over. When the eruption will end is still its own guess.
Quantiles quantiles_of(const Scenario& scenario) {
    Quantiles quantiles;
    for (const DrawnValue& draw : scenario.draws) {
        if (!draw.key.starts_with("duration")) quantiles[draw.key] = draw.quantile;
    }
    const QuantileOf own = scenario.quantiles();
    for (std::size_t i = 0; i < scenario.vents.size(); ++i) {
        for (const char* const draw : {"place", "east", "north"}) {
            const std::string key = fmt::format("vent.{}.{}", i, draw);
            if (scenario.vents[i].moves()) quantiles[key] = own(key);
        }
    }
    return quantiles;
}

// An heir has its parent's ground under the lava that it keeps, since that ground led the lava the right way.
// Elsewhere it has its own error, or all would meet the same ground ahead.
Raster inherit_ground(Raster own, State& state, std::span<const ReachedCell> cells,
                      const std::vector<bool>& bare) {
    const Grid& grid = own.grid;
    std::vector<bool> kept(grid.size());
    for (const ReachedCell& reached : cells) kept[reached.cell] = !bare[reached.cell];
    const Raster away = distances(grid, kept, false);
    const std::vector<float> parents = std::move(state.pools.at(terrain_entry));
    state.pools.erase(terrain_entry);
    std::vector<float>& bedrock = state.layers.at("bedrock");
    for (std::size_t i = 0; i < parents.size(); ++i) {
        const auto [column, row] = state.tiles.at(i / tile_cells).cell(static_cast<int>(i % tile_cells));
        if (!own.has_data(column, row)) continue;
        const double beyond = std::max(away.at(column, row) - 1.0, 0.0) / inherited_reach;
        const float change = single(-std::expm1(-beyond * beyond) * (own.at(column, row) - parents[i]));
        own.at(column, row) = parents[i] + change;
        bedrock.at(i) += change;
    }
    return own;
}

// A vent that has erupted cannot be where the map shows bare ground. It moves no farther than `nearest`.
void move_into_the_flow(Vent& vent, double nearest, const Observation& seen, const Grid& grid) {
    const CellIndex own = grid.cell_at(vent.middle());
    if (vent.path.size() > 1 || vent.opening() >= seen.time || !seen.bare[grid.index(own.column, own.row)])
        return;
    const Point drawn = vent.path[0];
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
        if (!seen.lava[cell] || distance(drawn, grid.centre_of(cell)) >= nearest) continue;
        vent.path[0] = grid.centre_of(cell);
        nearest = distance(drawn, vent.path[0]);
    }
}

}  // namespace

std::string LegPlan::encoded() const {
    nlohmann::json all = nlohmann::json::array();
    for (const Heir& heir : heirs) all.push_back({heir.parent, heir.quantiles});
    return nlohmann::json{index, identity, from_stage, all}.dump();
}

LegPlan LegPlan::decoded(std::string_view text) {
    const nlohmann::json parts = nlohmann::json::parse(text);
    LegPlan plan{parts.at(0), parts.at(1), parts.at(2)};
    for (const nlohmann::json& heir : parts.at(3)) plan.heirs.push_back({heir.at(0), heir.at(1)});
    return plan;
}

std::string stage_name(const std::string& stage, std::int64_t number) {
    return fmt::format("stages/{}_{:06}.cbor", stage, number);
}

Leg::Leg(const Family& family, std::span<const Observation> observations, LegPlan plan,
         std::filesystem::path folder)
    : MemberSource(family), observations_(observations), plan_(std::move(plan)), folder_(std::move(folder)) {
    const Setup& setup = family.median().setup;
    if (plan_.index > 0) last_seen_.emplace(observations[plan_.index - 1], setup.terrain->grid, setup.vents);
    if (plan_.index > 1)
        reach_before_ =
            Comparison(observations[plan_.index - 2], setup.terrain->grid, setup.vents).observed_size().reach;
}

Scenario Leg::drawn(std::int64_t number) const {
    Scenario scenario = family().member(number, last_seen_ ? plan_.heirs.at(number).quantiles : Quantiles());
    scenario.known_until = is_last() ? time_after(plan_.index) : infinity;
    return scenario;
}

Simulation Leg::begin(Variant& variant, Member& member, const Backend& backend) const {
    member.identity = plan_.identity;
    member.quantiles = quantiles_of(variant.scenario);
    variant.scenario.duration = is_last() ? std::max(variant.scenario.duration, time_after(plan_.index))
                                          : time_after(plan_.index + 1);
    if (!last_seen_) return simulation_at(variant.start, variant.setup, backend);

    for (std::size_t i = 0; i < variant.setup.vents.size(); ++i) {
        const VentSettings& given = variant.scenario.vents[i];
        move_into_the_flow(variant.setup.vents[i],
                           given.is_drawn() ? infinity : 5 * given.position_error.value_or(0),
                           last_seen_->observation(), last_seen_->grid());
    }
    note_inputs(variant, member);
    const std::int64_t number = plan_.heirs.at(member.number).parent;
    const std::filesystem::path file = folder_ / stage_name(plan_.from_stage, number);
    std::optional<Member> parent = member_in_file(file, number);
    if (!parent)
        throw Failure("{} has gone or is damaged; every rank must be able to read the folder", file.string());
    State state = checkpoint_in(std::move(parent->checkpoint), file).state;
    const Redrawing redrawing =
        last_seen_->redrawing_of(parent->cells, time_after(plan_.index - 1), reach_before_);
    variant.setup.terrain = std::make_shared<const Raster>(
        inherit_ground(*variant.setup.terrain, state, parent->cells, redrawing.bare));
    Simulation simulation(variant.setup, backend, state);
    simulation.redraw(redrawing);
    return simulation;
}

void Leg::end(const Simulation& simulation, Member& member) const {
    if (is_last()) return;
    const Raster& terrain = *simulation.setup().terrain;
    Checkpoint checkpoint{
        simulation.state(), {{"stage", plan_.identity}}, {}, std::string(simulation.backend().name())};
    checkpoint.state.before_cut.reset();
    std::vector<float>& heights = checkpoint.state.pools[terrain_entry];
    for (const TileIndex tile : checkpoint.state.tiles) {
        for (int i = 0; i < tile_cells; ++i) {
            const auto [column, row] = tile.cell(i);
            heights.push_back(terrain.has_data(column, row) ? terrain.at(column, row) : 0);
        }
    }
    member.checkpoint = checkpoint_bytes(checkpoint, terrain.grid);
}

}  // namespace scoria
