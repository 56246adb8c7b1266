// Describes the lava to the rest of Scoria.

#include <algorithm>
#include "systems/lava/lava_system.hpp"
#include "systems/lava/stepping/step_queue.hpp"
#include "world/layer_rasters.hpp"

namespace scoria {
namespace {

void describe_lava(const Setup& setup, double /*start*/, double time, Provenance& provenance) {
    add_settings(setup.settings.of(LavaSettings::schema()), provenance);
    const bool changes = std::ranges::any_of(setup.commands, [time](const Command& command) {
        return command.time <= time && command.change.is<LavaSettings>();
    });
    provenance[lava_model_key] = changes ? lava_model_with_events : "core and casing";
    const LavaSettings& lava = setup.get<LavaSettings>();
    if (lava.roofing && lava.cooling && setup.seed != 1)
        provenance["the seed of the roofs"] = std::to_string(setup.seed);
    if (lava.cooling && setup.seed != 1) provenance[blockage_seed_key] = std::to_string(setup.seed);
}

}  // namespace

Raster tube_raster(const World& world) {
    const std::vector<float> cavity = world.pool.read_all(layer_cavity);
    const std::vector<float> width = world.pool.read_all(layer_tube_width);
    return painted(world, 0, [&](std::size_t i, float) { return cavity[i] > 0 ? cavity[i] / width[i] : 0; });
}

Raster void_raster(const World& world) {
    const std::vector<float> squeeze = world.pool.read_all(layer_squeeze);
    const std::vector<float> width = world.pool.read_all(layer_tube_width);
    return painted(world, 0,
                   [&](std::size_t i, float) { return squeeze[i] < 0 ? -squeeze[i] / width[i] : 0; });
}

Raster roof_raster(const World& world) {
    const std::vector<float> cavity = world.pool.read_all(layer_cavity);
    const std::vector<float> solid = world.pool.read_all(layer_solid);
    const std::vector<float> floor = world.pool.read_all(layer_floor);
    return painted(world, 0, [&](std::size_t i, float) {
        return cavity[i] > 0 ? std::max(solid[i] - floor[i], 0.0F) : 0;
    });
}

Raster discharge_raster(const World& world) {
    return layer_raster(world, layer_lava_discharge);
}

Raster channel_raster(const World& world) {
    return layer_raster(world, layer_channel_width);
}

const SystemInfo& lava_system() {
    static const SystemInfo info = {
        .name = LavaSystem::name,
        .start = start_system<LavaSystem>,
        .starts_at = [](const Setup&) { return 0.0; },
        .settings = &LavaSettings::schema(),
        .rasters = {{"tubes", "Height of the space under a roof, full or drained", "m", tube_raster},
                    {"voids", "Height of the empty space under a roof", "m", void_raster},
                    {"roof", "Thickness of the roof", "m", roof_raster},
                    {"discharge", "Discharge of the flow through the section across each cell", "m3/s",
                     discharge_raster},
                    {"channel_width", "Width of the channel that carries that discharge", "m",
                     channel_raster}},
        .check = [](const Setup& setup) { LavaSupply(setup.vents, *setup.terrain); },
        .describe = describe_lava,
        .shaders = StepQueue::shaders};
    return info;
}

}  // namespace scoria
