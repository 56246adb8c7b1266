#pragma once

#include <array>
#include <string_view>

#include "simulation/simulation.hpp"

namespace scoria {

/// A flow's figures at one moment, in SI. Those of the lava on the map are summed from the layers.
struct Measures {
    double time = 0;
    double erupted = 0;
    double area = 0;    // of the footprint
    double runout = 0;  // from the first vent to the farthest cell of the footprint
    double liquid = 0;  // with live particles
    double solid = 0;
    double left_domain = 0;  // lava, tephra and rocks
    double max_thickness = 0;
    double balance_error =
        0;                   // the share of all that was erupted, placed or eroded that is not accounted for
    double tephra = 0;       // the clasts on the ground, without the voids between them
    double airborne = 0;     // with those still in a vent's throat
    double eroded = 0;       // from the old ground
    double blocks = 0;       // the rocks that are loose, and not yet ground
    double washed_away = 0;  // lava and tephra that rivers have taken
    double water = 0;        // in rivers and lakes
    double sediment = 0;     // that they have laid or still carry
    double water_balance_error = 0;     // the share of all water supplied that is not accounted for
    double sediment_balance_error = 0;  // the same for all ground that water has moved
    double new_land = 0;                // the area that was sea and no longer is
};

struct MeasureColumn {
    std::string_view name;
    double Measures::*member;
};

/// The columns of timeseries.csv, in order.
inline constexpr std::array measure_columns = std::to_array<MeasureColumn>({
    {"time_s", &Measures::time},
    {"erupted_m3", &Measures::erupted},
    {"area_m2", &Measures::area},
    {"runout_m", &Measures::runout},
    {"liquid_m3", &Measures::liquid},
    {"solid_m3", &Measures::solid},
    {"left_domain_m3", &Measures::left_domain},
    {"max_thickness_m", &Measures::max_thickness},
    {"balance_error", &Measures::balance_error},
    {"tephra_m3", &Measures::tephra},
    {"airborne_m3", &Measures::airborne},
    {"eroded_m3", &Measures::eroded},
    {"blocks_m3", &Measures::blocks},
    {"washed_away_m3", &Measures::washed_away},
    {"water_m3", &Measures::water},
    {"sediment_m3", &Measures::sediment},
    {"new_land_m2", &Measures::new_land},
});

Measures measure(const World& world);

/// When lava first stood 0.1 m deep on the floor of the sea, or infinity.
double arrival_at_sea(const World& world);

/// The heat that is not accounted for, as a share of what air, ground and water have taken.
double heat_balance_error(const Simulation& simulation);

}  // namespace scoria
