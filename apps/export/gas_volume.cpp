#include "export/gas_volume.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "render/fire/forge_renderer.hpp"
#include "render/fire/plumes.hpp"
#include "render/renderer.hpp"
#include "render/sampling.hpp"

namespace scoria {
namespace {

constexpr std::array smoke_names = {"fume", "steam", "smoke"};  // by PlumeKind
constexpr double most_voxels_in_a_block = 4e6;
constexpr float dullest_glow = 800;  // K

struct Box {
    glm::dvec3 low;
    glm::dvec3 high;
};

// The voxels of the volume whose middles are in the solver's grid, and in `within`.
void add_block(const char* name, Passes& passes, const FireSolver& solver, const VolumeStyle& style,
               const Box& within, GasVolume& volume) {
    const glm::ivec3 first(glm::ceil(glm::max(glm::dvec3(style.low), within.low) / volume.voxel));
    const glm::ivec3 last(
        glm::floor(glm::min(glm::dvec3(style.low + style.size), within.high) / volume.voxel));
    if (glm::any(glm::lessThan(last, first))) return;
    const FireGrid grid{last - first + 1, volume.voxel, (glm::dvec3(first) - 0.5) * volume.voxel};
    volume.ambient = style.ambient;
    GasBlock& block = volume.blocks.emplace_back(GasBlock{name, {}});
    const glm::ivec3 count = grid.voxels;
    int i = 0;
    for (const GasSample& gas : sample_gas(passes, solver, style, grid)) {
        if (gas.smoke > 0 || gas.temperature > style.ambient)
            block.voxels.push_back(
                {first + glm::ivec3(i % count.x, i / count.x % count.y, i / count.x / count.y), gas});
        ++i;
    }
}

// Those that glow count as flame, whose temperature is the mean of theirs by what they radiate.
void add_clasts(std::span<const DrawnClast> clasts, glm::dvec3 map_corner, const Box& within,
                GasVolume& volume) {
    struct Sums {
        double cold = 0;  // m²
        double hot = 0;
        double radiated = 0;  // m² K⁴
    };
    std::map<std::array<int, 3>, Sums> voxels;
    for (const DrawnClast& clast : clasts) {
        const glm::dvec3 place = map_corner + glm::dvec3(clast.place);
        if (glm::clamp(place, within.low, within.high) != place) continue;
        const glm::ivec3 index(glm::round(place / volume.voxel));
        Sums& sums = voxels[{index.x, index.y, index.z}];
        const bool glows = clast.temperature > dullest_glow;
        (glows ? sums.hot : sums.cold) += clast.section;
        if (glows) sums.radiated += clast.section * std::pow(clast.temperature, 4);
    }
    if (voxels.empty()) return;
    GasBlock& block = volume.blocks.emplace_back(GasBlock{"tephra", {}});
    const double room = std::pow(volume.voxel, 3);
    for (const auto& [index, sums] : voxels) {
        const double temperature = sums.hot > 0 ? std::pow(sums.radiated / sums.hot, 0.25) : 0;
        block.voxels.push_back({{index[0], index[1], index[2]},
                                {single(sums.cold / room), single(sums.hot / room), single(temperature)}});
    }
}

// Half a cell, which a fountain needs, or the finest plume's voxel, unless that would make another plume
// huge.
double voxel_for(const std::list<Plume>& plumes, double cell_size) {
    double finest = cell_size / 2;
    double least = 0;
    for (const Plume& plume : plumes) {
        const FireGrid& grid = plume.solver().grid();
        finest = std::min(finest, grid.voxel);
        least = std::max(
            least, grid.voxel *
                       std::min(std::cbrt(static_cast<double>(grid.count()) / most_voxels_in_a_block), 1.0));
    }
    return std::max(finest, least);
}

}  // namespace

GasVolume gas_of(const Simulation& simulation, const Look& look,
                 const std::optional<std::array<double, 4>>& bounds, const std::shared_ptr<Device>& device) {
    const Grid& grid = simulation.world().grid();
    Passes passes(*device);
    make_colour_tables(passes);
    Plumes plumes(passes);
    plumes.advance(frame_of(simulation), look.fire.value_or(PlumeSettings()), {0, simulation.time(), false});
    GasVolume volume{origin_of(grid), simulation.time(), voxel_for(plumes.all(), grid.cell_size)};
    const glm::dvec3 origin(volume.origin.place.x, volume.origin.place.y, 0);
    const auto [west, south, east, north] =
        bounds.value_or(std::array{-infinity, -infinity, infinity, infinity});
    const Box within{glm::dvec3(west, south, -infinity) - origin, glm::dvec3(east, north, infinity) - origin};
    for (const Plume& plume : plumes.all())
        add_block(smoke_names.at(static_cast<std::size_t>(plume.kind())), passes, plume.solver(),
                  plume.style(origin, 1), within, volume);
    add_clasts(Renderer(device, simulation.world()).clasts_of(frame_of(simulation)),
               glm::dvec3(grid.west, grid.north, 0) - origin, within, volume);
    device->throw_if_failed();
    return volume;
}

GasVolume gas_of(const Forge& forge, Device& device) {
    Passes passes(device);
    make_colour_tables(passes);
    GasVolume volume{{}, forge.time(), forge.solver().grid().voxel};
    add_block("smoke", passes, forge.solver(), style_of(forge), {glm::dvec3(-infinity), glm::dvec3(infinity)},
              volume);
    device.throw_if_failed();
    return volume;
}

}  // namespace scoria
