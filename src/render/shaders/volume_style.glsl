// How one volume of gas is drawn. A vec3 and a float in turn, so C++ and std140 lay it out alike.
struct VolumeStyle {
    vec3 low;  // its corner, in scene coordinates
    float voxel;
    vec3 size;  // m
    float samples;
    vec3 young_albedo;
    float absorption;  // extinction for each unit of smoke
    vec3 old_albedo;
    float ageing;  // s in which the one becomes the other
    vec3 detail_origin;
    float detail_scale;  // periods of the noise for each metre
    vec3 lamp_grid;      // the flames light their surroundings from so many parts of the volume
    float warp;          // m by which that noise shifts the gas

    float ambient;  // K
    float emission;
    float smoke_lighting;
    float self_shadow;
    float flame_absorption;   // 1/m, of the soot in a flame
    float flame_fuel;         // at its edge
    float flame_temperature;  // K, of its sheets
    float ember;              // 1 for that palette
    float margin;             // share of its size over which smoke fades at the open edges
    float detail_squash;      // under 1 draws the noise out upward, as in a flame
    float mottling;           // by which it also clumps the smoke
    float light_steps;
    float blueness;    // by which fine smoke takes more of blue than of green, and less of red
    float condensing;  // s for which gas is still too hot to be seen
};
