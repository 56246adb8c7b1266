// The loops that take the lava kernels over tiles, for one vector width. See simd_passes.cpp.

// clang-format off
#include "compute/lanes.inl"
#include "world/tile_access.inl"
#include "systems/lava/lava_kernels.glsl"
// clang-format on

HWY_INLINE int next_slot(std::span<const Neighbourhood> tiles, const Neighbourhood& tile) {
    return (&tile == &tiles.back() ? tile : *(&tile + 1))[4];
}

template <void (*Kernel)(const LavaConstants&, const Cell&)>
HWY_NOINLINE HWY_FLATTEN void run_kernel(const SimdJob& job) {
    const LavaConstants constants = *job.constants;  // a local copy, which no store can alias
    for (const Neighbourhood& slots : job.tiles) {
        Cell cell{job.groups, slots, next_slot(job.tiles, slots), 0, 0};
        for (cell.row = 0; cell.row < tile_side; cell.row += vector_count) {
            for (cell.column = 0; cell.column < tile_side; cell.column += lane_count) Kernel(constants, cell);
        }
    }
}

inline void run_pass(const SimdJob& job, LavaPass pass) {
    if (pass == LavaPass::tilt) run_kernel<lava_tilt>(job);
    if (pass == LavaPass::drive) run_kernel<lava_drive>(job);
    if (pass == LavaPass::flux) run_kernel<lava_flux>(job);
    if (pass == LavaPass::transport) run_kernel<lava_transport>(job);
    if (pass == LavaPass::skin_x) run_kernel<lava_skin_x>(job);
    if (pass == LavaPass::skin_y) run_kernel<lava_skin_y>(job);
}

HWY_FLATTEN inline void run_cool(const SimdJob& job, TileReport* reports) {
    const LavaConstants constants = *job.constants;
    for (const Neighbourhood& slots : job.tiles) {
        Cell cell{job.groups, slots, next_slot(job.tiles, slots), 0, 0};
        CellReport total;
        for (real& figure : total.figures) figure = 0.0F;
        for (cell.row = 0; cell.row < tile_side; cell.row += vector_count) {
            for (cell.column = 0; cell.column < tile_side; cell.column += lane_count) {
                const CellReport report = lava_cool(constants, cell);
                for (int i = 0; i < report_size; ++i) {
                    const real figure = report.figures[i];
                    total.figures[i] =
                        i < report_maxima ? max(total.figures[i], figure) : total.figures[i] + figure;
                }
            }
        }
        for (int i = 0; i < report_size; ++i) {
            (*reports)[i] =
                i < report_maxima ? max_of_lanes(total.figures[i]) : sum_of_lanes(total.figures[i]);
        }
        ++reports;
    }
}
