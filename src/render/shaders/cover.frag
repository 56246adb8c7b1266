// What lies on the ground before the eruption, guessed from its shape: plants, the youth of the last lava,
// ash and scoria. It is scenery, and no part of the simulation.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/old_flows.glsl"

in vec2 at;

layout(location = 0) out vec4 kinds;

// How far a place stands over the ground on both sides of it, along three bearings, as a slope.
vec3 pride_of(vec2 place, float height, float width) {
    const int bearings = 3;
    const float reach = 0.6;      // widths
    const float smoothing = 0.4;  // widths
    vec3 pride;
    for (int i = 0; i < bearings; ++i) {
        const vec2 aside = reach * width * vec2(cos(pi * i / bearings), sin(pi * i / bearings));
        pride[i] = (height - 0.5 * (traced_at(place + aside, smoothing * width).x +
                                    traced_at(place - aside, smoothing * width).x)) /
                   width;
    }
    return pride;
}

struct Landform {
    float height;     // m
    float altitude;   // 0 at the tree line, and about 1 well above it
    float proud;      // knolls are positive, hollows negative
    float conical;    // positive where the ground falls away on every side
    float steepness;  // as a slope
    float worn;       // 1 on ground so old that rain has had time to cut it
};

Landform landform_at(vec2 place) {
    const float least_scale = 150.0;  // m
    const float scale_in_texels = 5.0;
    const float slope_level = 1.0;
    const vec2 gullied = vec2(0.12, 0.4);  // the slope's departure from its mean over two scales
    const float belt_share = 0.35;         // of the tree line's height
    const float least_belt = 50.0;         // m
    const float height = traced_at(place, frame.land_texel).x;
    const float altitude = (height - frame.tree_line) / (belt_share * abs(frame.tree_line) + least_belt);
    const float scale = max(least_scale, scale_in_texels * frame.land_texel);
    const vec3 pride = pride_of(place, height, scale);
    const vec2 tilt = textureLod(slope, at, slope_level).xy;
    const float rugged = length(tilt - textureLod(slope, at, land_level(place, 2.0 * scale)).xy);
    return Landform(height, altitude, (pride.x + pride.y + pride.z) / 3.0,
                    min(pride.x, min(pride.y, pride.z)), length(tilt), ramp(gullied, rugged));
}

// A tongue that the DEM itself shows stands a little proud of its neighbours.
float mapped_tongue_youth(vec2 place, Landform land) {
    const float tongue_width = 9.0;  // texels
    const float youth_per_pride = 9.0;
    const float oldest = -0.3;
    const float youngest = 0.45;
    const vec2 fine_texels = vec2(25.0, 6.0);  // m
    const vec2 gentle_slopes = vec2(0.45, 0.2);
    const vec3 pride = pride_of(place, land.height, tongue_width * frame.land_texel);
    return clamp(youth_per_pride * (pride.x + pride.y + pride.z), oldest, youngest) *
           ramp(fine_texels, frame.land_texel) * ramp(gentle_slopes, land.steepness);
}

float lava_youth(vec2 place, Landform land, vec4 local) {
    const float made_up_weight = 0.85;
    const float wobble = 150.0;  // m
    const float lost_to_wear = 0.8;
    return saturate(made_up_weight * old_flow_youth_at(place + wobble * local.xy) +
                    mapped_tongue_youth(place, land)) *
           (1.0 - lost_to_wear * land.worn);
}

// How well plants can grow. They climb higher in hollows than on knolls.
float climate_of(Landform land, vec4 region) {
    const vec2 mild_altitudes = vec2(1.2, -1.6);
    const float region_weight = 2.5;
    const float exposure = 12.0;  // altitude for each unit of pride
    return frame.vegetation *
           ramp(mild_altitudes, land.altitude + region_weight * region.x + exposure * land.proud);
}

// Plants favour old ground, and keep back from the shore.
float plant_cover(vec2 place, Landform land, float climate, float youth, vec4 region) {
    const float lushness = 1.25;
    const vec2 shore_heights = vec2(0.0, 8.0);  // m
    const float gained_by_wear = 0.35;
    const float lost_to_youth = 0.7;
    const vec2 barren_youths = vec2(0.25, 0.9);
    const float region_weight = 0.9;
    const float shore = ramp(shore_heights, land.height - max(frame.sea_level, water_level_at(place)));
    return lushness * climate * shore *
           (1.0 + gained_by_wear * land.worn - lost_to_youth * ramp(barren_youths, youth) +
            region_weight * region.y);
}

// Ash gathers in high, level hollows, where no young lava has covered it.
float ash_cover(Landform land, float youth, vec4 region) {
    const vec2 high_altitudes = vec2(-0.8, 1.0);
    const vec2 level_slopes = vec2(0.3, 0.05);
    const float on_old_ground = 0.6;
    const float region_weight = 1.6;
    const float lost_to_pride = 14.0;
    return ramp(high_altitudes, land.altitude) * ramp(level_slopes, land.steepness) *
           (on_old_ground - on_old_ground * youth + region_weight * region.z - lost_to_pride * land.proud);
}

// Cones are of scoria, unless they are too steep to be loose.
float scoria_cover(Landform land, float climate, vec4 local) {
    const vec2 cone_prides = vec2(0.015, 0.09);
    const float local_weight = 0.05;
    const vec2 loose_slopes = vec2(0.95, 0.6);
    const float overgrown = 0.6;
    return ramp(cone_prides, land.conical + local_weight * local.z) * ramp(loose_slopes, land.steepness) *
           (1.0 - overgrown * climate);
}

void main() {
    const float region_period = 13000.0;  // m
    const float region_turn = 0.2;        // rad
    const float local_period = 1700.0;    // m
    const float local_turn = 1.0;         // rad
    const vec2 place = land_place(at);
    const float detail = -land_level(place, 0.5);  // that of two texels
    const vec4 region = noise_at(place, region_period, region_turn, detail);
    const vec4 local = noise_at(place, local_period, local_turn, detail);
    const Landform land = landform_at(place);
    const float youth = lava_youth(place, land, local);
    const float climate = climate_of(land, region);
    kinds = vec4(plant_cover(place, land, climate, youth, region), youth, ash_cover(land, youth, region),
                 scoria_cover(land, climate, local));
}
