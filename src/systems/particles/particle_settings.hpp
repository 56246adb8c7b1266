#pragma once

#include "core/constants.hpp"
#include "core/setting.hpp"

namespace scoria {

/// The [particles] table. particle_settings_table() says what each member means.
struct ParticleSettings {
    double size = 1;
    std::int64_t most = 200000;
    std::vector<double> launch_speed = {1, 4};
    double launch_angle = 25 * degree;
    double temperature_range = 40;
    double viscosity = 0.3;
    double friction = 0.7;
    double stiffening = 0.015;
    double depth = 1.5;
    double repulsion = 1;
    double attraction = 1;
    double sea_drag = 2;
    double mixing = 0.05;
    double air_transfer = 150;
    double ground_transfer = 150;
    double sea_transfer = 15000;
    std::optional<double> freezing;
};

SettingTable<ParticleSettings> particle_settings_table();

}  // namespace scoria
