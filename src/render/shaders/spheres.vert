#include "render/shaders/sphere_shape.glsl"

out vec3 sight;
flat out vec4 ball;    // from the eye, and its radius
flat out vec2 traits;  // temperature and identity

void main() {
    ball = vec4(sight_to(sphere_middle()), sphere_radius());
    traits = vec2(sphere_part(0).w, sphere_part(1).x);
    const vec3 ahead = normalize(ball.xyz);
    const vec3 aside = normalize(cross(ahead, frame.up));
    sight = ball.xyz + ball.w * (mat2x3(aside, cross(aside, ahead)) * card_corner() - ahead);
    gl_Position = frame.clip_from_sight * vec4(sight, 1.0);
}
