// What the host and the shaders that control the step tell each other. Only floats and ints, so that C++ and
// std430 lay them out alike.

const int tiles_in_a_group = 256;  // of the shaders that control the step

// One simulation's macro step.
struct OrderRecord {
    int first_tile;  // among those of all simulations
    int tile_count;
    int wall_slot;
    int most_steps;      // that the host has queued dispatches for
    float duration;      // s
    float longest_step;  // s, that the tick and the vents allow
    float cell_size;     // and the next two, as in StepRules
    float scale;
    float delay_share;
    float given_wave;  // and the next two, as in Pace
    float given_step;  // 0 if the device is to keep the pace that it found
    float given_span;
};

struct TileRecord {
    int simulation;
    int given_ratio;  // the highest that it allows; 0 if the device is to keep the one that it found
};

// What the host reads back: this for each simulation, and then for each tile its thickness, its next step
// ratio and its four reaches as the digits of one number.
const int outcome_wave = 0;
const int outcome_step = 1;
const int outcome_span = 2;
const int outcome_steps = 3;
const int outcome_tile_steps = 4;
const int outcome_totals = 5;
const int outcome_size = outcome_totals + report_size;
const int tile_outcome_size = 3;
const int reach_bits = 5;
