#pragma once

#include <glm/vec3.hpp>

#include "viewer/sound/synth.hpp"
#include "world/world.hpp"

namespace scoria::viewer {

/// What is to be heard of a volcano at one place.
struct Heard {
    struct Burst {
        double distance;  // m
        double strength;
    };

    double roar = 0;
    std::vector<Burst> bursts;

    void play(Synth& synth) const;
};

/// The fountains, and the bursts that begin between two times of a SprayClock. Nothing if those are the same.
Heard listen(const World& world, glm::dvec3 ear, double from, double to);

}  // namespace scoria::viewer
