// The ripples of rivers, the waves of the sea, and the foam of both. `detail` is as in patterns.glsl.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/water.glsl"
#include "render/shaders/sea_roughness.glsl"

struct Waves {
    vec2 slope;
    float roughness;  // of those too small to see
    float foam;
};

// Water whitens where it spends much power for its depth.
float river_foam(float sinking, float stirred, vec4 broad, vec4 fine) {
    const vec2 breaking = vec2(0.03, 0.7);  // m/s at which the water loses height
    const float broken_weight = 0.62;
    const float stirred_weight = 0.2;
    const float broad_weight = 1.5;
    const float fine_weight = 1.1;
    const vec2 foam_edges = vec2(0.45, 0.95);
    const float patches = (broad_weight * broad.z + fine_weight * fine.z) * sqrt(stirred);
    return ramp(foam_edges, broken_weight * ramp(breaking, sinking) + stirred_weight * stirred + patches);
}

Waves river_waves(vec2 place, Water here, float detail) {
    const vec2 breeze = vec2(0.15, 0.05);      // m/s, which moves the ripples of still water too
    const float fine_period = 11.0;            // m
    const float broad_period = 53.0;           // m
    const float stirring = 0.4;                // s/m
    const vec2 fine_slopes = vec2(0.12, 0.7);  // of calm water and of stirred, as are the next two
    const vec2 broad_slopes = vec2(0.02, 0.6);
    const vec2 roughnesses = vec2(0.1, 0.24);
    const float roughness_per_octave = 0.02;
    const float speed = length(here.velocity);
    const vec4 fine = drifting_noise(place, here.velocity + breeze, fine_period, detail);
    const vec4 broad = drifting_noise(place, here.velocity, broad_period, detail);
    const float stirred = saturate(stirring * speed);
    return Waves(mix(fine_slopes.x, fine_slopes.y, stirred) * fine.xy +
                     mix(broad_slopes.x, broad_slopes.y, stirred) * broad.xy,
                 mix(roughnesses.x, roughnesses.y, stirred) + roughness_per_octave * max(detail, 0.0),
                 river_foam(speed * here.fall, stirred, broad, fine));
}

// Noise about 0 at three sizes, from the largest.
struct SeaNoise {
    vec4 gusts;
    vec4 swell;
    vec4 chop;
};

SeaNoise sea_noise_at(vec2 place, float detail) {
    const float gust_period = 2300.0;         // m
    const float gust_turn = 1.1;              // rad
    const float gust_blur = 1.0;              // octaves
    const float swell_period = 310.0;         // m
    const vec2 swell_drift = vec2(1.5, 0.2);  // m/s
    const float finest_swell = 1.5;           // as a detail
    const float chop_period = 27.0;           // m
    const float chop_turn = 2.0;              // rad
    const vec2 chop_drift = vec2(0.9, -0.5);  // m/s
    return SeaNoise(
        noise_at(place, gust_period, gust_turn, detail + gust_blur),
        noise_at(place + frame.seconds * swell_drift, swell_period, 0.0, max(detail, finest_swell)),
        noise_at(place + frame.seconds * chop_drift, chop_period, chop_turn, detail));
}

// Shorter trains stray further from the wind.
vec2 wave_train_way(int train) {
    const float wind_turn = 0.3;         // rad
    const float golden_angle = 2.4;      // rad, which keeps the trains apart
    const float least_stray = 0.35;      // rad
    const float stray_per_train = 0.12;  // rad
    const float turn =
        wind_turn + sin(golden_angle * float(train)) * (least_stray + stray_per_train * float(train));
    return vec2(cos(turn), sin(turn));
}

// A train moves at the speed of waves on deep water, comes in groups, and is left out once a pixel is too
// wide for it.
vec2 wave_train_slope(int train, vec2 place, SeaNoise sea, float detail) {
    const float gravity = 9.81;        // m/s²
    const float longest = 42.0;        // m
    const float shortening = 0.64;     // from each train to the next
    const float swell_bending = 22.0;  // rad
    const float gust_bending = 30.0;   // rad
    const float skew = 0.5;            // rad, which sharpens the crests
    const float mean_slope = 0.042;
    const float grouping = 0.2;
    const vec2 resolved = vec2(0.5, 0.15);  // wavelengths to a pixel
    const float wavelength = longest * pow(shortening, float(train));
    const float wavenumber = 2.0 * pi / wavelength;
    const vec2 way = wave_train_way(train);
    // Each train reads other channels of the noise than its neighbours do.
    const float phase = wavenumber * dot(way, place + frame.origin) +
                        sqrt(gravity * wavenumber) * frame.seconds + swell_bending * sea.swell[train % 3] +
                        gust_bending * sea.gusts[(train + 1) % 3];
    const float steepness = max(mean_slope + grouping * sea.swell[(train + 1) % 4], 0.0);
    return way * cos(phase + skew * cos(phase)) * steepness * ramp(resolved, exp2(detail) / wavelength);
}

vec2 sea_slope(vec2 place, SeaNoise sea, float detail) {
    const int trains = 7;
    const float chop_slope = 0.22;
    const float gustiness = 1.5;
    vec2 slope = chop_slope * sea.chop.xy;
    for (int train = 0; train < trains; ++train) slope += wave_train_slope(train, place, sea, detail);
    return (1.0 + gustiness * sea.gusts.z) * slope;
}

// From 0 at a breaker's crest to 1 at the next one out. Crests follow the depth, as refraction makes them.
float behind_crest(float depth, SeaNoise sea) {
    const float crests_per_root_depth = 1.15;  // 1/√m
    const float frequency = 0.11;              // Hz
    const float gust_bending = 5.0;            // crests
    const float swell_bending = 1.2;           // crests
    return fract(crests_per_root_depth * sqrt(depth) + frequency * frame.seconds +
                 gust_bending * sea.gusts.z + swell_bending * sea.swell.w);
}

// Each breaker trails a lace of foam, and the swash at the shore is always white.
float sea_foam(float depth, SeaNoise sea) {
    const vec2 breaking_depths = vec2(3.6, 1.2);  // m
    const float trail_decay = 3.2;                // 1/crest
    const float front_width = 0.05;               // crests
    const float swash_foam = 0.8;
    const float swash_depth = 0.22;  // m
    const float chop_contrast = 3.0;
    const float swell_contrast = 2.0;
    const vec2 foam_edges = vec2(0.25, 0.85);
    const float behind = behind_crest(depth, sea);
    const float breakers =
        ramp(breaking_depths, depth) * exp(-trail_decay * behind) * ramp(0.0, front_width, behind);
    const float surf = breakers + swash_foam * exp(-depth / swash_depth);
    return ramp(foam_edges, surf * (1.0 + chop_contrast * sea.chop.z + swell_contrast * sea.swell.z));
}

Waves sea_waves(vec2 place, float depth, float detail) {
    const SeaNoise sea = sea_noise_at(place, detail);
    return Waves(sea_slope(place, sea, detail), sea_roughness(sea.gusts.z, detail), sea_foam(depth, sea));
}

// Of river and sea together. A river's surface also slopes down the way that it flows.
Waves waves_at(vec2 place, Water here, float depth, float detail) {
    const float slowest = 0.1;  // m/s; slower water has no clear way
    const Waves river = river_waves(place, here, detail);
    const Waves sea = sea_waves(place, depth, detail);
    const vec2 river_slope = river.slope - here.fall * here.velocity / (length(here.velocity) + slowest);
    return Waves(mix(river_slope, sea.slope, here.at_sea), mix(river.roughness, sea.roughness, here.at_sea),
                 mix(river.foam, sea.foam, here.at_sea));
}
