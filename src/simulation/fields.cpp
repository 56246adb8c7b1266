#include "simulation/fields.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "simulation/systems.hpp"
#include "world/layer_rasters.hpp"
#include "world/particles/columns.hpp"

namespace scoria {
namespace {

const LayerInfo& layer_named(const World& world, std::string_view name) {
    const std::vector<std::string> names = field_names(world);
    if (std::ranges::count(names, name) == 0)
        throw InputError("this world has no field \"{}\"; did you mean {}?", name, nearest_word(name, names));
    return *std::ranges::find(layer_table, name, &LayerInfo::name);
}

}  // namespace

Raster thickness_raster(const World& world) {
    const std::vector<float> lava = summed_layers(world, {layer_liquid, layer_core, layer_solid});
    const std::vector<float> particles = in_pool_order(world.pool, particle_columns(world).depth);
    return painted(world, 0, [&](std::size_t i, float) { return lava[i] + particles[i]; });
}

Raster arrival_raster(const World& world) {
    const std::vector<float> arrival = world.pool.read_all(layer_arrival);
    return painted(world, no_data,
                   [&](std::size_t i, float never) { return arrival[i] > 0 ? arrival[i] : never; });
}

Raster temperature_raster(const World& world) {
    const std::vector<float> liquid = world.pool.read_all(layer_liquid);
    const std::vector<float> excess_temperature = world.pool.read_all(layer_excess_temperature);
    const std::vector<float> core = world.pool.read_all(layer_core);
    const std::vector<float> core_excess_temperature = world.pool.read_all(layer_core_excess_temperature);
    const ParticleColumns columns = particle_columns(world);
    const std::vector<float> particles = in_pool_order(world.pool, columns.depth);
    const std::vector<float> heat = in_pool_order(world.pool, columns.heat);
    return painted(world, no_data, [&](std::size_t i, float none) {
        if (particles[i] > liquid[i] + core[i]) return single(heat[i] / particles[i] - zero_celsius);
        if (liquid[i] + core[i] == 0) return none;
        return static_cast<float>((liquid[i] > core[i] ? excess_temperature[i] : core_excess_temperature[i]) +
                                  (temperature_origin - zero_celsius));
    });
}

Raster speed_raster(const World& world) {
    const std::vector<float> speeds = tile_speeds(world);
    return painted(world, 0, [&](std::size_t i, float) { return speeds[i]; });
}

Raster surface_raster(const World& world) {
    return surface_heights(world);
}

std::vector<std::string> field_names(const World& world) {
    std::vector<std::string> names;
    for (const RasterOutput& output : raster_outputs(world)) names.emplace_back(output.name);
    for (const LayerInfo& info : layer_table) {
        const std::string name(info.name);
        if (is_state(info.group) && world.pool_with(info.group) != nullptr &&
            std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return names;
}

Raster field(const World& world, std::string_view name) {
    for (const RasterOutput& output : raster_outputs(world)) {
        if (output.name == name) return output.make(world);
    }
    return layer_raster(world, layer_named(world, name).layer);
}

FieldLabel field_label(const World& world, std::string_view name) {
    for (const RasterOutput& output : raster_outputs(world)) {
        if (output.name == name) return {output.description, output.unit};
    }
    const LayerInfo& layer = layer_named(world, name);
    return {layer.meaning, layer.unit};
}

}  // namespace scoria
