// Gives a layer of a running world new values from outside, as a coupled model does.
#pragma once

#include "world/notice.hpp"

namespace scoria {

struct World;

/// The layers that can be assigned. The others follow from these, or belong to a solver.
std::vector<std::string> assignable_layers();

/// The tiles in which a raster on the world's grid differs from one of those, with no-data for the cells that
/// stay. The terrain's voids always do. Throws InputError for a value that the layer cannot hold.
LayerAssigned assignment_of(const World& world, std::string_view name, const Raster& wanted);

/// The ledger counts the lava that this adds or removes as placed.
void assign_layer(World& world, LayerAssigned assignment);

}  // namespace scoria
