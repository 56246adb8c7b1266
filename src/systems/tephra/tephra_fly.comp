// Moves each parcel on by a coupling step, however long, and reports those that have stopped.
#include "systems/tephra/tephra_ground.glsl"

layout(std430, binding = ACTIVE_TILES_BINDING + 3) restrict buffer Report {
    uint report[];
};
// A stamp for each tile of the lattice, then the list of those that have this flight's.
layout(std430, binding = ACTIVE_TILES_BINDING + 4) restrict buffer Struck {
    int struck[];
};

void note_tile(ivec2 cell) {
    const int tile = lattice_index(cell);
    if (atomicExchange(struck[tile], k.stamp) == k.stamp) return;
    struck[k.first + int(atomicAdd(report[report_tiles], 1u))] = tile;
}

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    Parcel parcel = parcels[own];
    if (parcel.volume == 0.0) return;

    float duration = k.duration + min(parcel.age, 0.0);
    parcel.age = max(parcel.age, 0.0);
    int end = is_finite_clast(parcel) ? travel(k.flight, parcel, duration, 4000, 250) : travel_rests;
    if (!is_finite_clast(parcel)) {
        // It would fly for ever. Where it started, it is at least counted.
        parcel.place = is_finite(vec4(parcel.source, 0.0)) ? parcel.source : vec3(0.0);
        parcel.velocity = vec3(0.0);
        parcel.temperature = k.flight.ambient;
        end = travel_rests;
    }
    parcels[own] = parcel;

    const int word = report_heading + 2 * (own / 32);
    const uint bit = 1u << (own % 32);
    if (end == travel_goes_on) {
        atomicOr(report[word], bit);
        return;
    }
    // A parcel may be only a part of its bomb, and then only so many of them dig.
    const float clasts = parcel.volume / (0.5236 * pow(parcel.diameter, 3.0));
    if (end == travel_digs && random_units(k.seed, own, 4u).x < clasts) atomicOr(report[word + 1], bit);
    atomicMax(report[report_largest], floatBitsToUint(parcel.volume));

    const ivec2 first = ivec2(floor(near_the_map(in_cells(parcel.place.xy))));
    for (int i = 0; i < 4; ++i) {
        const ivec2 corner = ivec2(i & 1, i >> 1);
        if (all(lessThanEqual(corner, ivec2(equal(first & (tile_side - 1), ivec2(tile_side - 1))))))
            note_tile(first + corner);
    }
}
