#include "scenario/look.hpp"

#include <array>

#include "core/units.hpp"

namespace scoria {
namespace {

using enum Quantity;

// clang-format off
constexpr SettingInfo target_info = {"target", "[x, y] of the ground that it looks at; the default is the lava", length, -farthest_coordinate, farthest_coordinate, 2};
constexpr SettingInfo distance_info = {"distance", "From the target; the default takes in all the lava", length, 0.5, 3e5};
constexpr SettingInfo bearing_info = {"bearing", "Compass direction in which it looks; the default shows the most lava", angle, -3600 * degree, 3600 * degree};
constexpr SettingInfo pitch_info = {"pitch", "How steeply it looks down", angle, -80 * degree, 90 * degree};
constexpr SettingInfo time_of_day_info = {"time_of_day", "Solar time; the sun is highest at \"12 h\"", Quantity::time, 0, 2 * seconds_per_day};

}  // namespace

SettingTable<CameraSettings> camera_settings_table() {
    using S = CameraSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::target, target_info},
        {&S::distance, distance_info},
        {&S::bearing, bearing_info},
        {&S::pitch, pitch_info},
        {&S::find_skylight, {"find_skylight", "Without a target, it looks at the skylight that most lava passes, if there is one"}},
        {&S::field_of_view, {"field_of_view", "From the top of the picture to the bottom", angle, 1 * degree, 120 * degree}},
        {&S::orbit, {"orbit", "How far a film without keys circles the target", angle, -3600 * degree, 3600 * degree}},
        {&S::exposure, {"exposure", "A fixed exposure value at ISO 100: 14 for sun, 8 for dusk; the default is automatic", number, -6, 20}},
        {&S::exposure_bias, {"exposure_bias", "Stops brighter than that", number, -8, 8}},
        {&S::bloom, {"bloom", "Share of the light that the lens scatters", number, 0, 1}},
        {&S::heat_haze, {"heat_haze", "Strength of the shimmer over lava", number, 0, 5}},
        {&S::day_glow, {"day_glow", "Most by which daylight raises the glow of lava, as cameras do; 1 is true luminance", number, 1, 100}},
        {&S::shutter, {"shutter", "Time over which flying clasts are smeared", Quantity::time, 0, 0.5}},
    });
    return table;
}

SettingTable<CameraKey> camera_key_table() {
    using S = CameraKey;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::time, {"time", "Simulated time at which the camera is here; required", Quantity::time, 0, century}},
        {&S::target, target_info},
        {&S::distance, distance_info},
        {&S::bearing, bearing_info},
        {&S::pitch, pitch_info},
        {&S::time_of_day, time_of_day_info},
    });
    return table;
}

SettingTable<SkySettings> sky_settings_table() {
    using S = SkySettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::time_of_day, time_of_day_info},
        {&S::latitude, {"latitude", "For the path of the sun", angle, -90 * degree, 90 * degree}},
        {&S::day_of_year, {"day_of_year", "For the path of the sun; 80 is an equinox", number, 1, 366}},
        {&S::clouds, {"clouds", "Share of the sky under cloud", number, 0, 1}},
        {&S::haze, {"haze", "Aerosol, in multiples of very clean air", number, 0, 60}},
        {&S::fume, {"fume", "Density of the thin fume over hot lava", number, 0, 10}},
        {&S::night_light, {"night_light", "Moonlight in lux; a real full moon gives 0.25, which a camera set for lava cannot see", number, 0, 200}},
    });
    return table;
}

SettingTable<ScenerySettings> scenery_settings_table() {
    using S = ScenerySettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::vegetation, {"vegetation", "How green the old ground is under the tree line", number, 0, 1}},
        {&S::tree_line, {"tree_line", "Height around which plants give way to bare rock", length, -500, 6000}},
        {&S::particles, {"particles", "false hides lava that is particles, and shows only its light"}},
    });
    return table;
}

SettingTable<PlumeSettings> plume_settings_table() {
    using S = PlumeSettings;
    static const std::array table = std::to_array<Setting<S>>({
        {&S::gas, {"gas", "Density of the pale gas over vents", number, 0, 10}},
        {&S::ash, {"ash", "Density of the dark ash over fountains", number, 0, 10}},
        {&S::steam, {"steam", "Density of the steam where lava meets water", number, 0, 10}},
        {&S::trees, {"trees", "Strength of the flames and smoke of burning trees", number, 0, 10}},
        {&S::voxels, {"voxels", "Side of a cube with as many voxels as each plume; the default suits the device", number, 16, 4096}},
        {&S::sound, {"sound", "Whether fountains and bursts are heard in the viewer"}},
    });
    return table;
}
// clang-format on

}  // namespace scoria
