// How long the next steps may be, from what the tiles report of the last macro step. The CPU and a device
// both compile this. A `wide` is a double on the one and a float on the other.

const int usual_steps = 8;  // in a macro step. Slow fronts allow more, and a horizon fewer

// Limits on the step.
const wide courant = 0.4;       // of the kinematic wave; roll waves grow from about 0.5
const wide step_growth = 1.5;   // in a macro step, since the wave speed is that old
const wide false_share = 0.03;  // of gravity's work, that raised inertia may take
const wide deepest_cut = 0.25;  // of the step, which that leaves, or a still lake would stall a run
const wide unlimited = 1e30;

// On a macro step.
const wide largest_chill = 50.0;    // K
const wide largest_renewal = 0.03;  // share of the liquid that may erupt in a long one
const wide longest_advance = 0.3;   // of a front in a long one, as report_advance

// On slowing.
const wide deepest_slowing = 1024.0;  // of the fastest wave
const wide slowing_pace = 0.05;       // by which the limit on waves falls in a macro step

// On step ratios.
const wide tiles_delay = 0.5;              // the part of the delay that they may cause
const wide subcycled_false_share = 0.005;  // in place of false_share, for lava that is not slowed
const wide slight_share = 0.3;             // of the mean work, that a nearly still tile counts as doing

struct StepRules {
    wide cell_size;    // m
    wide scale;        // multiplies every limit
    wide delay_share;  // of the liquid, that slowing may hold up; 0 if lava is not slowed
};

struct Pace {
    wide wave;  // m/s, that the step suits. Faster lava is slowed
    wide step;  // s, the longest that the flow itself allows
    wide span;  // s, up to which a macro step may have more steps than usual
};

// A macro step that is over.
struct Taken {
    wide duration;  // s
    int steps;
    int tiles;
    wide work;   // the share of the steps that each wet tile took, summed
    Totals all;  // the reports of all tiles, as one
};

SHARED wide combined(int figure, wide a, wide b) {
    return figure < report_maxima ? max(a, b) : a + b;
}

SHARED wide work_of(IN(TileReport) report, int step_ratio) {
    return report[report_thickness] > 0.0f ? 1.0 / wide(step_ratio) : 0.0;
}

// A short, fast reach holds little lava, and slowing it delays the front by little. So the limit falls until
// it holds up its share of the liquid, but never far under what the step that was taken could carry.
SHARED wide next_wave(IN(StepRules) rules, IN(Pace) pace, IN(Taken) taken) {
    wide fastest = taken.all[report_wave];
    wide allowed = rules.delay_share * taken.all[report_liquid];
    if (allowed == 0.0) return fastest;
    wide excess = min(taken.all[report_delayed] / allowed - 1.0, 4.0);
    wide step = taken.duration / wide(taken.steps);
    if (taken.steps < usual_steps) step = max(pace.step, step);
    wide last = max(pace.wave, rules.scale * courant * rules.cell_size / (step_growth * step));
    return clamp(last * (1.0 + slowing_pace * excess), fastest / deepest_slowing, fastest);
}

SHARED wide next_step(IN(StepRules) rules, IN(Pace) pace, IN(Taken) taken, wide wave) {
    wide last = taken.duration / wide(taken.steps);
    // A macro step that its horizon cut short says nothing against the longer step before it.
    wide tried = taken.steps < usual_steps ? max(last, pace.step / step_growth) : last;
    wide stable = wave > 0.0 ? rules.scale * courant * rules.cell_size / wave : unlimited;
    wide step = min(step_growth * tried, stable);
    if (taken.all[report_false_power] > 0.0) {
        // Raised inertia grows with the square of the step, and does not shrink with the cells.
        wide faithful = rules.scale * last *
                        sqrt(false_share * taken.all[report_gravity_power] / taken.all[report_false_power]);
        step = min(step, max(faithful, deepest_cut * stable));
    }
    if (taken.all[report_cooling_rate] > 0.0)
        step = min(step, rules.scale * largest_chill / (taken.all[report_cooling_rate] * wide(usual_steps)));
    return step;
}

// Cooling lava enters one dry cell in a macro step, so that must stay short against the fastest front. It
// must be short against the time that lava spends in the flow too, or cooling would come in stripes.
SHARED wide next_span(IN(StepRules) rules, IN(Pace) pace, IN(Taken) taken) {
    wide span = rules.delay_share > 0.0 ? step_growth * max(pace.span, taken.duration) : 0.0;
    span = min(span, rules.scale * longest_advance * taken.duration / max(taken.all[report_advance], 1e-3));
    if (taken.all[report_supply] > 0.0)
        span = min(span, rules.scale * largest_renewal * taken.all[report_liquid] / taken.all[report_supply]);
    if (taken.all[report_cooling_rate] > 0.0)
        span = min(span, rules.scale * largest_chill / taken.all[report_cooling_rate]);
    return span;
}

SHARED Pace next_pace(IN(StepRules) rules, IN(Pace) pace, IN(Taken) taken) {
    wide wave = next_wave(rules, pace, taken);
    Pace next = {wave, next_step(rules, pace, taken, wave), next_span(rules, pace, taken)};
    return next;
}

// A ratio is kept on easier terms than it is won, since each change of it sends a wave down the channel.
SHARED bool delays_little(IN(TileReport) report, int last_ratio, int step_ratio, wide allowed) {
    if (step_ratio > last_ratio)
        return step_ratio == 2 * last_ratio && float(last_ratio) * report[report_next_delayed] < allowed;
    return float(step_ratio) * report[report_delayed] < (step_ratio == last_ratio ? 3.0 : 8.0) * allowed;
}

// Of a wet tile, where the step of ratio 1 will suit `wave`. Its share of the delay is its share of the work.
SHARED int next_step_ratio(IN(StepRules) rules, IN(Taken) taken, wide wave, IN(TileReport) report,
                           int last_ratio) {
    wide power = max(wide(report[report_gravity_power]),
                     slight_share * taken.all[report_gravity_power] / wide(taken.tiles));
    wide false_power =
        rules.scale * rules.scale * (rules.delay_share > 0.0 ? false_share : subcycled_false_share) * power;
    wide delay = tiles_delay * (rules.delay_share * taken.all[report_liquid]) / taken.work;
    for (int step_ratio = 2; step_ratio <= highest_step_ratio; step_ratio *= 2) {
        // The false power itself would not do. It is zero until the step is long enough to raise inertia, so
        // a tile would swing between two ratios, and that pumps up gravity waves.
        wide longer = wide(step_ratio) / wide(last_ratio);
        bool suits = report[report_step_power] * longer * longer <= false_power &&
                     (float(step_ratio) * report[report_wave] < wave ||
                      delays_little(report, last_ratio, step_ratio, delay));
        if (!suits) return step_ratio / 2;
    }
    return highest_step_ratio;
}
