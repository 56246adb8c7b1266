// What the block kernels know besides the buffers. Only scalars, so C++ and std140 lay it out alike.
struct BlockConstants {
    int columns;  // of the map
    int rows;
    int lattice_columns;
    int coarsening;

    int count;    // of all bodies
    int taken;    // of the bodies, cells or numbers that this kernel takes
    int first;    // of those numbers
    int buckets;  // in the table that finds neighbours; a power of two

    int levels;       // of the grids behind that table, each with cells twice as wide as the last
    float finest;     // m, their narrowest
    float cell_size;  // m, of the map
    float step;       // s

    float elapsed;  // s: of the macro step
    float gravity;
    float lava_density;
    float lava_heat;  // K above the air

    float friction;
    float speed_kept;  // share of its velocity that a body brings into this step
    float spare_a;     // std140 rounds up to whole vec4s
    float spare_b;
};

// The list of numbers starts with a report. After it come the awake bodies, the next body in each one's
// bucket, and the first body in each bucket. The last two count from 1, so that 0 is none.
const int tally_awake = 0;
const int tally_finished = 1;
const int tally_pace = 2;  // the bits of the most radii a second at which lava passes an awake body
const int tally_size = 4;

const int ground_touches = 4;
const int body_touches = 8;
const int touches_each = ground_touches + body_touches;

// Of its radius: how far a body's weight may move it in a step. Inertia is raised to keep to this.
const float largest_drop = 0.004f;

// A contact remembers its force, from which the next step starts.
struct Touch {
    vec3 force;   // N, on this body
    float other;  // 1 + the corner or the other body; 0 for none
};

// The ground and the lava about a place, with heights counted from the body's middle when it was taken.
struct Probe {
    vec3 ground;  // height, and slope east and north
    float depth;  // m of lava
    vec2 depth_slope;
    vec2 flow;        // m/s at the surface
    vec2 offset;      // of the place from that middle
    float viscosity;  // Pa s
    float strength;   // Pa
};

// What a body shows its neighbours during a step, and what it has found out for itself.
struct Motion {
    vec3 place;
    float radius;
    vec3 axis;       // from the middle to one end of its capsule
    float mobility;  // m/s for each newton; 0 if it cannot move
    vec3 velocity;
    float crowd;  // how many ways its mobility is shared
    vec3 spin;
    float spare_a;
    vec3 turnability;  // rad/s for each newton metre, about its own axes
    float viscous;     // N s/m of its drag
    vec3 stream;       // m/s of the lava that it feels
    float holding;     // N that the lava can bear without yielding
    vec3 wet_arm;      // from its middle to that of what is under lava
    float spare_b;
    vec3 origin;  // its place when the probes were taken
    float spare_c;
    Probe ends[2];
};
