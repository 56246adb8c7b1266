#include "simulation/setup.hpp"

#include "core/error.hpp"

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

void Setup::check_commands() const {
    std::int64_t bodies = blocks ? blocks->rocks + blocks->trees : 0;
    for (const Command& command : commands) {
        if (const Blast* const blast = std::get_if<Blast>(&command.change))
            check_blast(*blast, terrain->grid);
        if (const Stroke* const stroke = std::get_if<Stroke>(&command.change))
            check_stroke(*stroke, terrain->grid);
        if (const Spring* const spring = std::get_if<Spring>(&command.change)) {
            std::map<TileIndex, TileValues> rates;
            add_spring(*spring, *terrain, rates);
        }
        if (const Scatter* const scatter = std::get_if<Scatter>(&command.change)) {
            check_scatter(*scatter, terrain->grid);
            bodies += scatter->rocks + scatter->trees;
        }
    }
    if (bodies > most_bodies)
        throw InputError("{} rocks and trees are over the limit of {}", bodies, most_bodies);
}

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
