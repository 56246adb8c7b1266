#include "systems/lava/stepping/step_outcome.hpp"

#include "core/units.hpp"

namespace scoria {

int saved_step_ratio(double number) {
    int step_ratio = 1;
    while (step_ratio < highest_step_ratio && step_ratio < number) step_ratio *= 2;
    return step_ratio;
}

const StepOutcome& StartedStep::outcome() {
    if (!outcome_) {
        outcome_ = wait_();
        wait_ = nullptr;
    }
    return *outcome_;
}

void StartedStep::save(State& state) {
    const StepOutcome& known = outcome();
    state.memory["lava_next_pace"] = {known.pace.wave, known.pace.step, known.pace.span};
    state.memory["lava_last_totals"].assign(known.all.begin(), known.all.end());
    state.keep_tiles("lava_last_tiles", tiles);
    std::vector<TileIndex> wet;
    std::vector<double>& figures = state.memory["lava_next_wet_figures"];
    for (const WetTile& tile : known.wet) {
        wet.push_back(tile.tile);
        figures.insert(figures.end(), {tile.thickness, 1.0 * tile.step_ratio});
        figures.insert(figures.end(), tile.reaches.begin(), tile.reaches.end());
    }
    state.keep_tiles("lava_next_wet_tiles", wet);
}

std::shared_ptr<StartedStep> StartedStep::saved_in(const State& state) {
    constexpr std::size_t width = 6;
    if (!state.has("lava_next_pace")) return nullptr;
    const std::vector<double>& pace = state.recall("lava_next_pace", 3, 3);
    StepOutcome known{{pace[0], pace[1], pace[2]}};
    std::copy_n(state.recall("lava_last_totals", report_size, report_size).begin(), report_size,
                known.all.begin());
    const std::vector<TileIndex> wet = state.recall_tiles("lava_next_wet_tiles");
    std::span<const double> figures = state.recall("lava_next_wet_figures", width, width * wet.size());
    for (const TileIndex tile : wet) {
        known.wet.push_back({tile, figures[0], saved_step_ratio(figures[1])});
        std::ranges::transform(figures.subspan(2, 4), known.wet.back().reaches.begin(), single);
        figures = figures.subspan(width);
    }
    std::shared_ptr<StartedStep> step =
        std::make_shared<StartedStep>(state.recall_tiles("lava_last_tiles"), std::move(known));
    step->is_booked = true;
    return step;
}

}  // namespace scoria
