#pragma once

#include "world/tile_passes.hpp"

namespace scoria {

#include "systems/ground/ground_constants.glsl"

using GroundFigures = std::array<float, ground_report_size>;

/// The first three say what crosses the faces, and `heap` moves it. The last two report.
enum class GroundPass { slide, creep, drag, heap, settle, tally };
inline constexpr std::array<const char*, 6> ground_pass_names = {
    "ground_slide", "ground_creep", "ground_drag", "ground_heap", "ground_settle", "ground_tally"};

using GroundPasses = TilePasses<GroundPass, GroundConstants, GroundFigures>;

std::unique_ptr<GroundPasses> make_simd_ground_passes(TilePool& pool, const Backend& backend);
std::unique_ptr<GroundPasses> make_gl_ground_passes(TilePool& pool, const Backend& backend);
ShaderSources ground_shaders();

}  // namespace scoria
