// An entry in the list of the tiles that take one substep.
struct DueTile {
    int tile;
    int simulation;
    int step_ratio;
    int substep;
    int steps;  // in its macro step
};

ivec2 packed_tile(DueTile due) {
    return ivec2(due.tile, due.simulation << 24 | due.step_ratio << 16 | due.substep << 8 | due.steps);
}

DueTile unpacked_tile(ivec2 words) {
    return DueTile(words.x, words.y >> 24, words.y >> 16 & 255, words.y >> 8 & 255, words.y & 255);
}
