#pragma once

#include "scenario/scenario.hpp"

namespace scoria {

/// Reads and checks [terrain]. Throws InputError.
void read_terrain(Node& table, TerrainSettings& terrain);

}  // namespace scoria
