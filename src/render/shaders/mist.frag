// At half size: the air between the eye and each place. Lava lights it and gives off fume, and the ground and
// the clouds throw their shadows through it.
// parameters.x is 1 to find the shadow of the land here, and not for every pixel.
#include "render/shaders/daylight.glsl"
#include "render/shaders/fountain_light.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/far_plume.glsl"

uniform sampler2D position;
uniform sampler2D steam;  // kg/m²/s

in vec2 at;

layout(location = 0) out vec4 veil;  // radiance added, transmittance
layout(location =
           1) out vec4 depths;  // sunlit share of the air, hot air crossed, range, sunlit share of the place

const float sky_range = 3e5;                      // m
const float fume_ceiling = 700.0;                 // m above the summit
const vec3 fume_albedo = vec3(0.74, 0.80, 0.98);  // fine sulphate scatters blue
const vec3 steam_albedo = vec3(1.3);              // over 1, for the light that it scatters many times

// Where the ray enters and leaves the air that lava can light.
vec2 span_near_lava(vec3 ray, float range) {
    const vec3 low = vec3(frame.lava_box.xy, -2e4);
    const vec3 high = vec3(frame.lava_box.zw, frame.summit + fume_ceiling);
    const vec2 span = span_in_box(frame.eye, 1.0 / (ray + 1e-9), low, high);
    const float first = max(span.x, 0.0);
    return vec2(first, max(first, min(span.y, range)));
}

// Extinction in 1/m. Fume comes off hot lava upwind, and spreads as it rises.
float fume_at(vec3 place, float above, vec2 scatter) {
    const float spread = 12.0 + 0.45 * above;
    const float source = traced_at(place.xy - above * frame.wind_lean + spread * scatter, spread).y;
    const vec3 puff = place - 2.0 * frame.seconds * vec3(frame.wind_lean, 1.0);
    const vec4 billow = billows_at(puff * vec3(1.0, 1.0, 0.6), 260.0);
    const float wisps = 0.9 * billow.x + 0.7 * billow.y;
    return frame.fume * 0.016 * inversesqrt(max(frame.cell_size / 6.0, 1.0)) * source / (source + 45.0) *
           square(ramp(-0.15, 0.3, wisps)) * exp(-above / 300.0);
}

// The same for steam, which is denser and clears as it mixes.
float steam_at(vec3 place, float above, vec2 scatter) {
    const float spread = frame.cell_size + 0.3 * above;
    const vec3 puff = place - 4.0 * frame.seconds * vec3(frame.wind_lean, 1.0);
    const vec4 billow = billows_at(puff, 150.0);
    const vec2 from = place.xy - above * (0.7 * frame.wind_lean + 0.7 * billow.yz) + spread * scatter;
    const float source = textureLod(steam, window_coordinate(from), log2(spread / frame.cell_size)).x;
    return 0.05 * source / (source + 0.25) * square(ramp(-0.25, 0.2, billow.x)) * exp(-above / 110.0);
}

void main() {
    const vec4 place = texelFetch(position, ivec2(gl_FragCoord.xy) * 2, 0);
    const vec3 ray = place.w > 0.0 ? normalize(place.xyz - frame.eye) : ray_through(at);
    const float range = place.w > 0.0 ? distance(place.xyz, frame.eye) : sky_range;
    const float chance = ninths(gl_FragCoord.xy, frame.chance.z);

    const vec3 sampled = frame.eye + ray * min(range, 12000.0) * ninths(gl_FragCoord.yx, frame.chance.w);
    const float sunlit =
        cloud_shadow(sampled) *
        trace_cone(sampled, frame.key, 0.03, vec2(60.0, 9000.0), int(8.0 * frame.effort), chance).x;
    const vec3 daylight = sky_irradiance(vec3(0.0, 0.0, 1.0)) / (1.5 * pi) +
                          summit_light() * sunlit * forward_phase(dot(ray, frame.key), 0.35);
    const vec3 hue = lava_hue();

    // Steps crowd towards the ground that ends the ray, where the fume is.
    const vec2 span = span_near_lava(ray, range);
    const int steps = int(12.0 * frame.effort);
    float hot_air = 0.0;
    veil = vec4(0.0, 0.0, 0.0, 1.0);
    for (int i = 0; i < steps; ++i) {
        const float left = 1.0 - (float(i) + chance) / float(steps);
        const bool lands = span.y == range;
        const float step_length = (span.y - span.x) * (lands ? 2.0 * left : 1.0) / float(steps);
        const vec3 here = frame.eye + ray * mix(span.y, span.x, lands ? left * left : left);
        const float above = max(here.z - traced_at(here.xy, 0.3 * step_length).x, 0.0);
        const float turn = 2.0 * pi * (0.381966 * float(i) + 3.0 * chance + frame.chance.x);
        const vec2 scatter = 0.6 * vec2(cos(turn), sin(turn));

        // From a height, the ground within about that distance fills the view below.
        const float spread = 2.0 * above + frame.cell_size;
        const float below = traced_at(here.xy + spread * scatter, spread).y;
        const float beside =
            fountain_light_at(here, fract(0.381966 * float(i) + chance), 0.5).lux / (2.0 * pi);
#ifdef STEAMY
        const float vapour = steam_at(here, above, scatter);
#else
        const float vapour = 0.0;
#endif
        const float fume = fume_at(here, above, scatter) + vapour;
        const vec3 albedo = mix(fume_albedo, steam_albedo, vapour / (fume + 1e-9));
        const float haze = 1e-3 * frame.haze * mie_scattering * exp(-max(here.z, 0.0) / (1e3 * mie_height));
        const float passed = exp(-fume * step_length);
        veil.rgb += veil.a * ((1.0 - passed) * albedo * daylight +
                              (1.0 - passed + haze * step_length) * 0.4 * (below + beside) * hue);
        veil.a *= passed;
        hot_air += step_length * below / (below + 40.0) * exp(-above / 6.0);
    }
    const vec4 far = far_plume_along(ray, range, chance);
    veil = vec4(veil.rgb + veil.a * far.rgb, veil.a * far.a);
    const float of_land = land_shadow(place.xyz, range * frame.pixel_angle, parameters.x, chance);
    depths = vec4(sunlit, hot_air, range, of_land * cloud_shadow(place.xyz) * clast_shadow(place.xyz));
}
