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

void main() {
    vec2 lattice = vec2(gl_VertexID % (patch_quads + 1), gl_VertexID / (patch_quads + 1));
    const vec2 on_low_edge = vec2(equal(lattice, vec2(0.0)));
    const vec2 on_high_edge = vec2(equal(lattice, vec2(patch_quads)));
    const vec2 stride = max(on_low_edge * edge_strides.xz + on_high_edge * edge_strides.yw, 1.0).yx;
    lattice -= mod(lattice, stride);
    const vec2 flat_place = (patch_place.xy + lattice * patch_place.z) * vec2(1.0, -1.0) * frame.cell_size;

    const float rough_height = textureLod(tracing, land_coordinate(flat_place), 0.0).x;
    const float width =
        parameters.x * frame.pixel_angle * distance(vec3(flat_place, rough_height), frame.eye);
    const float height = ground_height(flat_place, width);
    const Surface surface = surface_at(flat_place, log2(width));
    const float relief = mix(surface.relief, surface.flow.thickness, frame.particle_light_box.w);
    place = vec3(flat_place, max(height, frame.sea_level) + relief * above_sea(height, surface.flow.cover));
    const vec2 tilt = textureLod(slope, land_coordinate(flat_place), 0.0).xy;
    place +=
        bulge_of(lumps_on(surface, tilt, width), place - vec3(surface.moved, dot(surface.moved, tilt)), tilt);
    place.z = max(place.z, water_level_at(flat_place) - deepest_seen);
    gl_Position = frame.clip_from_sight * vec4(sight_to(place), 1.0);
}
