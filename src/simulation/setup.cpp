#include "simulation/setup.hpp"

namespace scoria {
namespace {

template <class Change>
double first_time_of(const std::vector<Command>& commands) {
    for (const Command& command : commands) {
        if (std::holds_alternative<Change>(command.change)) return command.time;
    }
    return infinity;
}

}  // namespace

double Setup::tephra_from() const {
    double first =
        tephra ? 0 : std::min(first_time_of<TephraSettings>(commands), first_time_of<Blast>(commands));
    for (const Vent& vent : vents) {
        if (vent.drive) first = std::min(first, vent.opening());
    }
    return first;
}

double Setup::blocks_from() const {
    return blocks ? 0 : std::min(first_time_of<BlockSettings>(commands), first_time_of<Scatter>(commands));
}

double Setup::water_from() const {
    return water ? 0
                 : std::min({first_time_of<WaterSettings>(commands), first_time_of<Spring>(commands),
                             first_time_of<Stroke>(commands)});
}

double Setup::ground_from() const {
    return ground ? 0 : std::min(tephra_from(), first_time_of<GroundSettings>(commands));
}

}  // namespace scoria
