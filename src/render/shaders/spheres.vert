#include "render/shaders/sphere_shape.glsl"

out vec3 sight;
flat out vec4 ball;    // from the eye, and its radius
flat out vec4 drawn;   // the way in which it is drawn out, and by what factor
flat out vec2 traits;  // temperature and identity

void main() {
    ball = vec4(sight_to(sphere_middle()), sphere_radius());
    drawn = sphere_part(1);
    traits = vec2(sphere_part(0).w, sphere_part(2).y);
    const vec3 ahead = normalize(ball.xyz);
    const vec3 across = cross(ahead, drawn.xyz);
    const vec3 aside = normalize(across + 1e-4 * frame.right);
    const float longer = sqrt(1.0 + (square(drawn.w) - 1.0) * dot(across, across));
    const float nearer = 1.0 + (drawn.w - 1.0) * abs(dot(ahead, drawn.xyz));
    sight =
        ball.xyz + ball.w * (mat2x3(aside, longer * cross(aside, ahead)) * card_corner() - nearer * ahead);
    gl_Position = frame.clip_from_sight * vec4(sight, 1.0);
}
