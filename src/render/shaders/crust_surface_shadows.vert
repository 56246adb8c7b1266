#include "render/shaders/crust_shape.glsl"
#include "render/shaders/body_light.glsl"

out vec3 card_and_reach;

void main() {
    const vec3 seen = in_body_light(corner_place());
    card_and_reach = vec3(0.0, 0.0, seen.z);
    gl_Position = vec4(seen.xy, 0.5, 1.0);
}
