#pragma once

#include "systems/lava/stepping/step_control.hpp"

namespace scoria {

/// A macro step for a stepper to take. The layer of supply holds what vents add in each planned step.
struct StepOrder {
    MacroStep macro_step;
    LavaConstants constants;
    const StepControl& control;
    /// The macro step before it, if the control has not learnt of that. Only a device may be given one.
    std::shared_ptr<StartedStep> unlearnt;

    /// The skin is carried in parts, since one takes it only as far as lava goes in the usual number of
    /// steps.
    [[nodiscard]] int skin_parts() const { return (macro_step.steps - 1) / step_limits::usual_steps + 1; }
    [[nodiscard]] LavaConstants skin_constants() const {
        LavaConstants of_part = constants;
        of_part.macro_step /= static_cast<float>(skin_parts());
        return of_part;
    }
};

/// Takes macro steps on one back end, and works out how long the next steps may be.
class LavaStepper {
public:
    LavaStepper() = default;
    LavaStepper(const LavaStepper&) = delete;
    LavaStepper& operator=(const LavaStepper&) = delete;
    virtual ~LavaStepper() = default;

    /// Those of the world's lava_tiles.
    virtual void set_tiles(std::vector<Neighbourhood> tiles) = 0;
    /// There must be tiles.
    virtual std::shared_ptr<StartedStep> start(const StepOrder& order) = 0;

    /// While set, each pass is waited for and timed.
    PassTimes* times = nullptr;
};

std::unique_ptr<LavaStepper> make_cpu_stepper(const World& world, const Backend& backend);
std::unique_ptr<LavaStepper> make_device_stepper(const World& world, const Backend& backend);

/// Calls `take(pass, substep)` for each pass of a macro step, from the tilt to cooling.
template <class Take>
void for_each_pass(int steps, bool has_roofs, const Take& take) {
    using enum LavaPass;
    take(tilt, 0);
    take(survey, 0);
    for (int substep = 0; substep < steps; ++substep) {
        for (const LavaPass pass : {drive, flux, transport}) take(pass, substep);
        if (!has_roofs) continue;
        take(tube_flux, substep);
        take(tube_transport, substep);
    }
    take(cool, 0);
}

}  // namespace scoria
