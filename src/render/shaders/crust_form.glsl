// What the parts of crust.glsl hand to each other.

// What the simulation, or for old ground the scenery, says of the lava at a place.
struct LavaState {
    vec2 heading;      // the way that it flowed
    float clinker;     // 0 for pahoehoe, 1 for a'a
    float strain;      // along the flow; positive if stretched
    float open;        // the share that is bare melt
    float swift;       // 1 in a channel
    float weathering;  // 0 while it is hot, and 1 on old ground
    float swelling;    // m by which it stands over the lava around it
    float fallen;      // 1 where a roof has fallen in
    float off_crest;   // m from the crest of that swelling
};

// Noise at four sizes, which moves with the crust.
struct CrustGrain {
    vec4 bands;  // from 30 m down
    vec4 swirl;  // from 4 m down
    vec4 grit;   // from 0.4 m down
    vec4 dust;   // from 6 cm down
};

// The samples that a crust is made of.
struct CrustPatterns {
    CrustGrain grain;
    bool is_aa;
    vec4 small;    // lobes, or the blocks of a'a; see surfaces.glsl
    vec4 large;    // sheets, or heaps
    vec4 clasts;   // clinker that is smaller still
    vec4 slabs;    // see `plates`
    vec4 streaks;  // see streaks_at
};

// One kind of surface.
struct Form {
    float relief;     // m
    float cavity;     // see Crust
    float tone;       // about 1
    float sheen;      // about 1
    float glow_rank;  // 0 where it glows first, and about 1 where it glows last
};

const float sheets_over_lobes = 5.3;  // the same patterns also stand for inflated sheets and for heaps

// Fine cells hold sheets and heaps themselves, so the pattern's fade there.
float unresolved_sheets() {
    const float coarse_cell = 4.0;  // m
    return saturate(frame.cell_size / coarse_cell);
}
