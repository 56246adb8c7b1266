#pragma once

#include "world/tile_passes.hpp"
#include "world/world.hpp"

namespace scoria {

#include "systems/water/water_constants.glsl"

using WaterFigures = std::array<float, water_report_size>;

/// Survey starts a macro step, flux and transport make a step, and banks and bed end it. Learn and tell pass
/// between the rivers' pool and the land's. The last three report.
enum class WaterPass { survey, flux, transport, banks, bed, learn, tell };
inline constexpr std::array<const char*, 7> water_pass_names = {
    "water_survey", "water_flux", "water_transport", "water_banks", "water_bed", "water_learn", "water_tell"};

using WaterPasses = TilePasses<WaterPass, WaterConstants, WaterFigures>;

std::unique_ptr<WaterPasses> make_simd_water_passes(World& world, const Backend& backend);
std::unique_ptr<WaterPasses> make_gl_water_passes(World& world, const Backend& backend);
ShaderSources water_shaders();

}  // namespace scoria
