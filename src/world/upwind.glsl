// A layer in the cell from which something crosses a face. Each cell owns its west and north faces;
// (east, south) is (1, 0) for the first and (0, 1) for the second.
SHARED real upwind_value(IN(Cell) cell, Layer layer, flag forward, int east, int south) {
    return select(forward, load(cell, layer, -east, -south), load(cell, layer));
}
