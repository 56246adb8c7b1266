#pragma once

#include "export/origin.hpp"
#include "fire/forge/forge.hpp"
#include "render/fire/volume.hpp"
#include "scenario/look.hpp"
#include "simulation/simulation.hpp"

namespace scoria {

/// The voxels of one plume.
struct GasBlock {
    std::string name;  // of its smoke
    glm::ivec3 first;  // the middle of voxel (0, 0, 0) is the scene's origin
    glm::ivec3 count;
    std::vector<GasSample> samples;
};

/// All gas of a scene, on one lattice.
struct GasVolume {
    SceneOrigin origin;
    double time = 0;     // s
    double voxel = 1;    // m
    double ambient = 0;  // K
    std::vector<GasBlock> blocks{};
};

/// A world's fume, steam and burning trees, grown as for a still, even if its look leaves them out. The bounds
/// are west, south, east and north.
GasVolume gas_of(const Simulation& simulation, const Look& look, const std::optional<std::array<double, 4>>& bounds,
                 Device& device);

GasVolume gas_of(const Forge& forge, Device& device);

}  // namespace scoria
