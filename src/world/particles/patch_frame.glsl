// Where the tiles of a GroundPatch lie.
struct PatchFrame {
    int first_column;  // of their bounding box, in cells east and south of the pool's origin
    int first_row;
    int columns;  // in tiles
    int rows;
};
