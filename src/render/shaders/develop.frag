// From radiance to the finished picture. parameters.x is 0 for a display, 1 for exposed linear light with the
// exposure beside it, and 2 for colours that need only their encoding. parameters.yz are the infrared scale's
// ends in kelvin.
#include "render/shaders/common.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/palette.glsl"

uniform sampler2D source;
uniform sampler2D bloom;
uniform sampler2D exposure;
uniform sampler2D depths;

in vec2 at;

layout(location = 0) out vec4 picture;

// A film's or sensor's channels overlap a little, and each saturates by itself. That is what turns bright
// orange yellow, and only far later white. The overlap of ACES would turn it salmon, and its toe would crush
// dark rock.
const mat3 film_from_srgb = mat3(0.93, 0.012, 0.003, 0.06, 0.968, 0.03, 0.01, 0.02, 0.967);

vec3 filmic(vec3 exposed) {
    // A bright sky, above all at twilight, is held back with its hue, as by a graduated filter. Lava has no
    // blue, and passes.
    const float pale = max(0.6 * exposed.g + 0.6 * exposed.b - 0.09 * exposed.r, 0.0);
    const vec3 dye = pow(max(film_from_srgb * exposed, 0.0) /
                             pow(1.0 + mix(0.7, 3.5, ramp(0.2, 0.0, frame.sun.z)) * pale * pale, 0.35),
                         vec3(1.3));
    return min(1.03 * dye / (dye + 0.5), 1.0);
}

vec3 encoded(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055,
               greaterThan(linear, vec3(0.0031308)));
}

vec2 shimmer() {
    const float hot_air = textureLod(depths, at, 0.0).y;
    const vec2 bubbles =
        textureLod(noise, at * vec2(0.7 * frame.size.x / frame.size.y, 1.1) - vec2(0.0, 0.12 * frame.seconds),
                   2.0)
            .xy -
        0.5;
    return frame.heat_haze * 0.012 * hot_air / (hot_air + 25.0) * bubbles;
}

// The scale is logarithmic in the temperature above its lower end, as render/views.cpp draws it.
vec3 infrared(float power) {
    const float above = max(1e3 * sqrt(sqrt(power)) - parameters.y, 0.0);
    return palette_colour(palette_infrared,
                          log(1.0 + above / 40.0) / log(1.0 + (parameters.z - parameters.y) / 40.0));
}

void main() {
    const vec4 sharp = textureLod(source, at + shimmer(), 0.0);
    const vec2 metered = texelFetch(exposure, ivec2(0), 0).xy;
    const float gain = frame.exposure_gain * (frame.fixed_exposure > 0.0 ? frame.fixed_exposure : metered.x);
    const vec3 exposed =
        gain * mix(sharp.rgb, textureLod(bloom, 0.5 * gl_FragCoord.xy / vec2(textureSize(bloom, 0)), 0.0).rgb,
                   frame.bloom);

    const vec3 balance = vec3(1.0 / sqrt(metered.y), sqrt(metered.y), 1.0 / sqrt(metered.y));
    const float in_lens = ramp(1.0, -1.0, distance(gl_FragCoord.xy, frame.lens) - frame.lens_radius) *
                          step(1.0, frame.lens_radius);
    const vec3 shown = parameters.x == 2.0
                           ? sharp.rgb
                           : mix(filmic(exposed * balance), infrared(sharp.a), max(frame.infrared, in_lens));
    picture = parameters.x == 1.0 ? vec4(exposed, gain)
                                  : vec4(encoded(shown) + (dither(gl_FragCoord.xy, 0.0) - 0.5) / 255.0, 1.0);
}
