// One patch of the quadtree for each instance. A vertex's height depends on its place alone, and an edge that
// meets a larger patch takes that patch's vertices, so the mesh has no cracks.
// parameters: the width of a triangle, in pixels.
#include "render/shaders/common.glsl"
#include "render/shaders/surface.glsl"
#include "render/shaders/lumps.glsl"

layout(location = 0) in vec3 patch_place;   // north-west corner and spacing, in cells from the scene's origin
layout(location = 1) in vec4 edge_strides;  // west, east, north, south

out vec3 place;

const int patch_quads = 16;

// This vertex, in metres east and north.
vec2 vertex_place() {
    const vec2 corner = patch_place.xy;
    const float spacing = patch_place.z;
    vec2 lattice = vec2(gl_VertexID % (patch_quads + 1), gl_VertexID / (patch_quads + 1));
    const vec2 on_low_edge = vec2(equal(lattice, vec2(0.0)));
    const vec2 on_high_edge = vec2(equal(lattice, vec2(patch_quads)));
    const vec2 stride = max(on_low_edge * edge_strides.xz + on_high_edge * edge_strides.yw, 1.0).yx;
    lattice -= mod(lattice, stride);
    return (corner + lattice * spacing) * vec2(1.0, -1.0) * frame.cell_size;
}

// In metres.
float triangle_width_at(vec2 flat_place) {
    const float triangle_pixels = parameters.x;
    const float rough_height = textureLod(tracing, land_coordinate(flat_place), 0.0).x;
    return triangle_pixels * frame.pixel_angle * distance(vec3(flat_place, rough_height), frame.eye);
}

float vertex_height(Surface surface, vec2 flat_place, float width) {
    const float relief_left_out = frame.particle_light_box.w;
    const float height = ground_height(flat_place, width);
    const float relief = mix(surface.relief, surface.flow.thickness, relief_left_out);
    return max(height, frame.sea_level) + relief * above_sea(height, surface.flow.cover);
}

// Lumps ride on the crust as it drifts along the slope.
vec3 vertex_bulge(Surface surface, vec2 flat_place, vec3 unbulged, float width) {
    const vec2 tilt = textureLod(slope, land_coordinate(flat_place), 0.0).xy;
    const vec3 moved = vec3(surface.moved, dot(surface.moved, tilt));
    return bulge_of(lumps_on(surface, tilt, width), unbulged - moved, tilt);
}

void main() {
    const vec2 flat_place = vertex_place();
    const float width = triangle_width_at(flat_place);
    const Surface surface = surface_at(flat_place, log2(width));
    place = vec3(flat_place, vertex_height(surface, flat_place, width));
    if (!hurried) place += vertex_bulge(surface, flat_place, place, width);
    place.z = max(place.z, water_level_at(flat_place) - deepest_seen);
    gl_Position = frame.clip_from_sight * vec4(sight_to(place), 1.0);
}
