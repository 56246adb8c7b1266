#pragma once

#include "fire/fire_solver.hpp"
#include "render/passes.hpp"

namespace scoria {

namespace shader {
#include "render/shaders/volume_style.glsl"
}  // namespace shader

// std140 rounds a struct up to whole vec4s.
struct alignas(16) VolumeStyle : shader::VolumeStyle {};

/// A style for a solver's gas as it is now: its place, and fine eddies that have gone `drift` metres.
/// `origin` is the scene's. It has grey smoke, no flame, and every strength at one.
VolumeStyle plain_style(const FireSolver& solver, const FirePhysics& physics, glm::dvec3 origin,
                        glm::dvec3 drift, double squash = 1);

/// The gas as it is drawn, but for its fine grain.
struct GasSample {
    float smoke;        // extinction in 1/m
    float flame;        // likewise, of the soot in flames
    float temperature;  // K
};

/// At the middles of a grid's voxels, which are in scene coordinates. East runs fastest, and then north.
std::vector<GasSample> sample_gas(Passes& passes, const FireSolver& solver, const VolumeStyle& style,
                                  const FireGrid& grid);

/// Draws one solver's gas, straight from its textures.
class Volume {
public:
    explicit Volume(Passes& passes) : passes_(passes) {}

    /// Sums the flames into lamps, and then runs `shader`, which finds the light that reaches the smoke in
    /// texels of so many voxels.
    void light(const FireSolver& solver, const VolumeStyle& style, Shader shader, int coarseness);

    /// Makes it the volume of the passes that follow.
    void use(const FireSolver& solver, const VolumeStyle& style);

private:
    Passes& passes_;
    std::unique_ptr<GlTexture> grain_;
    std::unique_ptr<GlTexture> occupied_;
    std::unique_ptr<GlTexture> lamps_;
    std::unique_ptr<GlTexture> scattered_;
};

}  // namespace scoria
