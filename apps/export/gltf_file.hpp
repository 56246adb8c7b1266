#pragma once

#include "export/baked_material.hpp"
#include "export/height_mesh.hpp"
#include "export/origin.hpp"

namespace scoria {

struct ScenePart {
    std::string name;
    Mesh mesh;
    std::optional<BakedMaterial> material;  // without one it is water
};

/// A .glb file's bytes. Its axes are east, up and south, as glTF has them.
std::string glb_of(std::span<const ScenePart> parts, const SceneOrigin& origin, double time);

}  // namespace scoria
