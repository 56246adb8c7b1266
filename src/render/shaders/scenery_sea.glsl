// A sea that is only scenery, and is painted on the ground. water.frag draws the world's own.
#include "render/shaders/surface.glsl"
#include "render/shaders/sea_roughness.glsl"

struct Sea {
    float share;    // of the pixel
    vec4 material;  // linear albedo, roughness
    float waves;    // m
};

// Breakers run in along the contours, and leave patches of foam further out. `depth` is in metres.
float surf_foam(float depth, Grain grain) {
    const float phase_by_depth = 5.0;   // rad/m
    const float phase_by_time = 0.9;    // rad/s
    const float phase_by_noise = 14.0;  // rad
    const float surf_depth = 1.1;       // m
    const float between_breakers = 0.6;
    const float on_breakers = 0.5;  // more than that
    const float patchiness = 1.1;
    const float patches_depth = 3.0;  // m
    const vec2 foam_edges = vec2(0.45, 0.9);
    const float phase =
        phase_by_depth * depth + phase_by_time * frame.seconds + phase_by_noise * grain.broad.x;
    const float breakers = 0.5 + 0.5 * sin(phase);
    const float surf = exp(-depth / surf_depth) * (between_breakers + on_breakers * breakers);
    return ramp(foam_edges, surf + patchiness * grain.middle.y * exp(-depth / patches_depth));
}

vec4 sea_material(float depth, float gust, Grain grain, float detail) {
    const vec3 deep_water = vec3(0.003, 0.012, 0.028);
    const vec3 shallow_water = vec3(0.010, 0.055, 0.062);
    const float shallows = 5.0;  // m
    const vec4 foam = vec4(0.6, 0.62, 0.62, 0.9);
    const vec3 colour = mix(deep_water, shallow_water, exp(-depth / shallows));
    return mix(vec4(colour, sea_roughness(gust, detail)), foam, surf_foam(depth, grain));
}

// In metres. Gusts bend the swell and raise it.
float swell_height(vec2 place, vec4 gusts, Grain grain, float detail) {
    const vec2 velocity = vec2(3.0, 0.4);  // m/s, of the noise past a place
    const float period = 190.0;            // m
    const float bending = 200.0;           // m for each unit of noise, as are the rest
    const float mean_height = 1.1;
    const float gust_height = 1.5;
    const float chop_height = 0.2;
    const float swell =
        noise_at(place + frame.seconds * velocity + bending * gusts.xy, period, 0.0, detail).x;
    return (mean_height + gust_height * gusts.z) * swell + chop_height * grain.fine.x;
}

// `height` is the ground's.
Sea sea_at(vec2 place, float height, Surface surface, float detail) {
    const float shore_raggedness = 0.5;           // m of depth for each unit of noise
    const vec2 shore_depths = vec2(-0.02, 0.02);  // m
    const float gusts_period = 7300.0;            // m
    const float gusts_turn = 1.1;                 // rad
    const float gusts_blur = 1.0;                 // octaves
    const float depth = frame.sea_level - height + shore_raggedness * surface.grain.middle.w;
    const vec4 gusts = noise_at(place, gusts_period, gusts_turn, detail + gusts_blur);
    return Sea(ramp(shore_depths, depth) * (1.0 - surface.lava),
               sea_material(max(depth, 0.0), gusts.z, surface.grain, detail),
               swell_height(place, gusts, surface.grain, detail));
}
