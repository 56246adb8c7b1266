#pragma once

#include <glm/vec2.hpp>
#include <set>

#include "world/world.hpp"

namespace scoria {

class Device;

namespace shader {
#include "world/particles/patch_frame.glsl"
}  // namespace shader

/// The world's surface on a device, only in the tiles that particles can reach during a macro step.
/// patch_access.glsl reads it.
class GroundPatch {
public:
    explicit GroundPatch(Device& device);

    /// Takes in all within `margin` of where each would go in `duration` at its present velocity.
    template <class Particle>
    void surround(const World& world, const ParticlePool<Particle>& pool, double duration, double margin) {
        boxes_.clear();
        for (const Particle& particle : pool.live)
            include(world.grid(), pool.on_map(particle.place), duration * glm::dvec2(particle.velocity),
                    margin);
        upload(world, pool.origin);
    }

    /// The `i`th is in slot i + 1.
    [[nodiscard]] std::span<const TileIndex> tiles() const { return tiles_; }
    [[nodiscard]] const shader::PatchFrame& frame() const { return frame_; }
    [[nodiscard]] float cell_size() const { return cell_size_; }
    [[nodiscard]] Buffer* slots() const { return slots_.get(); }
    [[nodiscard]] Buffer* heights() const { return heights_.get(); }

private:
    void include(const Grid& grid, Point place, glm::dvec2 travel, double margin);
    void upload(const World& world, glm::dvec3 origin);

    std::set<std::array<int, 4>> boxes_;  // in tiles: west, north, east, south
    std::vector<TileIndex> tiles_;
    shader::PatchFrame frame_{};
    float cell_size_ = 1;
    std::unique_ptr<Buffer> slots_;
    std::unique_ptr<Buffer> heights_;
};

/// The origin for a pool whose particles start near a place.
glm::dvec3 pool_origin_near(const World& world, Point place);

}  // namespace scoria
