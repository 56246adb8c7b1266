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
    int unused;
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
const int field_basis = 9;       // the last two
const int field_direction = 13;  // likewise
const int field_count = 17;

// Where the numbers buffer holds what.
const int number_speed = 0;  // the greatest, as a float's bits
const int number_pace = 1;   // likewise, of one over the longest stable step
const int number_heads = 4;  // then each bucket's last particle, then each one's first

// The state of the solve, at the start of the sums buffer.
struct Lanczos {
    float residual;
    float aim;  // the residual that lava at rest without pressure would have
    float alpha;
    float beta;
    float last_beta;
    float cosine;
    float sine;
    float last_cosine;
    float last_sine;
    float own_weight;  // of the older basis vector, and of the last two directions, in the new direction
    float last_weight;
    float older_weight;
    float stride;  // along that direction
    float first_unused;
    float second_unused;
    float third_unused;
};
