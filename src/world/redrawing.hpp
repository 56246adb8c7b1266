// Brings the lava of a world into line with a map of the real flow.
#pragma once

#include <cstdint>
#include <vector>

namespace scoria {

struct World;

struct Redrawing {
    /// A cell that must be under lava, with the range of its thickness in metres.
    struct Covered {
        std::uint32_t cell;
        float least;
        float most;
        bool is_alive = true;  // if not, any lava that it is given is solid
    };

    std::vector<bool> bare;  // for each cell of the grid, whether it must have none
    std::vector<Covered> covered;
    double since = 0;  // s; lava that has arrived after this time is the model for any that is added
};

/// The ledger counts the volume that this adds or removes as placed.
void redraw_flow(World& world, const Redrawing& redrawing);

}  // namespace scoria
