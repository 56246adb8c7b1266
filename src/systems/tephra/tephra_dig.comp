// A blast lifts the ground around it, from the top down, and throws it outward as parcels: the faster, the
// nearer its middle. One invocation to a cell of the square around it, which has `jets` cells to a side; each
// makes `moments` parcels. The rim and the slopes are left to their fall and to avalanches.
#include "systems/tephra/tephra_shader.glsl"

const float bowl_depth = 0.6;  // in radii, in scoria
const float hardness = 1.5;    // of all else

// Takes up to `depth` from a layer, or less by its hardness, and returns exactly what it took.
float take(ivec3 layer, int slot, ivec2 cell, float most, float cost, inout float depth) {
    const float held = layer_at(layer, slot, cell);
    precise const float left = held - min(min(held, most), depth / cost);
    precise const float taken = held - left;
    write_group(layer.x, index_in(layer, slot, cell), left);
    depth = max(depth - cost * taken, 0.0);
    return taken;
}

float add(ivec3 layer, int slot, ivec2 cell, float change) {
    const float held = layer_at(layer, slot, cell);
    precise const float sum = held + change;
    precise const float added = sum - held;
    write_group(layer.x, index_in(layer, slot, cell), sum);
    return added;
}

// Returns the volume for each m².
float excavate(int slot, ivec2 cell, float depth) {
    const float mantle = layer_at(layer_mantle, slot, cell);
    float tephra = take(layer_scoria, slot, cell, mantle, 1.0, depth);
    tephra += take(layer_spatter, slot, cell, max(mantle - tephra, 0.0), hardness, depth);
    const float lava = take(layer_solid, slot, cell, 1e9, hardness, depth);
    tephra += take(layer_scoria, slot, cell, 1e9, 1.0, depth);
    tephra += take(layer_spatter, slot, cell, 1e9, hardness, depth);
    const float rock = add(layer_dug, slot, cell, depth / hardness);

    add(layer_mantle, slot, cell, -min(tephra, mantle));
    add(layer_raised, slot, cell, add(layer_bedrock, slot, cell, -(tephra + rock)));
    return k.packing * tephra + lava + rock;
}

void main() {
    const int own = this_invocation();
    if (own >= k.count) return;
    const vec2 middle = in_cells(vec2(k.blast_x, k.blast_y));
    const ivec2 cell = ivec2(floor(middle + 0.5)) + ivec2(own % k.jets, own / k.jets) - k.jets / 2;
    const float away = distance(vec2(cell), middle) * k.flight.cell_size / k.blast_radius;
    const bool on_map =
        all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, ivec2(k.columns, k.rows)));

    float height = 0.0;
    float volume = 0.0;
    const int slot = on_map && away < 1.0 ? slot_under(cell) : 0;
    if (slot != 0 && layer_at(layer_sink, slot, cell) == 0.0) {
        height = layer_at(layer_bedrock, slot, cell) + layer_at(layer_solid, slot, cell) +
                 layer_at(layer_cavity, slot, cell);
        volume = excavate(slot, cell, bowl_depth * k.blast_radius * (1.0 - away * away)) *
                 k.flight.cell_size * k.flight.cell_size;
    }

    for (int i = 0; i < k.moments; ++i) {
        const vec4 draws = random_units(k.seed, own, 2 * i);
        const vec4 more = random_units(k.seed, own, 2 * i + 1);
        const vec2 from = (vec2(cell) + draws.xy) * vec2(1.0, -1.0) * k.flight.cell_size;
        const vec2 outward = normalize(from - vec2(k.blast_x, k.blast_y) + 1e-4);
        const vec2 scatter = normal_pair(draws.zw);
        const float speed = 0.68 * sqrt(k.flight.gravity * k.blast_radius) * pow(max(away, 0.25), -0.8) *
                            exp(0.18 * scatter.x);
        const vec3 place = vec3(from, height);
        parcels[k.first + own * k.moments + i] =
            Parcel(place, volume / float(k.moments),
                   speed * normalize(vec3(outward + 0.3 * (more.xy - 0.5), 1.7 - 0.6 * away)),
                   clamp(0.15 * exp(0.6 * scatter.y), 0.02, 0.2 * k.blast_radius + 0.02), place, 0.0,
                   k.flight.ambient, 0.0, 0.0, 0.0);
    }
}
