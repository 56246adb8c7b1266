// The figures that each tile reports after a macro step: first those that are its cells' maximum, then
// those that are their sum.

const int report_wave = 0;          // m/s
const int report_thickness = 1;     // m of liquid, open and roofed; a trace while a roof is still settling
const int report_cooling_rate = 2;  // K/s, among cells thick enough to count
const int report_to_west = 3;       // how far liquid reaches towards each side: 0 if dry, 16 at the very edge
const int report_to_east = 4;
const int report_to_north = 5;
const int report_to_south = 6;
const int report_cavity = 7;   // m; a trace where the first roof is ready to form
const int report_advance = 8;  // cells that a front has moved in the macro step
const int report_maxima = 9;

const int report_outflow = 9;        // m
const int report_outflow_heat = 10;  // J/m², as are the next four
const int report_air_heat = 11;
const int report_ground_heat = 12;
const int report_water_heat = 13;
const int report_frozen_heat = 14;
const int report_gravity_power = 15;  // flux times slope in the last step, m²/s
const int report_false_power = 16;    // the part of it that went to raised inertia
const int report_liquid = 17;         // m
const int report_delayed = 18;        // the part of it that is here only because the step slows it
const int report_next_delayed = 19;   // the same if the step were twice as long
const int report_blockages = 20;      // how many were to be expected
const int report_supply = 21;         // m/s
const int report_step_power = 22;     // the false power if lava had no inertia of its own
const int report_size = 23;
