// The figures of a simulation's world: its area, run-out, volumes and errors of balance.
#pragma once

#include "simulation/simulation.hpp"

namespace scoria {

/// They are summed from the world as it is now, which takes as long as reading a few of its layers.
Measures measure(const World& world);
/// The same in two halves. The second may be called later, while the world lasts, and only it waits for a
/// GPU.
std::function<Measures()> start_measuring(const World& world);

}  // namespace scoria
