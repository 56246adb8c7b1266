#pragma once

#include <bit>
#include <utility>

#include "world/tile_pool.hpp"

namespace scoria {

inline constexpr int highest_step_ratio = 64;

/// How many substeps of a macro step a tile takes as one: a power of two. A face keeps its flux until its
/// next step, so the cells on its two sides trade the same volume, whatever their step ratios.
struct StepRatios {
    std::int32_t faces = 1;  // its own, on the west and north of each cell
    std::int32_t cells = 1;  // the shortest among all their faces

    friend bool operator==(const StepRatios&, const StepRatios&) = default;
};

/// Which of a tile's step ratios a pass keeps. With `none`, every tile takes it every time.
enum class StepRatio { faces, cells, none };

struct PassInfo {
    const char* kernel;
    StepRatio ratio;
    bool reports;  // its kernel returns figures, which are reduced to one report for each tile
};

// A system lists its passes in a macro whose rows are PASS(name, kernel, step ratio, reports). These two turn
// that list into an enum and a table.
#define SCORIA_PASS_NAME(name, kernel, ratio, reports) name,
#define SCORIA_PASS_INFO(name, kernel, ratio, reports) PassInfo{#kernel, StepRatio::ratio, reports},

/// The SIMD kernels take a tile in blocks of a few cells. Each has a bit here.
struct BlockMask {
    std::uint32_t open = ~0U;  // by the gate, when it last ran
    std::uint32_t due = ~0U;   // those, and those that were open the time before and must be left tidy

    void reopen(std::uint32_t blocks) { due = blocks | std::exchange(open, blocks); }
};

struct TileGates {
    BlockMask outer;
    BlockMask inner;
};

/// One pass over the tiles that one thread takes.
struct TileJob {
    std::size_t pass;
    const void* constants;
    GroupAddresses groups;
    std::span<const int> tiles;  // their places in the next three
    const Neighbourhood* neighbourhoods;
    TileGates* gates;
    BlockMask TileGates::*gate;  // that this pass keeps to
    float* reports;
    bool one_lane;
};

/// All that a PassRunner knows of a system's kernels.
struct PassSet {
    std::span<const PassInfo> passes;
    std::span<const LayerGroup> groups;  // that the kernels use; one that no pool holds must not be read
    const char* shader;                  // with an entry point such as world/passes/tile_step.glsl
    void (*run_simd)(const TileJob&);    // world/passes/simd_entry.inl defines it
    std::size_t tiles_worth_a_thread = 32;
    /// Turns a substep's constants into those of a tile with that step ratio, as the shader's paced() does.
    /// Null if all tiles take the same steps.
    void (*pace)(void* constants, int step_ratio) = nullptr;
    /// The pass whose kernel says which cells the others can change, until it runs again. They skip the rest
    /// on the CPU.
    std::optional<std::size_t> gate{};
    /// A bit for each pass that keeps to the gate's `inner` cells. The others keep to its `outer` ones.
    std::uint32_t inner_passes = 0;
};

}  // namespace scoria
