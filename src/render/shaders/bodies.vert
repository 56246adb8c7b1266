#include "render/shaders/body_shape.glsl"

out vec3 place;
out vec3 own_place;
out vec3 rounded_normal;
out vec3 card;         // the place on a tuft of leaves, and openness
flat out vec4 traits;  // part, number, variety and heat

void main() {
    own_place = own_corner();
    place = middle.xyz + rotated(own_place);
    rounded_normal = rotated(corner_normal.xyz);
    card = corner_card;
    traits = vec4(corner_part(), corner_number(), body_variety(), body_heat());
    gl_Position = frame.clip_from_sight * vec4(sight_to(place), 1.0);
}
