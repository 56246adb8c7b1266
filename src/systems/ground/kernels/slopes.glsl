// The slope at a face. Each cell owns its west and north faces; (east, south) is (1, 0) for the first and (0,
// 1) for the second.

// No face takes more than this share of what a cell holds, or evens out more of a step in the ground.
const float most_taken = 0.24f;
const float most_evened = 0.2f;

// Zero towards a tile that is not active.
SHARED real open_drop(IN(Cell) cell, int east, int south) {
    real drop = ground_drop(cell, east, south);
    return select(abs(drop) < 1e5f, drop, 0.0f);
}

struct FaceSlope {
    real across;    // m by which the ground falls through the face
    real steepest;  // m in one cell's length, whatever the direction; so nothing follows the grid
};

SHARED FaceSlope slope_at(IN(Cell) cell, int east, int south) {
    real across = open_drop(cell, -east, -south);
    real along =
        0.25f *
        ((open_drop(cell, south, east) - open_drop(cell, -south, -east)) +
         (open_drop(cell, south - east, east - south) - open_drop(cell, -south - east, -east - south)));
    FaceSlope slope = {across, sqrt(across * across + along * along) + 1e-12f};
    return slope;
}
