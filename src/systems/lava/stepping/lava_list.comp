// Lists the tiles that take each substep: first for their faces, then for their cells. Their number is the
// size of an indirect dispatch. Their order is left to chance, and no result depends on it.
#include "systems/lava/stepping/due_tile.glsl"
#include "systems/lava/stepping/step_buffers.glsl"

// Each list has room for all tiles. It is in parts, since a dispatch may have only so many work groups.
layout(std140, binding = 0) uniform Lists {
    int all_tiles;
    int tiles_in_a_part;
    int parts;
};
layout(std430, binding = 4) restrict buffer Dispatches {
    int dispatches[];  // three sizes for each part of each list
};
layout(std430, binding = 5) restrict writeonly buffer Due {
    ivec2 due_tiles[];
};

void enter(DueTile due, int kind) {
    const int part = due.tile / tiles_in_a_part;
    for (; due.substep < due.steps; due.substep += due.step_ratio) {
        const int list = 2 * due.substep + kind;
        const int place = atomicAdd(dispatches[3 * (list * parts + part)], 1);
        due_tiles[list * all_tiles + part * tiles_in_a_part + place] = packed_tile(due);
    }
}

void main() {
    const int tile = this_invocation();
    if (tile >= all_tiles) return;
    const int simulation = tiles[tile].simulation;
    const int steps = slots[orders[simulation].wall_slot].steps;
    const int faces = ratio_beside(tile, 0, 0);
    const int cells = min(faces, min(ratio_beside(tile, 1, 0), ratio_beside(tile, 0, 1)));
    enter(DueTile(tile, simulation, faces, 0, steps), 0);
    enter(DueTile(tile, simulation, cells, 0, steps), 1);
}
