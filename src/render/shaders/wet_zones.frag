// Marks the pixels on which water.frag may have something to draw.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/water.glsl"
#include "render/shaders/zone_depths.glsl"

uniform sampler2D position;
uniform sampler2D banks;

// Four filtered reads cover the 3 x 3 texels from which a river is drawn.
bool is_by_a_river(vec2 coordinate) {
    float sum = textureLod(banks, coordinate, 0.0).z;
    for (int i = 0; i < (has_rivers() ? 4 : 0); ++i)
        sum += textureLod(water, coordinate + (vec2(i & 1, i >> 1) - 0.5) / frame.land_size, 0.0).y;
    return sum > 0.0;
}

void main() {
    const float splash_height = 2.0;  // m
    const float mesh_error = 4.0;     // pixels by which the mesh may stand over the bed
    const vec4 place = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const float slack = splash_height + mesh_error * frame.pixel_angle * distance(place.xyz, frame.eye);
    const bool is_by_the_sea = place.z < frame.water_level + slack;
    gl_FragDepth = zone_depth(place.w == 0.0, is_by_the_sea || is_by_a_river(land_coordinate(place.xy)));
}
