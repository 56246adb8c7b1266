// A clast's outline is lumpy, and a large one shows darker rind and brighter tears.

in vec2 within;
flat in vec4 emitted;
flat in vec3 reflected;
flat in vec4 outline;  // cover, how ragged, how soft, a random number

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 cover;

// Two waves from -1 to 1 that cross the clast, with its own phases.
vec2 lumps_at(vec2 point, float draw) {
    const vec2 waves_across = vec2(3.1, 2.3);  // rad for each radius
    const vec2 waves_along = vec2(1.3, -1.7);  // likewise
    const vec2 phases = vec2(40.0, 97.0);      // rad
    return sin(waves_across * point.yx + waves_along * point + phases * draw);
}

// The factor on its glow, `away` radii from the middle.
float tear_brightness(vec2 lumps, float away) {
    const float gain = 1.7;
    const float contrast = 2.2;
    const float rim_darkening = 1.5;
    const float rind_darkening = 0.4;
    return gain * exp(contrast * lumps.x * lumps.y - rim_darkening * away * away - rind_darkening);
}

void main() {
    const float lump_height = 0.3;  // radii
    const float full_cover = outline.x;
    const float ragged = outline.y;
    const float softness = outline.z;
    const float draw = outline.w;
    const vec2 lumps = lumps_at(within, draw);
    const float away = length(within + lump_height * ragged * lumps);
    const float share = full_cover * clamp(0.5 + 0.5 * (1.0 - away) / softness, 0.0, 1.0);
    const float torn = mix(1.0, tear_brightness(lumps, away), ragged);
    radiance = share * vec4(torn * emitted.rgb + reflected, emitted.a);
    cover = vec4(share);
}
