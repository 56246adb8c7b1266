#include "systems/lava/lava_constants.hpp"

#include <fmt/format.h>
#include <numbers>

#include "core/text.hpp"
#include "core/units.hpp"
#include "systems/lava/lava_laws.hpp"
#include "systems/lava/stepping/step_control.hpp"
#include "world/layers.hpp"

namespace scoria {
namespace {

// Lava that erupts far below its liquidus is undercooled melt: it comes out with at most this share of the
// crystals that would lock it, and grows the rest with time.
constexpr float most_crystals_at_vent = 0.7F;

}  // namespace

LavaConstants erupting_at(LavaConstants constants, double temperature) {
    LavaConstants& k = constants;
    k.vent_excess_temperature = single(temperature - temperature_origin);
    k.vent_crystals = std::clamp(scalar::equilibrium_crystals(k, single(temperature)), 0.0F,
                                 most_crystals_at_vent * k.freezing_crystals);
    return k;
}

LavaConstants make_lava_constants(const LavaSettings& settings) {
    LavaConstants k{};
    k.footprint = footprint_thickness;
    k.gravity = single(gravity);
    k.density = single(settings.density);
    k.stress_power = single(1 / settings.flow_index);
    k.bed_friction = single(settings.bed_friction);
    k.melt_log = single(std::numbers::ln10 * settings.melt_a + std::log(settings.stiffening));
    k.melt_b = single(std::numbers::ln10 * settings.melt_b);
    k.melt_c = single(settings.melt_c);
    k.max_crystals = single(settings.max_crystals);
    k.base_yield = single(settings.base_yield_strength);
    k.yield_scale = 1;
    k.crust_strength = settings.cooling ? single(settings.crust_strength) : 0;

    k.reference_temperature = single(settings.reference_temperature);
    k.reference_crystals = single(settings.reference_crystals);
    k.crystals_per_kelvin = single((1 - settings.reference_crystals) / settings.crystallisation_range);
    k.crystal_time = single(settings.crystal_time);
    k.freezing_crystals = single(settings.freezing_packing * settings.max_crystals);
    k = erupting_at(k, settings.temperature);

    k.cooling = settings.cooling ? 1 : 0;
    k.heat_capacity = single(settings.heat_capacity);
    k.latent_heat = single(settings.latent_heat);
    k.diffusivity = single(settings.diffusivity);
    k.emissivity = single(settings.emissivity);
    k.convection = single(settings.convection);
    k.ambient = single(settings.ambient_temperature);
    k.crust_tearing = single(settings.crust_tearing);
    k.skin_time = single(settings.skin_time);

    k.stiffening = single(settings.stiffening);
    k.bank_drag = settings.bank_drag ? 1 : 0;

    const FreshLava unscaled = fresh_lava(k);
    if (settings.viscosity) k.melt_log += single(std::log(*settings.viscosity / unscaled.viscosity));
    if (settings.yield_strength) k.yield_scale = single(*settings.yield_strength / unscaled.yield_strength);
    k.casing_drag = single(fresh_lava(k).viscosity / settings.casing_time);

    k.blockage_rate = settings.cooling ? single(settings.blockage_rate / (1000 * seconds_per_day)) : 0;
    k.setting_time = single(settings.setting_time);

    k.roofing = settings.roofing && settings.cooling ? 1 : 0;
    k.roof_strength = single(settings.roof_strength);
    k.freezing_temperature =
        k.reference_temperature - (k.freezing_crystals - k.reference_crystals) / k.crystals_per_kelvin;
    k.courant_limit = settings.cooling ? single(StepControl::slowed_courant) : 1e12F;
    return k;
}

FreshLava fresh_lava(const LavaConstants& constants) {
    const float temperature = constants.vent_excess_temperature + temperature_origin;
    const float crystals = constants.vent_crystals;
    return {crystals, scalar::viscosity(constants, temperature, crystals),
            scalar::core_yield_strength(constants, temperature, crystals),
            scalar::heat_content(constants, constants.vent_excess_temperature, crystals)};
}

LavaSettings with_derived_values(LavaSettings lava) {
    const FreshLava fresh = fresh_lava(make_lava_constants(lava));
    const auto rounded = [](double value) { return parse_number(fmt::format("{:.3g}", value)); };
    lava.viscosity = rounded(fresh.viscosity);
    lava.yield_strength = rounded(fresh.yield_strength);
    return lava;
}

Magma magma_of(const Settings& all) {
    const LavaSettings& settings = all.get<LavaSettings>();
    constexpr double chill = 30;  // K over which the viscosity's rise is taken
    const LavaConstants k = make_lava_constants(settings);
    const FreshLava fresh = fresh_lava(k);
    const double chilled = fresh_lava(erupting_at(k, settings.temperature - chill)).viscosity;
    return {settings.temperature,
            fresh.crystals,
            fresh.viscosity / settings.stiffening,
            std::log(chilled / fresh.viscosity) / chill,
            k.freezing_temperature,
            settings.density,
            settings.heat_capacity,
            settings.latent_heat,
            settings.diffusivity,
            settings.emissivity,
            settings.ambient_temperature,
            settings.cooling,
            fresh.viscosity,
            fresh.yield_strength,
            k.crust_strength,
            settings.convection,
            settings.skin_time,
            settings.vesicularity,
            settings.flow_index};
}

}  // namespace scoria
