// What a plume adds to the scene and hides of it. Infrared sees most of the way through it.
// parameters.x is 1 if plume_over.frag will average 2 x 2 pixels, which then start their steps a quarter
// apart.
#include "render/shaders/daylight.glsl"
#include "render/shaders/volume_march.glsl"

in vec2 at;

layout(location = 0) out vec4 radiance;
layout(location = 1) out vec4 cover;

const float infrared_share = 0.35;

void main() {
    const Sight sight = sight_through(at);
    const ivec2 odd = ivec2(gl_FragCoord.xy) & 1;
    const float quarter = fract(0.25 * float(2 * (odd.x ^ odd.y) + odd.y) + frame.chance.y);
    const Marched seen = march(sight, parameters.x > 0.0 ? quarter : dither(gl_FragCoord.xy, frame.chance.y));
    // Thin fume scatters blue, and reddens what is behind it. Thick fume scatters every colour.
    const float passed = clamp(seen.passed, 1e-4, 1.0 - 1e-4);
    const vec3 tint = (1.0 - pow(vec3(passed), exp(volume.blueness * vec3(-1.0, 0.0, 1.0)))) / (1.0 - passed);
    const vec3 gain = glow_gain() * clearness_to(volume.low.z, sight.span.x);
    radiance = vec4(gain * seen.emitted.rgb + tint * seen.scattered, infrared_share * seen.emitted.a);
    cover = (1.0 - seen.passed) * vec4(tint, infrared_share);
}
