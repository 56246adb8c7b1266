#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "systems/lava/lava_constants.hpp"
#include "systems/lava/step_ratios.hpp"
#include "world/tile_pool.hpp"

namespace scoria {

#include "systems/lava/lava_report.glsl"

using TileReport = std::array<float, report_size>;

/// Tilt and survey start a macro step, and the skin's end it if there is one. The rest make a step. Each
/// reads its neighbours' results of the one before.
enum class LavaPass { tilt, drive, flux, transport, skin_x, skin_y, survey, tube_flux, tube_transport };

/// Which of a tile's step ratios a pass keeps. Those that run once in a macro step have none.
enum class Pace { faces, cells, macro_step };

constexpr Pace pace_of(LavaPass pass) {
    if (pass == LavaPass::drive || pass == LavaPass::flux || pass == LavaPass::tube_flux) return Pace::faces;
    return pass == LavaPass::transport || pass == LavaPass::tube_transport ? Pace::cells : Pace::macro_step;
}

/// A pass, with the constants of the step that it belongs to.
struct LavaStage {
    LavaPass pass;
    LavaConstants constants;
};

/// Runs the lava kernels over the active tiles of a pool, on one back end.
class LavaPasses {
public:
    LavaPasses() = default;
    LavaPasses(const LavaPasses&) = delete;
    LavaPasses& operator=(const LavaPasses&) = delete;
    virtual ~LavaPasses() = default;

    virtual void set_active_tiles(std::vector<Neighbourhood> tiles) = 0;
    /// One for each active tile. New tiles take every step until this is called.
    virtual void set_step_ratios(std::span<const StepRatios> /*step_ratios*/) {}
    virtual void set_constants(const LavaConstants& constants) = 0;
    virtual void run(LavaPass pass) = 0;

    /// Runs the cooling pass, and gives one report for each active tile.
    virtual std::span<const TileReport> cool() = 0;

    /// Runs the stages and then `cool`, with the same result as one by one, if this back end can do so faster
    /// for the present tiles. Otherwise it runs nothing and gives no reports.
    virtual std::span<const TileReport> sweep_and_cool(std::span<const LavaStage> /*stages*/) { return {}; }
};

std::unique_ptr<LavaPasses> make_simd_lava_passes(TilePool& pool, const Backend& backend);
std::unique_ptr<LavaPasses> make_gl_lava_passes(TilePool& pool, const Backend& backend);

/// The names of the lava compute shaders, and the whole text of one.
inline constexpr std::array<const char*, 10> lava_shader_names = {
    "lava_tilt",   "lava_drive",  "lava_flux", "lava_transport", "lava_skin_x",
    "lava_skin_y", "roof_survey", "tube_flux", "tube_transport", "lava_cool"};
std::string lava_shader_source(const std::string& name);

}  // namespace scoria
