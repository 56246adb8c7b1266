// How a thing that stands on the ground is written in the terms of material.frag. Its `lie` is its whole
// normal.
#include "render/shaders/packed_normal.glsl"

layout(location = 0) out vec4 position;
layout(location = 1) out vec4 material;
layout(location = 2) out vec4 glow;
layout(location = 3) out vec4 relief;
layout(location = 4) out vec4 lie;

void write_shape(vec3 place, vec3 normal, float cavity, float reflectance) {
    const float relief_height = 0.3;  // m, as the shadows of the relief around it see it
    position = vec4(place, 1.0);
    relief = vec4(place.xy, relief_height, cavity);
    lie = lie_of_normal(normal, reflectance);
}
