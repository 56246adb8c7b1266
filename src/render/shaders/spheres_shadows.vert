#include "render/shaders/sphere_shape.glsl"
#include "render/shaders/body_light.glsl"

out vec3 card_and_reach;

void main() {
    const float card_scale = 0.7;  // body_shadows.frag cuts a card to a disc of about this radius
    const float ball_radius = frame.body_ball.w;
    const vec3 seen = in_body_light(sphere_middle());
    card_and_reach = vec3(card_scale * card_corner(), seen.z);
    gl_Position = vec4(seen.xy + card_corner() * sphere_radius() / ball_radius, 0.5, 1.0);
}
