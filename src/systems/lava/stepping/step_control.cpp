#include "systems/lava/stepping/step_control.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/units.hpp"

namespace scoria {
namespace {

using step_limits::usual_steps;

constexpr double largest_fill = 0.5;    // what a vent may add in a step, as a share of the lava around it
constexpr double settled_fill = 2;      // the same in an old flow, which a pile at its vent hardly changes
constexpr double thinnest_fill = 0.01;  // that lava counts as at least this many cell sizes thick
constexpr double first_step = 1e-4;     // s
constexpr double shortest_step = 1e-7;  // s; needing less means that the run has blown up
constexpr int longest_in_eights = highest_step_ratio / usual_steps;
constexpr float wake_reach = 4;         // cells; lava moves at most 0.24 of a cell in a step
constexpr double most_delayed = 0.015;  // share of the liquid that slowing may hold up
constexpr double resolving_cell = 5;    // m; finer cells show levees, which slowed lava would overtop

TileIndex tile_at(const std::vector<double>& values, std::size_t first) {
    return {static_cast<std::int32_t>(values[first]), static_cast<std::int32_t>(values[first + 1])};
}

}  // namespace

MacroStep MacroStep::cut_at(double time) const {
    return {start, time, std::max(1, static_cast<int>(std::ceil((time - start) / step()))), longest_step};
}

void StepControl::configure(double cell_size, double scale, bool slowing) {
    const double coarseness = std::min(cell_size / resolving_cell, 1.0);
    rules_ = {cell_size, scale, slowing ? scale * most_delayed * std::pow(coarseness, 3) : 0};
}

MacroStep StepControl::plan(const Clock& clock, double tick_length, const LavaSupply& supply,
                            double horizon) const {
    horizon = std::min(horizon, clock.tick_start + tick_length);
    double longest = rules_.scale * tick_length;
    for (const auto& [tile, rate] : supply.filling_rates(clock.time, horizon)) {
        const auto found = std::ranges::lower_bound(wet_, tile, std::less(), &WetTile::tile);
        const double thickness = found != wet_.end() && found->tile == tile ? found->thickness : 0;
        const double filling = rules_.scale * std::max(thickness, thinnest_fill * rules_.cell_size) / rate;
        longest = std::min(longest, std::clamp(pace_.span / highest_step_ratio, largest_fill * filling,
                                               settled_fill * filling));
    }
    const double step = std::min(pace_.step, longest);
    // Equal steps to the horizon, so that no sliver of a step is left before it.
    const double remaining = std::ceil((horizon - clock.time) / step);
    // Whole eights suit the step ratios, and the macro steps that are left share them evenly.
    const double most = std::clamp<double>(std::floor(pace_.span / step / usual_steps), 1, longest_in_eights);
    const double eights = std::ceil(remaining / usual_steps);
    const double steps = usual_steps * std::ceil(eights / std::max(std::ceil(eights / most), 1.0));
    const double end = remaining <= steps ? horizon : clock.time + steps * (horizon - clock.time) / remaining;
    const MacroStep macro_step{clock.time, end, std::max(1, static_cast<int>(std::min(remaining, steps))),
                               longest};
    const double change = supply.next_change(clock.time);
    return change < macro_step.end ? macro_step.cut_at(change) : macro_step;
}

void StepControl::wake_around(TileIndex tile) {
    for (int i = 0; i < 9; ++i) awake_.push_back({tile.row + i / 3 - 1, tile.column + i % 3 - 1});
    hurried_.push_back(tile);
    tidy(awake_);
}

void StepControl::restart() {
    pace_ = {step_limits::unlimited, first_step, 0};
    for (WetTile& wet : wet_) wet.step_ratio = 1;
}

void StepControl::learn(const StepOutcome& outcome, double time) {
    if (outcome.pace.step < shortest_step * rules_.scale) {
        throw Failure("at {:g} s the lava needs steps under {:g} s; use larger cells or a wider vent", time,
                      shortest_step);
    }
    pace_ = outcome.pace;
    wet_ = outcome.wet;
    hurried_.clear();
    awake_.clear();
    for (const WetTile& wet : wet_) wake_within(wake_reach, wet.tile, wet.reaches, awake_);
    tidy(awake_);
}

void StepControl::save(State& state) const {
    state.memory["lava_step"] = {pace_.step};
    state.memory["lava_pace"] = {pace_.wave, pace_.span};
    state.keep_tiles("lava_awake_tiles", awake_);
    std::vector<double>& wet = state.memory["lava_wet_tiles"];
    std::vector<double>& step_ratios = state.memory["lava_strides"];
    for (const WetTile& one : wet_) {
        wet.insert(wet.end(), {1.0 * one.tile.row, 1.0 * one.tile.column, one.thickness});
        step_ratios.push_back(one.step_ratio);
    }
    state.keep_tiles("lava_hurried_tiles", hurried_);
}

void StepControl::restore(const State& state) {
    // An earlier release did not save these.
    const std::vector<double> pace =
        state.has("lava_pace") ? state.recall("lava_pace", 2, 2) : std::vector{step_limits::unlimited, 0.0};
    pace_ = {pace[0], state.recall("lava_step", 1, 1)[0], pace[1]};
    awake_ = state.recall_tiles("lava_awake_tiles");
    wet_.clear();
    hurried_.clear();
    const std::vector<double>& wet = state.recall("lava_wet_tiles", 3);
    for (std::size_t i = 0; i < wet.size(); i += 3) wet_.push_back({tile_at(wet, i), wet[i + 2], 1});
    if (!state.has("lava_strides")) return;  // format 5 may lack them, and then every ratio is 1
    const std::vector<double>& step_ratios = state.recall("lava_strides", 1, wet_.size());
    for (std::size_t i = 0; i < wet_.size(); ++i) wet_[i].step_ratio = saved_step_ratio(step_ratios[i]);
    hurried_ = state.recall_tiles("lava_hurried_tiles");
}

}  // namespace scoria
