#include "export/gas_volume.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "render/fire/forge_renderer.hpp"
#include "render/fire/plumes.hpp"
#include "render/sampling.hpp"

namespace scoria {
namespace {

constexpr std::array smoke_names = {"fume", "steam", "smoke"};  // by PlumeKind
constexpr double most_voxels_in_a_block = 8e6;

struct Box {
    glm::dvec3 low;
    glm::dvec3 high;
};

// The voxels of the volume whose middles are in the solver's grid, and in `within`.
void add_block(const char* name, Passes& passes, const FireSolver& solver, const VolumeStyle& style,
               const Box& within, GasVolume& volume) {
    const glm::ivec3 first(glm::ceil(glm::max(glm::dvec3(style.low), within.low) / volume.voxel));
    const glm::ivec3 last(glm::floor(glm::min(glm::dvec3(style.low + style.size), within.high) / volume.voxel));
    if (glm::any(glm::lessThan(last, first))) return;
    const FireGrid grid{last - first + 1, volume.voxel, (glm::dvec3(first) - 0.5) * volume.voxel};
    volume.ambient = style.ambient;
    volume.blocks.push_back({name, first, grid.voxels, sample_gas(passes, solver, style, grid)});
}

// The finest plume's, unless that would make another huge.
double voxel_for(const std::list<Plume>& plumes) {
    double finest = infinity;
    double least = 0;
    for (const Plume& plume : plumes) {
        const FireGrid& grid = plume.solver().grid();
        finest = std::min(finest, grid.voxel);
        least = std::max(least, grid.voxel * std::min(std::cbrt(static_cast<double>(grid.count()) / most_voxels_in_a_block), 1.0));
    }
    return std::max(finest, least);
}

}  // namespace

GasVolume gas_of(const Simulation& simulation, const Look& look, const std::optional<std::array<double, 4>>& bounds,
                 Device& device) {
    Passes passes(device);
    make_colour_tables(passes);
    Plumes plumes(passes);
    plumes.advance(frame_of(simulation), look.fire.value_or(PlumeSettings()), {0, simulation.time(), false});
    GasVolume volume{origin_of(simulation.world().grid()), simulation.time(), voxel_for(plumes.all())};
    const glm::dvec3 origin(volume.origin.place.x, volume.origin.place.y, 0);
    const auto [west, south, east, north] = bounds.value_or(std::array{-infinity, -infinity, infinity, infinity});
    const Box within{glm::dvec3(west, south, -infinity) - origin, glm::dvec3(east, north, infinity) - origin};
    for (const Plume& plume : plumes.all())
        add_block(smoke_names.at(static_cast<std::size_t>(plume.kind())), passes, plume.solver(),
                  plume.style(origin, 1), within, volume);
    device.throw_if_failed();
    return volume;
}

GasVolume gas_of(const Forge& forge, Device& device) {
    Passes passes(device);
    make_colour_tables(passes);
    GasVolume volume{{}, forge.time(), forge.solver().grid().voxel};
    add_block("smoke", passes, forge.solver(), style_of(forge), {glm::dvec3(-infinity), glm::dvec3(infinity)}, volume);
    device.throw_if_failed();
    return volume;
}

}  // namespace scoria
