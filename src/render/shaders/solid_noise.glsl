// Noise that fills a solid. It is read on two slanted planes of the solid's own space, so that the pattern
// turns with it and no face is streaked.
#include "render/shaders/patterns.glsl"

vec2 on_level_plane(vec3 own_point) {
    const float slant = 0.45;
    return own_point.xy + slant * own_point.z;
}

vec2 on_upright_plane(vec3 own_point) {
    const float slant = 0.55;
    return own_point.zx - slant * own_point.y;
}

// The sum of two readings at one mip level, about 0.
vec4 noise_on_planes(vec2 on_level, vec2 on_upright, float mip_level) {
    return textureLod(noise, on_level, mip_level) + textureLod(noise, on_upright, mip_level) - 1.0;
}
