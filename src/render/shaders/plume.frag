// What a plume adds to the scene and hides of it. Infrared sees most of the way through it.
// parameters.x is 1 if plume_over.frag will average 2 x 2 pixels, which then start their steps a quarter
// apart.
#include "render/shaders/daylight.glsl"
#include "render/shaders/volume_march.glsl"

in vec2 at;

layout(location = 0) out vec4 radiance;
layout(location = 1) out vec4 cover;

// From 0 to 1, in quarters, so that any 2 x 2 pixels hold one of each.
float quarters(vec2 pixel, float chance) {
    const ivec2 odd = ivec2(pixel) & 1;
    return fract(0.25 * float(2 * (odd.x ^ odd.y) + odd.y) + chance);
}

// What it takes of each colour, over what it takes of green. Thin fume scatters blue, and reddens what is
// behind it. Thick fume scatters every colour.
vec3 fume_tint(float green_passed) {
    const vec3 towards_blue = vec3(-1.0, 0.0, 1.0);
    const float passed = clamp(green_passed, 1e-4, 1.0 - 1e-4);
    return (1.0 - pow(vec3(passed), exp(volume.blueness * towards_blue))) / (1.0 - passed);
}

void main() {
    const float infrared_share = 0.35;  // that an opaque plume hides
    const bool averaged = parameters.x > 0.0;
    const Sight sight = sight_through(at);
    const float chance =
        averaged ? quarters(gl_FragCoord.xy, frame.chance.y) : dither(gl_FragCoord.xy, frame.chance.y);
    const Marched seen = march(sight, chance);
    const vec3 tint = fume_tint(seen.passed);
    const vec3 gain = glow_gain() * clearness_to(volume.low.z, sight.span.x);
    radiance = vec4(gain * seen.emitted.rgb + tint * seen.scattered, infrared_share * seen.emitted.a);
    cover = (1.0 - seen.passed) * vec4(tint, infrared_share);
}
