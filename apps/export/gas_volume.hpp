#pragma once

#include "export/origin.hpp"
#include "fire/forge/forge.hpp"
#include "render/fire/volume.hpp"
#include "scenario/look.hpp"
#include "simulation/simulation.hpp"

namespace scoria {

struct GasVoxel {
    glm::ivec3 index;  // the middle of (0, 0, 0) is the scene's origin
    GasSample gas;
};

/// The voxels of one plume, or of all clasts in the air.
struct GasBlock {
    std::string name;  // of its smoke
    std::vector<GasVoxel> voxels;
};

/// All gas of a scene, on one lattice.
struct GasVolume {
    SceneOrigin origin;
    double time = 0;     // s
    double voxel = 1;    // m
    double ambient = 0;  // K
    std::vector<GasBlock> blocks{};
};

/// A world's fountains, fume, steam and burning trees, grown as for a still, even if its look leaves them
/// out. The bounds are west, south, east and north.
GasVolume gas_of(const Simulation& simulation, const Look& look,
                 const std::optional<std::array<double, 4>>& bounds, const std::shared_ptr<Device>& device);

GasVolume gas_of(const Forge& forge, Device& device);

}  // namespace scoria
