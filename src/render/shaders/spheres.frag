// A fast particle: a sphere of fresh rock, drawn out as it moves, whose glow rises with its temperature.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/quench.glsl"
#include "render/shaders/solid_targets.glsl"

in vec3 sight;
flat in vec4 ball;    // from the eye, and its radius
flat in vec4 drawn;   // the way in which it is drawn out, and by what factor
flat in vec2 traits;  // temperature and identity

vec3 stretched(vec3 offset, float factor) {
    return offset + (factor - 1.0) * dot(offset, drawn.xyz) * drawn.xyz;
}

// The inverse of sight_to().
vec3 place_of_sight(vec3 hit) {
    return frame.eye + vec3(hit.xy, hit.z + dot(hit.xy, hit.xy) / (2.0 * earth_radius));
}

// Noise about 0, from a part of the pattern that `chance` picks.
vec4 sphere_grain(vec3 outward, float radius, float range, vec2 chance) {
    const float frequency = 0.07;  // periods to a radius
    const float slant = 0.6;
    const float level = log2(range * frame.pixel_angle * pattern_texels * frequency / radius);
    return textureLod(noise, chance + frequency * (outward.xy + slant * outward.z), level) - 0.5;
}

// In kelvin.
float sphere_skin(float temperature, vec3 normal, vec4 grain, float chance) {
    const float scatter = 60.0;      // K, from one particle to another
    const float mottling = 260.0;    // K
    const float top_cooling = 45.0;  // K
    return temperature + scatter * (chance - 0.5) + mottling * grain.x - top_cooling * normal.z;
}

void write_rock(vec3 place, vec3 normal, vec4 grain, float skin) {
    const vec3 fresh_rock = vec3(0.042, 0.040, 0.040);
    const float roughness = 0.8;
    const float reflectance = 0.02;
    const float bumpiness = 1.2;
    const float side_cavity = 0.8;
    const float top_cavity_gain = 0.2;
    write_shape(place, normalize(normal + bumpiness * grain.yzw), side_cavity + top_cavity_gain * normal.z,
                reflectance);
    material = vec4(fresh_rock * (1.0 + grain.y), roughness);
    glow = vec4(glow_of(luminance_at(skin)).rgb, thermal_power(skin));
}

void main() {
    const float seed = 2.0;
    const float radius = ball.w;
    const float stretch = drawn.w;
    const float temperature = traits.x;
    const float identity = traits.y;

    // The ray meets it in the space in which it is round.
    const vec3 ray = normalize(stretched(sight, 1.0 / stretch));
    const vec3 middle = stretched(ball.xyz, 1.0 / stretch);
    const vec3 miss = dot(middle, ray) * ray - middle;
    const float inside = square(radius) - dot(miss, miss);
    if (inside < 0.0) discard;
    const vec3 outward = (miss - sqrt(inside) * ray) / radius;
    const vec3 normal = normalize(stretched(outward, 1.0 / stretch));
    const vec3 hit = ball.xyz + radius * stretched(outward, stretch);
    const vec4 clip = frame.clip_from_sight * vec4(hit, 1.0);
    gl_FragDepth = clip.z / clip.w;

    const vec3 chance = hash(vec2(identity, seed));
    const vec4 grain = sphere_grain(outward, radius, length(hit), chance.xy);
    const vec3 place = place_of_sight(hit);
    write_rock(place, normal, grain, sphere_skin(temperature, normal, grain, chance.z) - quenching_at(place));
}
