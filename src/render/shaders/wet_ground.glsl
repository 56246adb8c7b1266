// The water over a pixel of the ground, and whether there is any to draw.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/relief.glsl"
#include "render/shaders/water.glsl"

uniform sampler2D banks;  // see water_fields.comp

struct WetGround {
    vec3 place;   // of the ground or the body that the pixel shows
    float width;  // m, of the pixel there
    Water water;
    float damp;  // from 0 to 1
};

// The height of the ground with all its relief, or that of a body.
float bed_at(ivec2 pixel, vec3 place, float width) {
    const float blur = 0.3;  // pixels
    const bool on_a_body = texelFetch(lie, pixel, 0).w < 0.0;
    return on_a_body ? place.z : ground_height(place.xy, blur * width) + relief_at(pixel).z;
}

// Ground is damp where a river has lately stood, and just above the sea.
float dampness_at(vec2 place, float bed) {
    const vec2 soaking_depths = vec2(0.002, 0.1);  // m
    const vec2 splash_zone = vec2(-0.9, -0.2);     // m under the sea's level
    const float recent_depth = textureLod(banks, land_coordinate(place), 0.0).z;
    return max(ramp(soaking_depths, recent_depth), ramp(splash_zone, water_level_at(place) - bed));
}

WetGround wet_ground_at(ivec2 pixel) {
    const vec3 place = texelFetch(position, pixel, 0).xyz;
    const float width = distance(place, frame.eye) * frame.pixel_angle;
    const float bed = bed_at(pixel, place, width);
    return WetGround(place, width, water_at(place.xy, bed), dampness_at(place.xy, bed));
}

// Whether water leaves the pixel as it is: it is hardly damp and well above the water, or not damp and above
// it at all.
bool is_dry(WetGround wet) {
    const float well_above = -0.9;  // m of depth
    return wet.damp + wet.water.depth < well_above || (wet.damp == 0.0 && wet.water.depth < 0.0);
}
