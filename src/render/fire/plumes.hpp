#pragma once

#include <list>

#include "render/fire/plume.hpp"
#include "simulation/world_frame.hpp"

namespace scoria {

/// The gas, steam and burning trees of a world. They never change it.
class Plumes {
public:
    explicit Plumes(Passes& passes) : passes_(passes) {}

    struct Moment {
        double seconds;     // of display time
        double spray_time;  // which pulses and bursts follow
        bool moving;        // a live frame, which may lag; any other waits for the plumes to be fully grown
    };

    /// Brings them up to a moment. Without settings there are none. Throws InputError for too many voxels.
    void advance(const WorldFrame& shown, const std::optional<PlumeSettings>& settings, const Moment& now);

    /// Tells the frame of the strongest over a vent, which shaders/far_plume.glsl carries on downwind.
    void describe(glm::dvec3 origin, Frame& frame) const;

    /// Lights them, once the frame is set and the ground's and fountains' textures are up to date. `origin`
    /// is the scene's.
    void light(glm::dvec3 origin, float effort, bool again);
    /// Makes "plume_cast" from "position": the lux of their flames, and the share of the key light that
    /// passes.
    void cast_on_ground();
    /// Blends them over "radiance".
    void draw(glm::dvec3 eye);

    [[nodiscard]] bool has(PlumeKind kind) const;
    [[nodiscard]] const std::list<Plume>& all() const { return plumes_; }

private:
    void plan(const World& world, const PlumeSettings& settings);

    Passes& passes_;
    std::list<Plume> plumes_;
    std::optional<bool> live_;  // whether the first moment was
    std::optional<PlumeSettings> settings_;
    std::pair<std::uint64_t, std::uint64_t> planned_for_{0, 0};
    double planned_at_ = 0;
    double seconds_ = 0;
    glm::dvec3 origin_{0};
    float effort_ = 1;
    bool lit_ = false;
};

}  // namespace scoria
