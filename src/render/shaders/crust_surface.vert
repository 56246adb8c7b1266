#include "render/shaders/crust_shape.glsl"

out vec3 place;
out vec3 point;  // on the implicit surface
out vec3 smooth_normal;
flat out ivec2 site_list;

void main() {
    place = corner_place();
    point = point_part(gl_VertexID % 3, 0).xyz;
    smooth_normal = point_part(gl_VertexID % 3, 1).xyz;
    site_list = ivec2(this_triangle().w, point_part(0, 1).w);
    gl_Position = frame.clip_from_sight * vec4(sight_to(place), 1.0);
}
