#pragma once

#include <functional>
#include <optional>

#include "systems/lava/stepping/step_limits.hpp"
#include "world/state.hpp"

namespace scoria {

struct WetTile {
    TileIndex tile;
    double thickness;                // of its thickest liquid
    int step_ratio;                  // the highest that it allows
    std::array<float, 4> reaches{};  // as in world/reach.glsl
};

/// What a macro step did, and what it allows the next.
struct StepOutcome {
    step_limits::Pace pace;
    step_limits::Totals all{};
    std::vector<WetTile> wet{};  // in order
    std::int64_t steps = 0;
    std::int64_t tile_steps = 0;
};

/// A macro step that a device may still be working on.
class StartedStep {
public:
    StartedStep(std::vector<TileIndex> covered, std::function<StepOutcome()> wait)
        : tiles(std::move(covered)), wait_(std::move(wait)) {}
    /// One that is over.
    StartedStep(std::vector<TileIndex> covered, StepOutcome outcome)
        : tiles(std::move(covered)), outcome_(std::move(outcome)) {}

    /// Waits for it if need be.
    const StepOutcome& outcome();

    /// It must have been booked.
    void save(State& state);
    /// Null if the state has none. Throws InputError if it is damaged.
    static std::shared_ptr<StartedStep> saved_in(const State& state);

    std::vector<TileIndex> tiles;
    bool is_booked = false;

private:
    std::function<StepOutcome()> wait_;
    std::optional<StepOutcome> outcome_;
};

/// The nearest step ratio to a number in a state, which may be damaged.
int saved_step_ratio(double number);

}  // namespace scoria
