// What every pass knows about the frame. C++ and std140 lay it out alike: matrices, then a vec3 with a
// scalar, then pairs, then scalars.
//
// Scene coordinates are metres east, north and up. Their origin is a cell's corner near the eye, at height 0,
// so that floats resolve the ground at the viewer's feet on any map.
struct Frame {
    mat4 clip_from_sight;       // sight: from the eye, with the Earth's curve applied
    mat4 last_clip_from_sight;  // the frame before, without its jitter

    vec3 eye;
    float pixel_angle;  // rad
    vec3 forward;
    float cell_size;  // m
    vec3 right;       // to the middle of the picture's right edge, from `forward`
    float sea_level;  // of a sea that is only scenery; far below everything if there is none
    vec3 up;
    float seconds;  // display time, which moves only waves, fume and shimmer
    vec3 eye_step;  // since the frame before
    float history;  // the share of the frames before in this one
    vec3 sun;
    float haze;  // aerosol, over that of very clean air
    vec3 moon;
    float night_light;  // lx
    vec3 key;           // whichever of the two casts shadows
    float clouds;       // share of the sky
    vec4 chance;        // from 0 to 1, spread evenly over the samples of a still
    vec4 lava_box;      // west, south, east, north

    vec4 spray_ball;          // the middle and radius of what fountains throw; no radius if there is none
    vec4 body_ball;           // likewise, of the place in which rocks and trees cast shadows
    vec4 particle_light_box;  // west, south and width of the particles' light; no width if there is none.
                              // Then the share of the ground's made-up relief that is left out of its mesh

    vec4 plume_foot;  // of the strongest plume over a vent, and the height to which it is simulated

    vec4 fissures[8];       // the two ends of each straight leg of a crack
    vec4 fissure_gapes[8];  // m, at those ends

    vec4 daylight[6];  // what sky_light.frag has found

    vec2 origin;  // from the map's north-west corner
    vec2 size;    // pixels
    vec2 jitter;  // in clip space
    vec2 land_inner;
    vec2 land_size;
    vec2 window_origin;  // the scene's origin in the lava textures, in whole cells
    vec2 window_size;
    vec2 lens;        // pixels
    vec2 wind_lean;   // m sideways for each metre that fume rises
    vec2 plume_lean;  // the same for that plume

    float land_margin;  // texels
    float land_texel;   // m
    float cloud_height;
    float summit;
    float vegetation;
    float tree_line;
    float fume;
    float effort;   // scales the steps of every ray
    float ambient;  // K
    float at_rest;  // 1 if the frames before show the same scene
    float infrared;
    float lens_radius;
    float fixed_exposure;  // 0 for automatic
    float exposure_gain;
    float bloom;
    float heat_haze;
    float day_glow;
    float shutter;      // s
    float water_level;  // of the world's own sea; far below everything if it has none
    float has_steam;
    float in_colour;  // 0 in a false-colour view
    float fissure_legs;
    float plume_ash;    // share of its smoke
    float plume_smoke;  // m² of extinction in each metre along that plume; 0 if there is none
};
