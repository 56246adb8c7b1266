#pragma once

#include "world/particles/columns.hpp"

namespace scoria {

/// Takes particles out of their pool's books, and raises the solid lava by those that have frozen.
class Freezing {
public:
    Freezing(World& world, ParticleBooks& books) : world_(world), books_(books) {}

    /// Whether a particle here is off the map or over no-data. If so, it is counted as lost.
    bool loses(glm::vec3 place);
    /// Its skin is of this age.
    void freeze(glm::vec3 place, float temperature, float age);
    /// Writes the layers.
    void finish();

private:
    World& world_;
    ParticleBooks& books_;
    CellSums depth_;
    CellSums warmth_;  // these two times the depth
    CellSums age_;
};

}  // namespace scoria
