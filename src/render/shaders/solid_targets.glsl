// How a thing that stands on the ground is written in the terms of material.frag. A negative reflectance
// marks the pixel as such a thing's, whose `lie` is its whole normal.

layout(location = 0) out vec4 position;
layout(location = 1) out vec4 material;
layout(location = 2) out vec4 glow;
layout(location = 3) out vec4 relief;
layout(location = 4) out vec4 lie;

// The stereographic projection from straight below, which shade.frag undoes.
vec2 packed_normal(vec3 normal) {
    const float lowest = -0.95;  // straight down would be infinitely far out
    return normal.xy / (1.0 + max(normal.z, lowest));
}

void write_shape(vec3 place, vec3 normal, float cavity, float reflectance) {
    const float relief_height = 0.3;  // m, as the shadows of the relief around it see it
    position = vec4(place, 1.0);
    relief = vec4(place.xy, relief_height, cavity);
    lie = vec4(packed_normal(normal), 0.0, -reflectance);
}
