// From exposed light to what a display shows.

// What a pass that develops a picture is asked for.
const float output_display = 0.0;
const float output_linear = 1.0;        // exposed light, with the exposure beside it
const float output_false_colour = 2.0;  // colours that need only their encoding

// A film's or sensor's channels overlap a little, and each saturates by itself. That is what turns bright
// orange yellow, and only far later white. The overlap of ACES would turn it salmon, and its toe would crush
// dark rock.
const mat3 film_from_srgb = mat3(0.93, 0.012, 0.003, 0.06, 0.968, 0.03, 0.01, 0.02, 0.967);

// The factor by which a bright sky, above all at twilight, is held back with its hue. Lava has no blue, and
// passes.
float graduated_filter(vec3 exposed) {
    const vec3 weights = vec3(0.09, 0.6, 0.6);  // red counts against
    const float by_day = 0.7;
    const float at_twilight = 3.5;
    const vec2 sunset = vec2(0.2, 0.0);  // sines
    const float compression = 0.35;
    const float pale = max(weights.g * exposed.g + weights.b * exposed.b - weights.r * exposed.r, 0.0);
    return pow(1.0 + mix(by_day, at_twilight, ramp(sunset, frame.sun.z)) * pale * pale, compression);
}

vec3 filmic(vec3 exposed) {
    const float contrast = 1.3;
    const float half_saturated = 0.5;
    const float overshoot = 1.03;  // so that a finite light reaches white
    const vec3 dye = pow(max(film_from_srgb * exposed, 0.0) / graduated_filter(exposed), vec3(contrast));
    return min(overshoot * dye / (dye + half_saturated), 1.0);
}

// The transfer function of sRGB.
vec3 encoded(vec3 linear) {
    const float toe_end = 0.0031308;
    const float toe_slope = 12.92;
    const float gamma = 2.4;
    const float offset = 0.055;
    return mix(toe_slope * linear, (1.0 + offset) * pow(linear, vec3(1.0 / gamma)) - offset,
               greaterThan(linear, vec3(toe_end)));
}

// Shaken within one of a display's steps, so that a smooth sky shows no bands.
vec3 dithered(vec3 colour, vec2 pixel) {
    const float display_steps = 255.0;
    return colour + (dither(pixel, 0.0) - 0.5) / display_steps;
}
