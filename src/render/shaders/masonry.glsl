// What the forge's boxes are made of. Patterns lie in the plane of a face.

uniform sampler2D noise;

const float stuff_flagstone = 0.0;
const float stuff_brick = 1.0;
const float stuff_iron = 3.0;

struct Masonry {
    vec3 albedo;
    vec2 tilt;  // across and up the face
    float gloss;
};

// From -0.5 to 0.5. `width` is that of a pixel.
vec4 mottle(vec2 at, float period, float width) {
    return textureLod(noise, at / period, log2(width * 512.0 / period)) - 0.5;
}

// Blocks in a running bond. xy: the slope of a block's worn edge. z: 1 in the joint. `draw` is the block's
// own.
vec3 bond(vec2 at, vec2 size, float joint, float width, out vec3 draw) {
    const float course = floor(at.y / size.y);
    const vec2 along = vec2(at.x / size.x + 0.5 * course + 0.2 * hash(vec2(course, 3.0)).x, at.y / size.y);
    draw = hash(floor(along));
    const vec2 from_middle = (fract(along) - 0.5) * size;
    const vec2 from_edge = 0.5 * size - abs(from_middle);
    const vec2 worn = {ramp(2.2 * joint + width, 0.5 * joint, from_edge.x),
                       ramp(2.2 * joint + width, 0.5 * joint, from_edge.y)};
    const float in_joint = ramp(joint + 0.5 * width, joint - 0.5 * width, min(from_edge.x, from_edge.y));
    return vec3(sign(from_middle) * worn * (1.0 - in_joint), in_joint) * saturate(4.0 * joint / width);
}

Masonry masonry_of(float stuff, vec2 at, vec3 place, float width) {
    const vec4 grain = mottle(at, 0.31, width);
    const vec4 blotch = mottle(at + 3.0, 1.9, width);
    const vec2 size = stuff == stuff_brick       ? vec2(0.21, 0.0714)
                      : stuff == stuff_flagstone ? vec2(0.74, 0.52)
                                                 : vec2(0.53, 4.0);
    vec3 draw;
    const vec3 laid = bond(at + 0.006 * grain.xy + 0.008 * blotch.xy, size, 0.0052, width, draw);

    const vec3 brick =
        mix(vec3(0.23, 0.085, 0.05), vec3(0.31, 0.19, 0.11), draw.x * draw.x) * (0.55 + 0.7 * draw.y);
    const vec3 stone = mix(vec3(0.13, 0.125, 0.12), vec3(0.18, 0.16, 0.135), draw.x) * (0.75 + 0.5 * draw.y);
    const vec3 mortar = stuff == stuff_brick ? vec3(0.17, 0.155, 0.135) : vec3(0.035);
    vec3 albedo = mix(stuff == stuff_brick ? brick : stone, mortar, laid.z);
    if (stuff == stuff_iron)
        albedo = mix(vec3(0.025), vec3(0.07, 0.035, 0.02), saturate(0.3 + 3.0 * blotch.z));

    // Soot gathers where the smoke goes.
    const float streaks = mottle(at * vec2(1.0, 0.2), 1.3, width).x;
    const float sooty = ramp(0.95, 0.4, abs(place.x) + streaks) * ramp(0.6, 1.9, place.z + 1.5 * streaks);
    albedo *= (1.0 + 1.1 * grain.z + 1.0 * blotch.y) * (1.0 - 0.8 * sooty * step(place.y, 0.55));
    const vec2 shape = stuff == stuff_iron ? vec2(0.0) : 0.55 * laid.xy + 0.12 * (draw.yz - 0.5);
    return Masonry(max(albedo, 0.005), shape + 0.55 * grain.xy + 0.25 * blotch.zw,
                   (stuff == stuff_brick ? 0.25 : 1.0) * (1.0 - laid.z));
}
