// How far towards one side of its tile a wet cell lies: 16 at the very edge, and 0 if it is dry. `side`
// counts west, east, north, south.
SHARED real reach_towards(IN(Cell) cell, flag wet, int side) {
    real place = side < 2 ? column_in_tile(cell) : row_in_tile(cell);
    return select(wet, side % 2 == 0 ? float(tile_side) - place : place + 1.0f, 0.0f);
}
