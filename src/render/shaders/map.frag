// The map view, in the display's own linear colours: bands of height, rivers, their banks, and lava.
// parameters: the heights of the lowest and the highest band.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/water.glsl"
#include "render/shaders/map_land.glsl"

uniform sampler2D position;

layout(location = 0) out vec4 colour;

vec3 with_lava_glow(vec3 under, vec2 place) {
    const vec3 lava_orange = vec3(1.0, 0.2, 0.015);
    const float half_shown = 40.0;  // cd/m²
    const float luminance = textureLod(heat, window_coordinate(place), 0.0).y;
    return mix(under, lava_orange, luminance / (luminance + half_shown));
}

// Ripples are far larger and faster than life, so that a current shows from high above.
vec4 map_ripples(vec2 place, vec2 velocity, float width) {
    const float period = 22.0;     // cells
    const float drift_rate = 0.8;  // cells for each metre that the water moves
    const float idle_drift = 0.1;  // m/s, which keeps still water moving
    const float extra_blur = 0.5;  // mip levels
    return drifting_noise(place, drift_rate * frame.cell_size * (velocity + idle_drift),
                          period * frame.cell_size, log2(width) + extra_blur);
}

// The share of the water that glints.
float shimmer_of(vec4 ripples, float speed) {
    const float billow_weight = 0.4;
    const float full_crest = 0.3;  // of the noise
    const float when_still = 0.06;
    const float added_by_current = 0.5;
    const float per_speed = 0.4;  // s/m
    return ramp(0.0, full_crest, ripples.x + billow_weight * ripples.w) *
           (when_still + added_by_current * saturate(per_speed * speed));
}

vec3 with_water(vec3 dry, vec2 place, float height, float width) {
    const vec3 shallow = vec3(0.075, 0.42, 0.40);
    const vec3 deep = vec3(0.008, 0.075, 0.19);
    const vec3 glint = vec3(0.55, 0.85, 0.85);
    const float darkening_depth = 0.7;  // cells
    const float opaque_depth = 0.04;    // cells

    const Water here = water_at(place, height);
    const float depth = max(here.depth, frame.sea_level - height);
    const vec4 ripples = map_ripples(place, here.velocity, width);
    const vec3 by_depth = mix(deep, shallow, exp(-max(depth, 0.0) / (darkening_depth * frame.cell_size)));
    const vec3 wet = mix(by_depth * (1.0 + ripples.y), glint, shimmer_of(ripples, length(here.velocity)));
    return mix(dry, wet, ramp(0.0, opaque_depth * frame.cell_size, depth));
}

// `is_ground` is 0 where the pixel shows nothing.
vec3 dimmed_off_the_map(vec3 shown, vec2 place, float is_ground) {
    const vec3 backdrop = vec3(0.035, 0.036, 0.04);
    const float scenery_opacity = 0.35;
    const vec2 texel = unsqueezed_texel(place);
    const bool on_the_map = texel == clamp(texel, vec2(0.0), frame.land_inner);
    return mix(backdrop, shown, is_ground * (on_the_map ? 1.0 : scenery_opacity));
}

void main() {
    const float lowest_band = parameters.x;   // m
    const float highest_band = parameters.y;  // m
    const vec4 place = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const float width = distance(place.xyz, frame.eye) * frame.pixel_angle;
    const MapLand land = map_land_at(place.xy, width);

    vec3 shown = height_tint(land, lowest_band, highest_band);
    shown = with_deposits(shown, place.xy, land.lava_cover);
    shown = with_sediment(shown, land.coordinate);
    shown *= hill_shading(land);
    shown = with_lava_glow(shown, place.xy);
    shown = with_water(shown, place.xy, land.height, width);
    colour = vec4(dimmed_off_the_map(shown, place.xy, place.w), 0.0);
}
