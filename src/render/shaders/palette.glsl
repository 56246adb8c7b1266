// The colour scales of render/views.cpp, in linear light.

uniform sampler2D palettes;

// The middle of each one's row.
const float palette_infrared = 0.25;
const float palette_layers = 0.75;

vec3 palette_colour(float palette, float along) {
    const float entries = 256.0;
    return textureLod(palettes, vec2((0.5 + (entries - 1.0) * saturate(along)) / entries, palette), 0.0).rgb;
}
