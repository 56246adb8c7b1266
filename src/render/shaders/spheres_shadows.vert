#include "render/shaders/sphere_shape.glsl"
#include "render/shaders/body_light.glsl"

out vec3 card_and_reach;

void main() {
    const vec3 seen = in_body_light(sphere_middle());
    card_and_reach = vec3(0.7 * card_corner(), seen.z);
    gl_Position = vec4(seen.xy + card_corner() * sphere_radius() / frame.body_ball.w, 0.5, 1.0);
}
