// What both stages know of a rock's or a tree's mesh. The parts are those of render/body_meshes.hpp.

const float body_part_rock = 0.0;
const float body_part_wood = 1.0;
const float body_part_leaves = 2.0;

// A further random number from 0 to 1, made from one such. Each seed gives another.
float redrawn(float number, float seed) {
    return fract(seed * number);
}
