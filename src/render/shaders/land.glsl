// The ground from the eye to the horizon. Its textures hold the map texel for texel, inside a margin whose
// texels grow without bound; see render/landscape.hpp.

uniform sampler2D ground;   // height without lava; under sea_level it is the sea's floor
uniform sampler2D slope;    // of that, east and north
uniform sampler2D tracing;  // height with lava, and luminance
uniform sampler2D hollows;  // 1 where the sea does not reach

const float deepest_seen = 25.0;  // m; the sea's floor is drawn no lower, which keeps its horizon in place

vec2 unsqueezed_texel(vec2 place) {
    return (place + frame.origin) * vec2(1.0, -1.0) / frame.land_texel;
}

vec2 land_coordinate(vec2 place) {
    const vec2 texel = unsqueezed_texel(place);
    const vec2 inside = clamp(texel, vec2(0.0), frame.land_inner);
    const vec2 beyond = texel - inside;
    return (inside + frame.land_margin * (1.0 + beyond / (frame.land_margin + abs(beyond)))) /
           frame.land_size;
}

// Of the world's own sea; far below everything if it has none, and in an inland hollow.
float water_level_at(vec2 place) {
    const float far_below = -1e6;  // m
    const bool in_a_hollow = textureLod(hollows, land_coordinate(place), 0.0).x > 0.5;
    return in_a_hollow ? far_below : frame.water_level;
}

// The place at a coordinate.
vec2 land_place(vec2 coordinate) {
    const float least_to_edge = 0.25;  // texels; the texture's very edge is infinitely far
    const vec2 texel = coordinate * frame.land_size - frame.land_margin;
    const vec2 inside = clamp(texel, vec2(0.0), frame.land_inner);
    const vec2 beyond = texel - inside;
    const vec2 stretched = beyond * frame.land_margin / max(frame.land_margin - abs(beyond), least_to_edge);
    return (inside + stretched) * vec2(1.0, -1.0) * frame.land_texel - frame.origin;
}

// The mip level whose texels are about `width` across here.
float land_level(vec2 place, float width) {
    const vec2 texel = unsqueezed_texel(place);
    const vec2 beyond = max(max(-texel, texel - frame.land_inner), 0.0);
    return log2(width / (frame.land_texel * square(1.0 + max(beyond.x, beyond.y) / frame.land_margin)));
}

// From one level, which chance picks, so that the samples of a still blend two.
vec2 traced_at(vec2 place, float width) {
    return textureLod(tracing, land_coordinate(place), land_level(place, width) + frame.chance.w - 0.5).xy;
}

struct Spline {
    vec4 value;
    vec4 along_x;  // its change for each texel
    vec4 along_y;
};

// A quadratic B-spline through 3 x 3 texels. A GPU's own filter has weights of eight bits, which would show
// as terraces from close by. `texel` is added to `whole` after it is split, to keep its precision.
Spline spline(sampler2D source, vec2 texel, vec2 whole) {
    const vec2 t = fract(texel);
    const vec2 weights[3] = {0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t};
    const vec2 slopes[3] = {t - 1.0, 1.0 - 2.0 * t, t};
    const ivec2 middle = clamp(ivec2(floor(texel) + whole), ivec2(1), textureSize(source, 0) - 2);
    Spline sum = Spline(vec4(0.0), vec4(0.0), vec4(0.0));
    for (int y = 0; y < 3; ++y) {
        const vec4 west = texelFetch(source, middle + ivec2(-1, y - 1), 0);
        const vec4 here = texelFetch(source, middle + ivec2(0, y - 1), 0);
        const vec4 east = texelFetch(source, middle + ivec2(1, y - 1), 0);
        const vec4 row = weights[0].x * west + weights[1].x * here + weights[2].x * east;
        sum.value += weights[y].y * row;
        sum.along_x += weights[y].y * (slopes[0].x * west + slopes[1].x * here + slopes[2].x * east);
        sum.along_y += slopes[y].y * row;
    }
    return sum;
}

float ground_height(vec2 place, float width) {
    const vec2 coordinate = land_coordinate(place);
    const float level = land_level(place, width);
    return mix(spline(ground, coordinate * frame.land_size, vec2(0.0)).value.x,
               textureLod(ground, coordinate, level).x, saturate(level));
}
