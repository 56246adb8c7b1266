// How a thing that stands on the ground is written in the terms of material.frag. A negative reflectance
// marks the pixel as such a thing's, whose `lie` is its whole normal.

layout(location = 0) out vec4 position;
layout(location = 1) out vec4 material;
layout(location = 2) out vec4 glow;
layout(location = 3) out vec4 relief;
layout(location = 4) out vec4 lie;

void write_shape(vec3 place, vec3 normal, float cavity, float reflectance) {
    position = vec4(place, 1.0);
    relief = vec4(place.xy, 0.3, cavity);
    lie = vec4(normal.xy / (1.0 + max(normal.z, -0.95)), 0.0, -reflectance);
}
