// Each clast adds its cross-section to one texel, as the key light sees it.
// parameters: the clasts to each point drawn, and the side of the texture.
#include "render/shaders/common.glsl"
#include "render/shaders/fountain_light.glsl"
#include "world/flight/flight_constants.glsl"
#include "render/shaders/spray_jet.glsl"

uniform sampler2D clast_places;
uniform sampler2D clast_motions;

flat out vec2 sums;

// In clip space, so that the samples of a still smooth the shadow.
vec2 shake(ivec2 texel, float side) {
    const float width = 1.5;  // texels
    return (fract(hash(vec2(texel)).xy + frame.chance.xy) - 0.5) * (2.0 * width) / side;
}

void main() {
    const float clasts_to_each = parameters.x;
    const float side = parameters.y;  // texels
    const int own = gl_VertexID * int(clasts_to_each);
    const ivec2 texel = ivec2(own % clast_row, own / clast_row);
    const vec4 place = texelFetch(clast_places, texel, 0);
    const vec4 motion = texelFetch(clast_motions, texel, 0);
    const float radius = place.w * side / (2.0 * frame.spray_ball.w);  // texels
    const float solid = motion.w;
    const bool rests = motion.xyz == vec3(0.0);
    const vec3 seen = in_key_light(place.xyz - vec3(frame.origin, 0.0));
    const float optical_depth = clasts_to_each * pi * square(radius) * solid;
    sums = rests ? vec2(0.0) : optical_depth * vec2(1.0, seen.z);
    gl_Position = vec4(seen.xy + shake(texel, side), 0.5, 1.0);
}
