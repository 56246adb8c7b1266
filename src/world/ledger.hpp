#pragma once

#include <array>
#include <string_view>

namespace scoria {

/// What has entered and left the layers. What is in them is always summed from the state, never kept here.
/// Volumes are m³ of bulk lava, and of tephra without its voids. Heat is in joules, counted from crystal-free
/// melt at warmth_origin.
struct Ledger {
    double erupted = 0;
    double placed = 0;  // lava, clasts and rocks that were there without a vent
    double left_domain = 0;
    double heat_supplied = 0;
    double heat_to_air = 0;
    double heat_to_ground = 0;
    double heat_frozen_in = 0;  // what lava held when it became ground
    double heat_left_domain = 0;
    double tephra_left_domain = 0;
    double blocks_left_domain = 0;
    double heat_to_water = 0;
    double washed_away = 0;     // lava and tephra that rivers have made sediment of
    double water_supplied = 0;  // by rain, springs and strokes
    double water_gone = 0;      // off the map, into the sea, the air or the ground
    double water_boiled = 0;
    double sediment_left_domain = 0;
    double ground_brushed = 0;  // what strokes have added, less what they have carved
};

struct LedgerEntry {
    std::string_view name;
    double Ledger::*member;
};

inline constexpr std::array ledger_entries = std::to_array<LedgerEntry>({
    {"erupted", &Ledger::erupted},
    {"placed", &Ledger::placed},
    {"left_domain", &Ledger::left_domain},
    {"heat_supplied", &Ledger::heat_supplied},
    {"heat_to_air", &Ledger::heat_to_air},
    {"heat_to_ground", &Ledger::heat_to_ground},
    {"heat_frozen_in", &Ledger::heat_frozen_in},
    {"heat_left_domain", &Ledger::heat_left_domain},
    {"tephra_left_domain", &Ledger::tephra_left_domain},
    {"blocks_left_domain", &Ledger::blocks_left_domain},
    {"heat_to_water", &Ledger::heat_to_water},
    {"washed_away", &Ledger::washed_away},
    {"water_supplied", &Ledger::water_supplied},
    {"water_gone", &Ledger::water_gone},
    {"water_boiled", &Ledger::water_boiled},
    {"sediment_left_domain", &Ledger::sediment_left_domain},
    {"ground_brushed", &Ledger::ground_brushed},
});

}  // namespace scoria
