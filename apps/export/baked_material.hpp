#pragma once

#include "render/renderer.hpp"

namespace scoria {

/// The cd/m² that an emission of 1 stands for. It is 1 W/(sr m²) at 555 nm, which is how Blender counts
/// light.
inline constexpr double emission_unit = 683;

/// The textures of glTF's metallic-roughness material, each as a PNG file's bytes.
struct BakedMaterial {
    std::string colour;
    std::string occlusion_and_roughness;
    std::string normals;
    std::string emission;  // empty if nothing glows
    double emission_strength = 0;
};

/// As the renderer draws the ground on `texels`. The normals are those that a mesh of `heights` lacks.
BakedMaterial bake_material(Renderer& renderer, const WorldFrame& shown, const Look& look, const Grid& texels,
                            const Raster& heights);

}  // namespace scoria
