// Lays water over the ground as it has been lit: what the water lets through, and what it adds.
// parameters.x is added to the detail of the waves, in octaves.
#include "render/shaders/daylight.glsl"
#include "render/shaders/half_size.glsl"
#include "render/shaders/facets.glsl"
#include "render/shaders/waves.glsl"
#include "render/shaders/wet_ground.glsl"

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 hidden;  // the share of the ground's own that is lost

struct WaterSurface {
    vec3 place;
    vec3 sight;
    Facet facet;
    float depth;    // m, and 0 on a damp bank
    float covered;  // the share of the pixel that is under water
    float foam;     // and under foam
};

// The ray meets the surface before the bed. Over a river the two are too near for that to show.
vec3 surface_over(WetGround wet, float depth) {
    const float least_eye_height = 1e-3;  // m over the bed
    const float most_sunk = 0.99;         // of the ray, so that the surface stays in front of the eye
    const vec3 bed = wet.place;
    const float sunk = max(water_level_at(bed.xy) - bed.z, 0.0) / max(frame.eye.z - bed.z, least_eye_height);
    return mix(bed + vec3(0.0, 0.0, depth), mix(bed, frame.eye, min(sunk, most_sunk)), wet.water.at_sea);
}

// As patterns.glsl takes it. At a grazing angle a pixel covers a long strip of water.
float wave_detail(vec3 sight, vec3 view) {
    const float strip_share = 0.35;  // of the octaves by which the strip is longer than it is wide
    const float lowest_view = 0.04;  // sine
    const float bias = parameters.x;
    return log2(length(sight) * frame.pixel_angle) - strip_share * log2(max(view.z, lowest_view)) + bias;
}

// Waves that lean towards the eye hide those that lean far away from it.
vec2 visible_slope(vec2 slope, vec3 view) {
    const float least_level = 1e-4;  // a view from straight above has no bearing
    const float steepest_from_above = 0.45;
    const float steepest_at_horizon = 0.02;
    const vec2 bearing = view.xy / (length(view.xy) + least_level);
    const float away = max(dot(slope, bearing), 0.0);
    const float steepest = steepest_from_above * view.z + steepest_at_horizon;
    return slope - bearing * away * (1.0 - inversesqrt(1.0 + square(away / steepest)));
}

Facet water_facet(Waves waves, vec3 view) {
    const float reflectance = 0.02;  // from straight above
    const float unseen_lean = 0.15;  // towards the eye, of the waves that are too small to see
    const vec3 normal =
        normalize(vec3(-visible_slope(waves.slope, view), 1.0) + unseen_lean * waves.roughness * view);
    return Facet(normal, view, vec3(0.0), waves.roughness, reflectance);
}

// A shore is softer where pixels are wide.
float covered_share(float depth, float width) {
    const float least_depth = 0.05;  // m
    const float shore_slope = 0.03;
    const float widest = 3.0;  // m
    return ramp(0.0, least_depth + shore_slope * min(width, widest), depth);
}

WaterSurface water_surface(WetGround wet) {
    const float depth = max(wet.water.depth, 0.0);
    const vec3 top = surface_over(wet, depth);
    const vec3 sight = sight_to(top);
    const vec3 view = -normalize(sight);
    const Waves waves = waves_at(top.xy, wet.water, depth, wave_detail(sight, view));
    const float covered = covered_share(depth, wet.width);
    return WaterSurface(top, sight, water_facet(waves, view), depth, covered, covered * waves.foam);
}

// The share of the bed's light that is left after the way straight down and the refracted way up.
vec3 water_transmittance(WaterSurface top, float murk) {
    const vec3 clear_extinction = vec3(0.42, 0.11, 0.085);  // 1/m
    const vec3 muddy_extinction = vec3(1.6, 2.0, 2.8);      // 1/m
    const float refractive_index_squared = 1.77;
    const float cosine = top.facet.view.z;
    const float path =
        top.depth * (1.0 + inversesqrt(1.0 - (1.0 - cosine * cosine) / refractive_index_squared));
    return exp(-path * (clear_extinction + murk * muddy_extinction));
}

// Of the light that the water itself scatters back.
vec3 water_albedo(Water here, float depth) {
    const vec3 river_albedo = vec3(0.005, 0.019, 0.021);
    const vec3 mud_albedo = vec3(0.075, 0.062, 0.032);
    const vec3 sea_albedo = vec3(0.003, 0.017, 0.036);
    const vec3 shoal_albedo = vec3(0.014, 0.085, 0.090);
    const float shoal_depth = 5.0;  // m
    return mix(mix(river_albedo, mud_albedo, here.murk),
               mix(sea_albedo, shoal_albedo, exp(-depth / shoal_depth)), here.at_sea);
}

// The radiance of a level, white and matt surface.
vec3 matt_white_radiance(vec3 key, Surroundings around) {
    const float lava_share = 0.3;  // its light comes from the side
    return (key * saturate(frame.key.z) + around.open_sky * sky_irradiance(vec3(0.0, 0.0, 1.0)) +
            lava_share * length(around.lava_light) * lava_hue()) /
           pi;
}

// The radiance that the water adds: the key light's glint, what it mirrors, what it scatters, and its foam.
vec3 water_radiance(WetGround wet, WaterSurface top, Surroundings around, float mirrored, vec3 through) {
    const vec3 foam_albedo = vec3(0.62, 0.65, 0.66);
    const float least_lift = 0.2;  // m of a ray's start over the surface
    const float shadow_steps = 14.0;
    const float mirror_steps = 16.0;
    const float chance = dither(gl_FragCoord.xy, frame.chance.y);
    const float first = first_ray_reach(wet.width);
    const vec3 from = vec3(top.place.xy, max(ray_start(top.place.xy, wet.width).z, top.place.z + least_lift));
    const vec3 key =
        key_light_at(top.place.z) *
        (hurried ? around.sunlit
                 : cloud_shadow(top.place) *
                       trace_to_key_light(from, first, int(shadow_steps * frame.effort), chance));
    const vec3 white = matt_white_radiance(key, around);
    const vec3 glint = top.covered * key * reflected_from(frame.key, top.facet);
    const vec3 reflection =
        mirrored *
        (hurried ? veiled_sky(mirrored_direction(top.facet, square(top.facet.roughness)), clear_sky_mean())
                 : mirrored_light(top.facet, from, first, mirror_steps, chance));
    const vec3 scattered = (1.0 - mirrored) * (1.0 - through) * water_albedo(wet.water, top.depth) * white;
    return mix(glint + reflection + scattered, foam_albedo * white, top.foam);
}

// The share of the ground's light that is lost. Wet ground is darker, since its film sends light back into
// it.
vec3 lost_share(WaterSurface top, float damp, float mirrored, vec3 through) {
    const float wet_darkening = 0.42;
    const float least = 1e-4;  // the water's own light is divided by it
    const float past_film = 1.0 - wet_darkening * max(damp, top.covered);
    return max(1.0 - (1.0 - top.foam) * (1.0 - mirrored) * through * past_film, least);
}

void main() {
    const float damp_gloss = 0.25;  // of open water's
    const float cooler_by = 4.0;    // K than the air
    const WetGround wet = wet_ground_at(ivec2(gl_FragCoord.xy));
    if (is_dry(wet)) discard;

    const WaterSurface top = water_surface(wet);
    const Surroundings around = surroundings_at(gl_FragCoord.xy, distance(wet.place, frame.eye));
    const float mirrored = mirrored_share(top.facet) * mix(damp_gloss * wet.damp, 1.0, top.covered);
    const vec3 through = water_transmittance(top, wet.water.murk);
    const vec3 own = water_radiance(wet, top, around, mirrored, through);
    const vec3 lost = lost_share(top, wet.damp, mirrored, through);
    const vec3 seen = seen_through_air(own / lost, top.sight, top.place.z, around.sunlit_air);
    radiance = vec4(lost * (seen * around.veil.a + around.veil.rgb),
                    top.covered * thermal_power(frame.ambient - cooler_by));
    hidden = vec4(lost, top.covered);
}
