// The tables of a scenario that decide only how it is drawn: [camera], [sky], [scenery] and [fire].
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/setting.hpp"
#include "core/units.hpp"

namespace scoria {

/// Where a camera stands. What is left out is chosen to frame the eruption. The tables below say what each
/// member means.
struct CameraPlace {
    std::vector<double> target;
    std::optional<double> distance;
    std::optional<double> bearing;
    std::optional<double> pitch;
};

/// One [[camera.key]] of a film.
struct CameraKey : CameraPlace {
    double time = 0;
    std::optional<double> time_of_day;
};

/// The [camera] table.
struct CameraSettings : CameraPlace {
    bool find_skylight = false;
    double field_of_view = 40 * degree;
    double orbit = 40 * degree;
    std::optional<double> exposure;
    double exposure_bias = 0;
    double bloom = 0.05;
    double heat_haze = 1;
    double day_glow = 40;
    std::vector<CameraKey> keys;  // in order of time
    double shutter = 1.0 / 50;
};

/// The [sky] table.
struct SkySettings {
    double time_of_day = 18.2 * 3600;
    double latitude = 20 * degree;
    std::int64_t day_of_year = 80;
    double clouds = 0.4;
    double haze = 4;
    double fume = 1;
    double night_light = 15;
};

/// The [scenery] table.
struct ScenerySettings {
    double vegetation = 0.8;
    double tree_line = 1900;
    bool particles = true;

    friend bool operator==(const ScenerySettings&, const ScenerySettings&) = default;
};

/// The [fire] table.
struct PlumeSettings {
    double gas = 1;
    double ash = 1;
    double steam = 1;
    double trees = 1;
    std::optional<double> voxels;
    bool sound = true;

    friend bool operator==(const PlumeSettings&, const PlumeSettings&) = default;
};

/// All that decides a picture besides the world. None of it changes a simulation.
struct Look {
    CameraSettings camera;
    SkySettings sky;
    ScenerySettings scenery;
    std::optional<PlumeSettings> fire{};
};

SettingTable<CameraSettings> camera_settings_table();
SettingTable<CameraKey> camera_key_table();
SettingTable<SkySettings> sky_settings_table();
SettingTable<ScenerySettings> scenery_settings_table();
SettingTable<PlumeSettings> plume_settings_table();

}  // namespace scoria
