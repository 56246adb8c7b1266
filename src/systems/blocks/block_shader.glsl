// What every block shader starts with: one invocation to a body. The groups of layers that it is assembled
// with take the first bindings, and its own buffers follow from ACTIVE_TILES_BINDING.
// clang-format off
#include "world/body.glsl"
#include "systems/blocks/block_constants.glsl"
#include "systems/blocks/laws/shape.glsl"
// clang-format on

layout(local_size_x = 64) in;

CONSTANTS(0, BlockConstants, k);
layout(std430, binding = ACTIVE_TILES_BINDING) restrict buffer Bodies {
    Body bodies[];
};
layout(std430, binding = ACTIVE_TILES_BINDING + 1) restrict buffer Numbers {
    int numbers[];
};
layout(std430, binding = ACTIVE_TILES_BINDING + 2) restrict buffer Motions {
    Motion motions[];
};
layout(std430, binding = ACTIVE_TILES_BINDING + 3) restrict buffer Touches {
    Touch touches[];
};

#define MAP_BINDING ACTIVE_TILES_BINDING + 4

int awake_body(int index) {
    return numbers[tally_size + index];
}

// From a place to cells east and south, with their centres at whole numbers.
vec2 in_cells(vec2 place) {
    return place * vec2(1.0, -1.0) / k.cell_size - 0.5;
}
