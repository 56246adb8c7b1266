// What material.frag knows of a pixel from the mesh, and what it writes there.
#include "render/shaders/land.glsl"

uniform sampler2D position;

layout(location = 0) out vec4 material;  // albedo, roughness
layout(location = 1) out vec4 glow;      // radiance, thermal power (0 where it is the sun's to decide)
layout(location = 2) out vec4 relief;    // place, height above the ground, cavity
layout(location = 3) out vec4 lie;       // slope of the ground, share of water, reflectance of the glaze

struct GroundPixel {
    vec3 place;
    vec3 sight;
    vec2 tilt;          // the slope of the ground
    float height;       // m, of the ground without lava
    float width;        // m, square to the sight
    float detail;       // as patterns.glsl takes it, for patterns that lie on the map
    float face_detail;  // and for those that stand on a cliff
};

// A pixel seen at a slant covers a long strip. This takes a width between its two sides, in octaves.
float slanted_detail(vec3 sight, vec2 tilt, float width) {
    const float strip_share = 0.35;   // of the octaves by which the strip is longer than it is wide
    const float least_facing = 0.04;  // cosine
    const float facing = abs(dot(normalize(sight), normalize(vec3(-tilt, 1.0))));
    return log2(width) - strip_share * log2(max(facing, least_facing));
}

// `bias` is added to the detail, in octaves.
GroundPixel this_ground_pixel(float bias) {
    const vec3 place = texelFetch(position, ivec2(gl_FragCoord.xy), 0).xyz;
    const vec3 sight = sight_to(place);
    const vec2 coordinate = land_coordinate(place.xy);
    const float width = length(sight) * frame.pixel_angle;
    const float level = land_level(place.xy, width);
    const vec2 tilt = textureLod(slope, coordinate, level).xy;
    const float height = textureLod(ground, coordinate, level).x;
    return GroundPixel(place, sight, tilt, height, width, slanted_detail(sight, tilt, width) + bias,
                       log2(width) + bias);
}
