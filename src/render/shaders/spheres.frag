// A fast particle: a sphere of fresh rock, drawn out as it moves, whose glow rises with its temperature.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/solid_targets.glsl"

uniform sampler2D noise;

in vec3 sight;
flat in vec4 ball;
flat in vec4 drawn;
flat in vec2 traits;

const vec3 fresh_rock = vec3(0.042, 0.040, 0.040);

vec3 stretched(vec3 offset, float factor) {
    return offset + (factor - 1.0) * dot(offset, drawn.xyz) * drawn.xyz;
}

void main() {
    // In the space in which it is round.
    const vec3 ray = normalize(stretched(sight, 1.0 / drawn.w));
    const vec3 middle = stretched(ball.xyz, 1.0 / drawn.w);
    const vec3 miss = dot(middle, ray) * ray - middle;
    const float inside = square(ball.w) - dot(miss, miss);
    if (inside < 0.0) discard;
    const vec3 outward = (miss - sqrt(inside) * ray) / ball.w;
    const vec3 normal = normalize(stretched(outward, 1.0 / drawn.w));
    const vec3 hit = ball.xyz + ball.w * stretched(outward, drawn.w);
    const vec4 clip = frame.clip_from_sight * vec4(hit, 1.0);
    gl_FragDepth = clip.z / clip.w;

    const vec3 chance = hash(vec2(traits.y, 2.0));
    const float level = log2(length(hit) * frame.pixel_angle * 512.0 * 0.07 / ball.w);
    const vec4 grain = textureLod(noise, chance.xy + 0.07 * (outward.xy + 0.6 * outward.z), level) - 0.5;
    const vec3 place = frame.eye + vec3(hit.xy, hit.z + dot(hit.xy, hit.xy) / (2.0 * earth_radius));
    // The sea blackens a crust at once.
    const float skin = traits.x + 60.0 * (chance.z - 0.5) + 260.0 * grain.x - 45.0 * normal.z -
                       400.0 * saturate(water_level_at(place.xy) - place.z);
    write_shape(place, normalize(normal + 1.2 * grain.yzw), 0.8 + 0.2 * normal.z, 0.02);
    material = vec4(fresh_rock * (1.0 + grain.y), 0.8);
    glow = vec4(glow_of(luminance_at(skin)).rgb, thermal_power(skin));
}
