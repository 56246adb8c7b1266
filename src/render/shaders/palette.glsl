// The colour scales of render/views.cpp, in linear light.

uniform sampler2D palettes;

const float palette_infrared = 0.25;
const float palette_layers = 0.75;

vec3 palette_colour(float palette, float along) {
    return textureLod(palettes, vec2((0.5 + 255.0 * saturate(along)) / 256.0, palette), 0.0).rgb;
}
