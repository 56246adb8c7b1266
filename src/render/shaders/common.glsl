// What every shader of the renderer starts with.
#include "render/shaders/frame.glsl"

CONSTANTS(1, Frame, frame);

uniform vec4 parameters;  // each pass says what they mean to it

// A slow viewer has programs of its own, whose names start with "hurried". They leave out what shows least.
#ifdef HURRIED
const bool hurried = true;
#else
const bool hurried = false;
#endif

const float pi = 3.14159265;
const float earth_radius = 6.36e6;                            // m
const vec3 luminance_weights = vec3(0.2126, 0.7152, 0.0722);  // of linear sRGB

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float square(float value) {
    return value * value;
}

// smoothstep, also from high to low.
float ramp(float from, float to, float value) {
    const float t = saturate((value - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

// The same between a named pair of edges: 0 at the first and 1 at the second.
float ramp(vec2 edges, float value) {
    return ramp(edges.x, edges.y, value);
}

// Three numbers from 0 to 1 for a pair of whole numbers, after Jarzynski and Olano 2020.
vec3 hash(vec2 at) {
    const int seed = 7;
    const uint multiplier = 1664525u;
    const uint increment = 1013904223u;
    const float two_to_the_24 = 16777216.0;  // a float holds the top 24 bits exactly
    uvec3 bits = uvec3(ivec3(at, seed)) * multiplier + increment;
    bits += bits.yzx * bits.zxy;
    bits ^= bits >> 16u;
    bits += bits.yzx * bits.zxy;
    return vec3(bits >> 8u) / two_to_the_24;
}

// From the eye, and lowered by the Earth's curve.
vec3 sight_to(vec3 place) {
    const vec3 offset = place - frame.eye;
    return vec3(offset.xy, offset.z - dot(offset.xy, offset.xy) / (2.0 * earth_radius));
}

// `at` runs from 0 to 1 across the picture.
vec3 ray_through(vec2 at) {
    const vec2 clip = 2.0 * at - 1.0 - frame.jitter;
    return normalize(frame.forward + clip.x * frame.right + clip.y * frame.up);
}

// The ranges at which a ray enters and leaves a box. `per_ray` is one over its direction.
vec2 span_in_box(vec3 from, vec3 per_ray, vec3 low, vec3 high) {
    const vec3 enter = min((low - from) * per_ray, (high - from) * per_ray);
    const vec3 leave = max((low - from) * per_ray, (high - from) * per_ray);
    return vec2(max(max(enter.x, enter.y), enter.z), min(min(leave.x, leave.y), leave.z));
}

// Interleaved gradient noise (Jimenez 2014): evenly spread from pixel to pixel, and from sample to sample.
float dither(vec2 pixel, float chance) {
    const vec2 gradient = vec2(0.06711056, 0.00583715);  // 1/pixel
    const float interleaving = 52.9829189;
    return fract(interleaving * fract(dot(pixel, gradient)) + chance);
}

// The same in ninths, so that any 3 x 3 pixels hold one of each.
float ninths(vec2 pixel, float chance) {
    const ivec2 at = ivec2(pixel) % 3;
    return fract((float(3 * ((at.x + at.y) % 3) + at.y) + 0.5) / 9.0 + chance);
}
