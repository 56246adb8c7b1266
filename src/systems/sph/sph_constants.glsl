const int rounds_in_a_batch = 5;
const int kept_bases = rounds_in_a_batch + 2;

// What the SPH kernels know. They count lengths in spacings, and so do `period` and the sea's level.
struct SphConstants {
    PatchFrame ground;
    vec3 gravity;   // m/s²
    float step;     // s
    vec2 period;    // east and north, after which space repeats; zero where it does not
    float spacing;  // m
    float cell_size;

    float density;
    float viscosity;  // Pa·s, at `hot`
    float stiffening;
    float hot;  // K
    float yield_strength;
    float crust_strength;
    float stiffest;
    float bulk_modulus;  // Pa, of the state equation; 0 for the divergence-free solve

    float diffusivity;
    float heat_capacity;
    float emissivity;
    float convection;
    float ambient;
    float cooling;  // 1, or 0 for isothermal lava
    float skin_time;
    float sea_level;

    int count;    // of particles
    int buckets;  // a power of two
    int round;    // of the solve, from 0
    int pending;  // how many rounds up to that one have not yet moved the answer

    float buoyancy;  // the share of its weight that the sea bears
    float first_unused;
    vec2 more_unused;

    // For each pending round: the weights of its basis vector and of the last two directions in its own
    // direction, and the step length along that.
    vec4 step_lengths[rounds_in_a_batch];
};

const int most_neighbours = 56;
const int sph_group = 64;  // invocations

// The work buffer holds these fields, each one texel for every particle.
const int field_point = 0;   // place, and viscosity
const int field_link = 1;    // place, and the next in its bucket; later, how hard it is crowded
const int field_plane = 2;   // the ground's normal, and the plane's offset along it
const int field_scale = 3;   // the solve's diagonal for velocity, spin and pressure; and the pressure's give
const int field_sensed = 4;  // outward, exposure
// The solve's vectors take two fields each: velocity with pressure, then spin.
const int field_answer = 5;
const int field_product = 7;
const int field_direction = 9;  // the last two
const int field_basis = 13;     // a ring
const int field_count = field_basis + 2 * kept_bases;

// Where the numbers buffer holds what.
const int number_speed = 0;  // the greatest, as a float's bits
const int number_pace = 1;   // likewise, of one over the longest stable step
const int number_heads = 4;  // then each bucket's last particle, then each one's first
