// One quantity over grey relief, in the display's own linear colours.
// parameters: the scale's least and most, and what to show: 0 for all lava, 1 for liquid, 2 for the ground,
// 3 for a layer of the rivers. With 4 it shows a drape, and the others are its north-west corner, in metres
// from the map's, and its cell size.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/relief.glsl"
#include "render/shaders/palette.glsl"

uniform sampler2D banks;
uniform sampler2D draped;

layout(location = 0) out vec4 colour;

const float subject_liquid = 1.0;
const float subject_ground = 2.0;
const float subject_rivers = 3.0;
const float subject_drape = 4.0;

struct Reading {
    float along;  // the scale, from 0 to 1
    bool shown;
};

float relief_shading(ivec2 pixel, vec2 tilt) {
    const vec3 north_west_light = normalize(vec3(-0.5, 0.5, 0.7));
    const float smooth_weight = 2.0;  // of the ground's own normal, against that of its fine relief
    const float ambient = 0.3;
    const float direct = 0.75;
    const vec3 normal =
        normalize(normal_at(pixel, relief_at(pixel).xyz, tilt) + smooth_weight * normalize(vec3(-tilt, 1.0)));
    return saturate(ambient + direct * dot(normal, north_west_light));
}

// Lava is read cell by cell, as the solver holds it.
Reading reading_at(vec2 place, float subject) {
    const float least = parameters.x;
    const float most = parameters.y;
    const float finest_width = 0.01;    // m, so that heights come from the finest level
    const float faintest_river = 0.01;  // of the scale
    const float least_cover = 0.05;     // of a cell

    const ivec2 texel = ivec2(window_coordinate(place) * frame.window_size);
    const vec4 cell = texelFetch(skin, clamp(texel, ivec2(0), ivec2(frame.window_size) - 1), 0);
    const float weighted_value = cell.y;
    const float cover = cell.z;
    const float liquid_cover = cell.w;

    const bool of_ground = subject == subject_ground;
    const bool of_rivers = subject == subject_rivers;
    const float value = of_ground   ? ground_height(place, finest_width)
                        : of_rivers ? textureLod(banks, land_coordinate(place), 0.0).w
                                    : weighted_value / max(cover, 1e-9);
    const bool shown =
        of_ground || (of_rivers ? abs(value) > faintest_river * (most - least)
                                : (subject == subject_liquid ? liquid_cover : cover) > least_cover);
    return Reading((value - least) / (most - least), shown);
}

// Shading is slight except on the ground's heights, so that colours can be read against the legend.
vec3 shaded(vec3 scale_colour, float shading, float subject) {
    const float ground_shading = 0.9;
    const float layer_shading = 0.3;
    return scale_colour * mix(1.0, shading, subject == subject_ground ? ground_shading : layer_shading);
}

// Where there is nothing to show. `place.w` is 0 in the sky.
vec3 plain_colour(vec4 place, float shading, float water_share) {
    const float land_grey = 0.42;
    const vec3 water_blue = vec3(0.16, 0.22, 0.3);
    const vec3 background = vec3(0.62, 0.67, 0.73);
    const float haze_range = 6e4;  // m
    const vec3 plain = mix(vec3(land_grey * shading * shading), water_blue,
                           max(water_share, step(place.z, water_level_at(place.xy))));
    const float clear = place.w > 0.0 ? exp(-distance(place.xyz, frame.eye) / haze_range) : 0.0;
    return mix(background, plain, clear);
}

// Cell by cell, with the edge of the lava that is there now as a line.
vec4 drape_colour(vec3 place) {
    const float line_pixels = 2.5;
    const vec4 line_colour = vec4(0.0, 0.45, 0.9, 1.0);
    const vec2 cell = (place.xy + frame.origin - parameters.xy) * vec2(1.0, -1.0) / parameters.w;
    const vec2 reach = vec2(line_pixels * frame.pixel_angle * distance(place, frame.eye), 0.0);
    const bvec4 around =
        bvec4(reading_at(place.xy + reach, 0.0).shown, reading_at(place.xy - reach, 0.0).shown,
              reading_at(place.xy + reach.yx, 0.0).shown, reading_at(place.xy - reach.yx, 0.0).shown);
    const bool on_the_edge = reading_at(place.xy, 0.0).shown && !all(around);
    return on_the_edge
               ? line_colour
               : texelFetch(draped, clamp(ivec2(floor(cell)), ivec2(0), textureSize(draped, 0) - 1), 0);
}

vec4 colour_of(vec3 place, float subject) {
    if (subject == subject_drape) return drape_colour(place);
    const Reading reading = reading_at(place.xy, subject);
    return vec4(palette_colour(palette_layers, reading.along), reading.shown ? 1.0 : 0.0);
}

void main() {
    const float subject = parameters.z;
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const vec4 place = texelFetch(position, pixel, 0);
    const vec4 lies = texelFetch(lie, pixel, 0);
    const vec2 tilt = lies.xy;
    const float water_share = lies.z;

    const float shading = relief_shading(pixel, tilt);
    const vec4 shown = colour_of(place.xyz, subject);
    const vec3 plain = plain_colour(place, shading, water_share);
    colour = vec4(shown.a > 0.0 && place.w > 0.0 ? shaded(shown.rgb, shading, subject) : plain, 0.0);
}
