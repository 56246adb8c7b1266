// What the water kernels know besides the layers. Only floats, so C++ and std140 lay it out alike.
struct WaterConstants {
    float step;        // s
    float macro_step;  // s, all the steps between two changes of the bed
    float cell_size;   // m
    float gravity;     // m/s²

    float friction;   // Manning's n, squared
    float rain;       // m/s
    float drying;     // m/s of evaporation and infiltration
    float sea_level;  // m; far below everything if there is no sea

    float geological_step;  // s that the ground lives through in this macro step
    float rock_pace;        // m/s of erosion, over the slope and the root of the discharge
    float lava_pace;
    float loose_pace;

    float settling;      // m/s
    float creep;         // m²/s, in geological time
    float repose_slope;  // of sediment
    float bank_slope;    // of ground that water has cut

    float feed_left;  // the share of a stroke's water that outlasts this macro step
    float silt_feed_left;
    float urge_left;
    float damp_left;

    float has_deposit;  // 1 if the land has tephra's layers
    float packing;      // the share of that tephra which is not voids
    float threshold;    // the root of the discharge under which nothing is picked up
    float spare;        // std140 rounds up to whole vec4s
};

// The figures that a tile reports: first those that are its cells' maximum, then those that are their sum.
const int water_signal = 0;   // m/s
const int water_to_west = 1;  // and east, north, south: how far anything that moves reaches
const int water_maxima = 5;

const int water_supplied = 5;  // m, as are the rest
const int water_gone = 6;
const int water_sediment_fed = 7;
const int water_sediment_gone = 8;
const int water_exchanged = 9;  // water that lava has boiled, or lava and tephra that water has taken
const int water_report_size = 10;
