// The thin fume and the haze over lava, and the light that they get. It needs daylight.glsl.
#include "render/shaders/billows.glsl"
#include "render/shaders/fountain_light.glsl"

// Where the ray enters and leaves the air that lava can light.
vec2 span_near_lava(vec3 ray, float range) {
    const float under_all_ground = -2e4;  // m
    const float ceiling = 700.0;          // m above the summit
    const vec3 low = vec3(frame.lava_box.xy, under_all_ground);
    const vec3 high = vec3(frame.lava_box.zw, frame.summit + ceiling);
    const vec2 span = span_in_box(frame.eye, 1.0 / (ray + 1e-9), low, high);
    const float first = max(span.x, 0.0);
    return vec2(first, max(first, min(span.y, range)));
}

// From 0 to 1. They rise and drift with the wind.
float fume_wisps(vec3 place) {
    const float rise_speed = 2.0;  // m/s
    const vec3 drawn_upward = vec3(1.0, 1.0, 0.6);
    const float period = 260.0;           // m
    const vec2 weights = vec2(0.9, 0.7);  // of billowy and of plain noise
    const vec2 in_a_wisp = vec2(-0.15, 0.3);
    const vec3 puff = place - rise_speed * frame.seconds * vec3(frame.wind_lean, 1.0);
    const vec4 billow = billows_at(puff * drawn_upward, period);
    return square(ramp(in_a_wisp, weights.x * billow.x + weights.y * billow.y));
}

// Extinction in 1/m. Fume comes off hot lava upwind, and spreads as it rises.
float fume_at(vec3 place, float above, vec2 scatter) {
    const float least_spread = 12.0;      // m
    const float widening = 0.45;          // m for each metre risen
    const float densest = 0.016;          // 1/m
    const float fine_cell = 6.0;          // m; fume is thinner on a coarser map
    const float half_fuming = 45.0;       // cd/m² of the lava
    const float thinning_height = 300.0;  // m
    const float spread = least_spread + widening * above;
    const float source = traced_at(place.xy - above * frame.wind_lean + spread * scatter, spread).y;
    return frame.fume * densest * inversesqrt(max(frame.cell_size / fine_cell, 1.0)) * source /
           (source + half_fuming) * fume_wisps(place) * exp(-above / thinning_height);
}

// The scattering of the air's own aerosol, in 1/m.
float haze_scattering_at(float height) {
    const float metres_in_km = 1e3;
    const float km_in_metre = 1e-3;
    return km_in_metre * frame.haze * mie_scattering * exp(-max(height, 0.0) / (metres_in_km * mie_height));
}

// The radiance of white fume under the sky and the key light.
vec3 daylight_in_fume(vec3 ray, float sunlit) {
    const float sky_spread = 1.5 * pi;  // sr over which it scatters the sky's irradiance
    const float asymmetry = 0.35;
    return sky_irradiance(vec3(0.0, 0.0, 1.0)) / sky_spread +
           summit_light() * sunlit * forward_phase(dot(ray, frame.key), asymmetry);
}

// In cd/m². From a height, the ground within about that distance fills the view below.
float luminance_under_fume(vec3 place, float above, vec2 scatter) {
    const float spread = 2.0 * above + frame.cell_size;
    return traced_at(place.xy + spread * scatter, spread).y;
}

// The light of fountains, as the luminance of a hemisphere that would give as much.
float luminance_beside_fume(vec3 place, float which) {
    return fountain_light_at(place, which, 0.5).lux / (2.0 * pi);
}
