// Cools a tile, and reduces its cells' reports to one: along the rows, then down them.
#include "systems/lava/lava_shader.glsl"

layout(std430, binding = REPORTS_BINDING) restrict writeonly buffer Reports {
    float reports[];
};

shared float of_cells[report_size][tile_side][tile_side];
shared float of_rows[report_size][tile_side];

float combine(int figure, float a, float b) {
    return figure < report_maxima ? max(a, b) : a + b;
}

void main() {
    const Cell cell = this_cell();
    const CellReport report = lava_cool(constants, cell);
    for (int i = 0; i < report_size; ++i) of_cells[i][cell.row][cell.column] = report.figures[i];
    memoryBarrierShared();
    barrier();

    const int figure = cell.row;
    if (figure < report_size) {
        float value = 0.0;
        for (int i = 0; i < tile_side; ++i) value = combine(figure, value, of_cells[figure][cell.column][i]);
        of_rows[figure][cell.column] = value;
    }
    memoryBarrierShared();
    barrier();

    if (figure < report_size && cell.column == 0) {
        float value = 0.0;
        for (int i = 0; i < tile_side; ++i) value = combine(figure, value, of_rows[figure][i]);
        reports[cell.tile * report_size + figure] = value;
    }
}
