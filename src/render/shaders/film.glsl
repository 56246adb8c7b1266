// From exposed light to what a display shows.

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
