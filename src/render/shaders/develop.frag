// From radiance to the finished picture. parameters.x is 0 for a display, 1 for exposed linear light with the
// exposure beside it, and 2 for colours that need only their encoding. parameters.yz are the infrared scale's
// ends in kelvin.
#include "render/shaders/common.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/palette.glsl"
#include "render/shaders/film.glsl"

uniform sampler2D source;
uniform sampler2D bloom;
uniform sampler2D exposure;
uniform sampler2D depths;

in vec2 at;

layout(location = 0) out vec4 picture;

vec2 shimmer() {
    const float hot_air = textureLod(depths, at, 0.0).y;
    const vec2 bubbles =
        textureLod(noise, at * vec2(0.7 * frame.size.x / frame.size.y, 1.1) - vec2(0.0, 0.12 * frame.seconds),
                   2.0)
            .xy -
        0.5;
    return frame.heat_haze * 0.012 * hot_air / (hot_air + 25.0) * bubbles;
}

// As a camera does, by an unsharp mask. It scales the light, so that it draws no dark ring round lava.
vec4 sharpened(vec2 place) {
    const float strength = 0.7;
    const vec4 here = textureLod(source, place, 0.0);
    const vec2 aside = vec2(0.9, 0.4) / frame.size;
    const vec3 around = textureLod(source, place + aside, 0.0).rgb +
                        textureLod(source, place - aside, 0.0).rgb +
                        textureLod(source, place + vec2(-0.4, 0.9) / frame.size, 0.0).rgb +
                        textureLod(source, place + vec2(0.4, -0.9) / frame.size, 0.0).rgb;
    const float contrast = 4.0 * dot(here.rgb, luminance_weights) / (dot(around, luminance_weights) + 1e-9);
    return parameters.x == 0.0 ? vec4(here.rgb * pow(clamp(contrast, 0.6, 1.6), strength), here.a) : here;
}

// The scale is logarithmic in the temperature above its lower end, as render/views.cpp draws it.
vec3 infrared(float power) {
    const float above = max(1e3 * sqrt(sqrt(power)) - parameters.y, 0.0);
    return palette_colour(palette_infrared,
                          log(1.0 + above / 40.0) / log(1.0 + (parameters.z - parameters.y) / 40.0));
}

void main() {
    const vec4 sharp = sharpened(at + shimmer());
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
