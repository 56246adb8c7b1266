// From radiance to the finished picture. parameters.x is an output of film.glsl, and parameters.yz are the
// infrared scale's ends in kelvin.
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

// How far hot air shifts what is behind it, as a share of the picture.
vec2 shimmer() {
    const vec2 periods = vec2(0.7, 1.1);  // of the noise in the picture's height, across and upward
    const float rise_speed = 0.12;        // periods/s
    const float mip_level = 2.0;
    const float strongest = 0.012;
    const float half_strength = 25.0;  // m of hot air
    const float hot_air = textureLod(depths, at, 0.0).y;
    const vec2 in_noise =
        at * vec2(periods.x * frame.size.x / frame.size.y, periods.y) - vec2(0.0, rise_speed * frame.seconds);
    const vec2 bubbles = textureLod(noise, in_noise, mip_level).xy - 0.5;
    return frame.heat_haze * strongest * hot_air / (hot_air + half_strength) * bubbles;
}

// As a camera does, by an unsharp mask. It scales the light, so that it draws no dark ring round lava.
vec4 sharpened(vec2 place, bool for_display) {
    const float strength = 0.7;
    const vec2 tap = vec2(0.9, 0.4);  // pixels; the others are at right angles
    const float taps = 4.0;
    const float least_contrast = 0.6;
    const float most_contrast = 1.6;
    const vec4 here = textureLod(source, place, 0.0);
    const vec2 aside = tap / frame.size;
    const vec3 around = textureLod(source, place + aside, 0.0).rgb +
                        textureLod(source, place - aside, 0.0).rgb +
                        textureLod(source, place + vec2(-tap.y, tap.x) / frame.size, 0.0).rgb +
                        textureLod(source, place + vec2(tap.y, -tap.x) / frame.size, 0.0).rgb;
    const float contrast = taps * dot(here.rgb, luminance_weights) / (dot(around, luminance_weights) + 1e-9);
    return for_display
               ? vec4(here.rgb * pow(clamp(contrast, least_contrast, most_contrast), strength), here.a)
               : here;
}

vec3 with_bloom(vec3 sharp) {
    const vec3 halo = textureLod(bloom, 0.5 * gl_FragCoord.xy / vec2(textureSize(bloom, 0)), 0.0).rgb;
    return mix(sharp, halo, frame.bloom);
}

// The gain of each channel, with that of green so many times the others'.
vec3 white_balance(float green_gain) {
    return vec3(1.0 / sqrt(green_gain), sqrt(green_gain), 1.0 / sqrt(green_gain));
}

// The scale is logarithmic in the temperature above its lower end, as render/views.cpp draws it.
vec3 infrared(float power) {
    const float unit_temperature = 1e3;  // K, at a thermal power of 1
    const float knee = 40.0;             // K, within which the scale is about linear
    const float coldest = parameters.y;
    const float hottest = parameters.z;
    const float above = max(unit_temperature * sqrt(sqrt(power)) - coldest, 0.0);
    return palette_colour(palette_infrared, log(1.0 + above / knee) / log(1.0 + (hottest - coldest) / knee));
}

// 1 where the picture is infrared: all over, or within the lens.
float infrared_cover() {
    const vec2 inside_rim = vec2(1.0, -1.0);  // pixels
    const float in_lens = ramp(inside_rim, distance(gl_FragCoord.xy, frame.lens) - frame.lens_radius) *
                          step(1.0, frame.lens_radius);
    return max(frame.infrared, in_lens);
}

void main() {
    const float wanted = parameters.x;
    const vec4 sharp = sharpened(at + shimmer(), wanted == output_display);
    const vec2 metered = texelFetch(exposure, ivec2(0), 0).xy;
    const float gain = frame.exposure_gain * (frame.fixed_exposure > 0.0 ? frame.fixed_exposure : metered.x);
    const vec3 exposed = gain * with_bloom(sharp.rgb);
    const vec3 shown = wanted == output_false_colour ? sharp.rgb
                                                     : mix(filmic(exposed * white_balance(metered.y)),
                                                           infrared(sharp.a), infrared_cover());
    picture =
        wanted == output_linear ? vec4(exposed, gain) : vec4(dithered(encoded(shown), gl_FragCoord.xy), 1.0);
}
