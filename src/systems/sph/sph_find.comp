// Lists each particle's neighbours.
#include "systems/sph/buckets.glsl"

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const vec3 point = field_of(field_link, own).xyz;
    const ivec3 cube = cube_of(point);
    int found = 0;
    for (int i = 0; i < 27; ++i) {
        const ivec3 thirds = (i * ivec3(256, 86, 29)) >> 8;  // i, i / 3 and i / 9, with no division
        const ivec3 way = thirds - 3 * ivec3(thirds.yz, 0) - 1;
        int other = int(word_in(number_texels, highest_in(bucket_of(cube + way)))) - 1;
        while (other >= 0) {
            const vec4 link = field_of(field_link, other);
            const vec3 offset = offset_between(point, link.xyz);
            if (dot(offset, offset) < listed_reach * listed_reach && other != own &&
                found < most_neighbours - 1)
                neighbours[own * most_neighbours + found++] = other;
            other = int(link.w) - 1;
        }
    }
    for (const int end = (found | 3) + 1; found < end; ++found)
        neighbours[own * most_neighbours + found] = own;
}
