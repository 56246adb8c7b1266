#pragma once

#include <array>

namespace scoria {

/// Which files of render/shaders/ make up the program NAME.
enum class ShaderKind {
    screen,   // NAME.frag, over every pixel of its targets
    mesh,     // NAME.vert and NAME.frag
    shadow,   // NAME.vert and body_shadows.frag
    compute,  // NAME.comp
};

// Every program of the renderer.
// clang-format off
#define SCORIA_SHADERS(SHADER) \
    SHADER(accumulate, screen) \
    SHADER(air_scattering, screen) \
    SHADER(air_transmittance, screen) \
    SHADER(average, screen) \
    SHADER(bare_material, screen) \
    SHADER(bloom_down, screen) \
    SHADER(bloom_threshold, screen) \
    SHADER(bloom_up, screen) \
    SHADER(cover, screen) \
    SHADER(data_pass, screen) \
    SHADER(develop, screen) \
    SHADER(false_colour, screen) \
    SHADER(flaming_plume, screen) \
    SHADER(forge_develop, screen) \
    SHADER(forge_fields, screen) \
    SHADER(forge_scene, screen) \
    SHADER(forge_volume, screen) \
    SHADER(gas_slice, screen) \
    SHADER(gather, screen) \
    SHADER(hurried_bare_material, screen) \
    SHADER(hurried_material, screen) \
    SHADER(hurried_shade, screen) \
    SHADER(hurried_water, screen) \
    SHADER(light_probe, screen) \
    SHADER(map, screen) \
    SHADER(material, screen) \
    SHADER(meter, screen) \
    SHADER(mist, screen) \
    SHADER(plan, screen) \
    SHADER(plume, screen) \
    SHADER(plume_firelight, screen) \
    SHADER(plume_over, screen) \
    SHADER(plume_shadow, screen) \
    SHADER(shade, screen) \
    SHADER(sky, screen) \
    SHADER(sky_light, screen) \
    SHADER(sky_panorama, screen) \
    SHADER(smooth, screen) \
    SHADER(steamy_mist, screen) \
    SHADER(tracing, screen) \
    SHADER(water, screen) \
    SHADER(wet_zones, screen) \
    SHADER(zones, screen) \
    SHADER(bodies, mesh) \
    SHADER(body_shadows, mesh) \
    SHADER(clast_shadows, mesh) \
    SHADER(clasts, mesh) \
    SHADER(crust_surface, mesh) \
    SHADER(crust_surface_shadows, shadow) \
    SHADER(hurried_terrain, mesh) \
    SHADER(spheres, mesh) \
    SHADER(spheres_shadows, shadow) \
    SHADER(terrain, mesh) \
    SHADER(billows, compute) \
    SHADER(forge_light, compute) \
    SHADER(fountain_lights, compute) \
    SHADER(lava_fields, compute) \
    SHADER(plume_light, compute) \
    SHADER(spray, compute) \
    SHADER(volume_grain, compute) \
    SHADER(volume_lamps, compute) \
    SHADER(volume_occupy, compute) \
    SHADER(water_fields, compute)
// clang-format on

enum class Shader {
#define SCORIA_SHADER(name, kind) name,
    SCORIA_SHADERS(SCORIA_SHADER)
#undef SCORIA_SHADER
};

struct ShaderInfo {
    const char* name;
    ShaderKind kind;
};

inline constexpr std::array shader_table = {
#define SCORIA_SHADER(name, kind) ShaderInfo{#name, ShaderKind::kind},
    SCORIA_SHADERS(SCORIA_SHADER)
#undef SCORIA_SHADER
};

constexpr const ShaderInfo& info_of(Shader shader) {
    return shader_table.at(static_cast<std::size_t>(shader));
}

}  // namespace scoria
