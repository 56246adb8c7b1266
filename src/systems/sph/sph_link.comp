// Puts each particle into its bucket, in an order that is by chance, and finds the ground nearest to it.
#include "systems/sph/buckets.glsl"

// The plane that touches the ground under a place, in metres.
vec4 plane_under(vec2 place) {
    const vec4 ground = ground_between(corners_of(place));
    return vec4(ground.xyz, -dot(ground.xyz, vec3(place, ground.w)));
}

// Beyond a brink, the plane of the cliff would go on up through the air.
vec4 nearest_plane(vec3 place) {
    const vec4 under = plane_under(place.xy);
    const float height = dot(under, vec4(place, 1.0));
    const vec4 beside = plane_under(place.xy - clamp(height, 0.0, 1.5 * k.spacing) * under.xy);
    return dot(beside, vec4(place, 1.0)) > height ? beside : under;
}

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const vec3 place = part_of(own, 0).xyz;
    const vec4 plane = nearest_plane(place);
    const bool in_a_vent = part_of(own, 5).w > 0.0;
    set_field(field_plane, own, in_a_vent ? vec4(0.0, 0.0, 0.0, 1e3) : vec4(plane.xyz, plane.w / k.spacing));
    const int bucket = bucket_of(cube_of(place / k.spacing));
    numbers[pushed_before(own)] = atomicExchange(numbers[last_in(bucket)], own + 1);
    atomicMax(numbers[highest_in(bucket)], own + 1);
}
