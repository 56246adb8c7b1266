#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "render/plane.hpp"
#include "world/grid.hpp"

namespace scoria {

/// A terrain, continued to the horizon in one plane of heights.
///
/// The map lies in the middle, texel for cell, or coarsened if it is huge. Around it is a margin of M texels,
/// in which a place d texels' widths beyond the map lies M·d / (M + d) texels out. So one look-up serves any
/// distance, and there is no seam. The margin is scenery: it continues the map's edge, then eases into hills
/// or sea. Under the sea, heights are a made-up floor that gives the water its depth.
class Landscape {
public:
    static constexpr int levels = 8;  // both sides halve exactly this often, less one

    /// With a `water_level`, the sea is the world's own, and the terrain has its floor.
    explicit Landscape(const Raster& terrain, std::optional<double> water_level = {});

    [[nodiscard]] const Plane& heights() const { return heights_; }
    [[nodiscard]] glm::ivec2 inner() const { return inner_; }
    [[nodiscard]] int margin() const { return margin_; }
    [[nodiscard]] int coarsening() const { return coarsening_; }
    [[nodiscard]] float summit() const { return summit_; }

    /// The lowest of the map that is not under the sea.
    [[nodiscard]] float foot() const { return foot_; }

    /// Zero, or far below everything if no sea is made up as scenery.
    [[nodiscard]] float sea_level() const { return has_sea_ && !water_level_ ? 0 : -1e6F; }
    /// No mesh is lower than this; see deepest_seen in shaders/land.glsl.
    [[nodiscard]] float lowest_drawn() const {
        return water_level_ ? std::min(static_cast<float>(*water_level_) - 25, foot_) : sea_level();
    }
    /// Like heights(), with 1 in and around the hollows that the sea does not reach. One texel if there is
    /// none.
    [[nodiscard]] const Plane& hollows() const { return hollows_; }

    /// From cells east and south of the map's north-west corner, to texels.
    [[nodiscard]] glm::dvec2 texel_of(glm::dvec2 cell) const;

    struct Bounds {
        float low;
        float high;
        float error;  // m by which a mesh of 16 x 16 quads would miss the ground
    };

    /// Of the square of `side` cells whose north-west corner is at `cell`.
    [[nodiscard]] Bounds bounds(glm::dvec2 cell, double side) const;

private:
    struct Blocks {
        Plane low;
        Plane high;
        Plane error;
    };

    void surround(const std::vector<Plane>& map, double texel_size);
    void mark_hollows(const Raster& terrain, double level);
    void measure_blocks();

    int coarsening_ = 1;
    glm::ivec2 inner_{0, 0};
    int margin_ = 0;
    bool has_sea_ = false;
    std::optional<double> water_level_;
    float foot_ = 0;
    float summit_ = 0;
    Plane heights_;
    Plane hollows_{1, 1, 0};
    std::vector<Blocks> blocks_;  // of 16 x 16 texels, for each halving of the heights
};

}  // namespace scoria
