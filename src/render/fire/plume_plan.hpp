#pragma once

#include "render/fire/plume_sources.hpp"

namespace scoria {

/// One volume of gas on the volcano: what feeds it, and the room and time that it needs.
struct PlumePlan {
    PlumeKind kind = PlumeKind::vent;
    std::vector<PlumeSource> sources;
    glm::dvec3 low{0};  // in map coordinates
    glm::dvec3 high{0};
    double rise = 1;  // m/s, typical of its gas
    double ash = 0;   // share of its smoke
    FirePhysics physics;

    /// In which its gas crosses it.
    [[nodiscard]] double lifetime() const { return 2 * (high.z - low.z) / rise; }
    [[nodiscard]] double stable_step(double voxel) const;
    /// Centred on its room, with about `count` voxels, or with just these.
    [[nodiscard]] FireGrid grid_of(double count) const;
    [[nodiscard]] FireGrid grid_of(glm::ivec3 voxels) const;
    /// With their pulses and bursts between two times.
    [[nodiscard]] std::vector<FireSource> sources_between(double from, double to) const;
};

/// Groups a world's sources into at most two plumes of each kind, the strongest first.
std::vector<PlumePlan> plan_plumes(const World& world, const PlumeSettings& settings);

}  // namespace scoria
