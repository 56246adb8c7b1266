// At half size: the air between the eye and each place. Lava lights it and gives off fume, and the ground and
// the clouds throw their shadows through it.
// parameters.x is 1 to find the shadow of the land here, and not for every pixel.
#include "render/shaders/daylight.glsl"
#include "render/shaders/fume.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/far_plume.glsl"

uniform sampler2D position;
uniform sampler2D steam;  // kg/m²/s

in vec2 at;

layout(location = 0) out vec4 veil;  // radiance added, transmittance
// The sunlit share of the air, the metres of hot air crossed, the range, and the sunlit share of the place.
layout(location = 1) out vec4 depths;

// Extinction in 1/m. Steam is denser than fume, and clears as it mixes.
float steam_at(vec3 place, float above, vec2 scatter) {
    const float widening = 0.3;        // m for each metre risen
    const float rise_speed = 4.0;      // m/s
    const float period = 150.0;        // m
    const float lean_share = 0.7;      // of the fume's
    const float wander = 0.7;          // m for each metre risen
    const float densest = 0.05;        // 1/m
    const float half_steaming = 0.25;  // kg/m²/s
    const vec2 in_a_puff = vec2(-0.25, 0.2);
    const float clearing_height = 110.0;  // m
    const float spread = frame.cell_size + widening * above;
    const vec3 puff = place - rise_speed * frame.seconds * vec3(frame.wind_lean, 1.0);
    const vec4 billow = billows_at(puff, period);
    const vec2 from =
        place.xy - above * (lean_share * frame.wind_lean + wander * billow.yz) + spread * scatter;
    const float source = textureLod(steam, window_coordinate(from), log2(spread / frame.cell_size)).x;
    return densest * source / (source + half_steaming) * square(ramp(in_a_puff, billow.x)) *
           exp(-above / clearing_height);
}

// The share of the key light that reaches one point of the ray, which chance picks.
float sunlit_share_of_air(vec3 ray, float range, float chance) {
    const float farthest = 12000.0;           // m
    const float penumbra = 0.03;              // rad
    const vec2 reaches = vec2(60.0, 9000.0);  // m
    const float full_steps = 8.0;
    const vec3 sampled = frame.eye + ray * min(range, farthest) * ninths(gl_FragCoord.yx, frame.chance.w);
    return cloud_shadow(sampled) *
           trace_cone(sampled, frame.key, penumbra, reaches, int(full_steps * frame.effort), chance).x;
}

struct MistStep {
    vec3 place;
    float stretch;      // m of the ray
    float above;        // m over the ground
    vec2 scatter;       // where it reads the ground, as a share of a spread
    float which_light;  // of the fountains, from 0 to 1
};

// Steps crowd towards the ground that ends the ray, where the fume is.
MistStep mist_step(vec3 ray, vec2 span, bool lands, int number, int steps, float chance) {
    const float golden_turn = 0.381966;  // the golden angle, in turns
    const float turns_by_chance = 3.0;
    const float scatter_radius = 0.6;
    const float ground_blur = 0.3;  // of the step
    const float left = 1.0 - (float(number) + chance) / float(steps);
    const float stretch = (span.y - span.x) * (lands ? 2.0 * left : 1.0) / float(steps);
    const vec3 place = frame.eye + ray * mix(span.y, span.x, lands ? left * left : left);
    const float above = max(place.z - traced_at(place.xy, ground_blur * stretch).x, 0.0);
    const float turn = 2.0 * pi * (golden_turn * float(number) + turns_by_chance * chance + frame.chance.x);
    return MistStep(place, stretch, above, scatter_radius * vec2(cos(turn), sin(turn)),
                    fract(golden_turn * float(number) + chance));
}

// `firelight` is the luminance of the lava and the fountains around the step.
void add_to_veil(inout vec4 sum, MistStep here, vec3 daylight, float firelight) {
    const vec3 fume_albedo = vec3(0.74, 0.80, 0.98);  // fine sulphate scatters blue
    const vec3 steam_albedo = vec3(1.3);              // over 1, for the light that it scatters many times
    const float firelight_scattered = 0.4;
#ifdef STEAMY
    const float vapour = steam_at(here.place, here.above, here.scatter);
#else
    const float vapour = 0.0;
#endif
    const float extinction = fume_at(here.place, here.above, here.scatter) + vapour;
    const vec3 albedo = mix(fume_albedo, steam_albedo, vapour / (extinction + 1e-9));
    const float passed = exp(-extinction * here.stretch);
    const float with_haze = 1.0 - passed + haze_scattering_at(here.place.z) * here.stretch;
    sum.rgb += sum.a * ((1.0 - passed) * albedo * daylight +
                        with_haze * firelight_scattered * firelight * lava_hue());
    sum.a *= passed;
}

// The metres of a step that shimmer, over ground of this luminance.
float hot_air_in(MistStep here, float below) {
    const float half_hot = 40.0;       // cd/m²
    const float cooling_height = 6.0;  // m
    return here.stretch * below / (below + half_hot) * exp(-here.above / cooling_height);
}

struct Mist {
    vec4 veil;
    float hot_air;  // m
};

Mist mist_along(vec3 ray, float range, float sunlit, float chance) {
    const float full_steps = 12.0;
    const vec3 daylight = daylight_in_fume(ray, sunlit);
    const vec2 span = span_near_lava(ray, range);
    const int steps = int(full_steps * frame.effort);
    Mist sum = Mist(no_cloud, 0.0);
    for (int i = 0; i < steps; ++i) {
        const MistStep here = mist_step(ray, span, span.y == range, i, steps, chance);
        const float below = luminance_under_fume(here.place, here.above, here.scatter);
        add_to_veil(sum.veil, here, daylight, below + luminance_beside_fume(here.place, here.which_light));
        sum.hot_air += hot_air_in(here, below);
    }
    return sum;
}

float sunlit_share_of_place(vec3 place, float range, float chance) {
    const float traces_land = parameters.x;
    return land_shadow(place, range * frame.pixel_angle, traces_land, chance) * cloud_shadow(place) *
           clast_shadow(place);
}

void main() {
    const vec4 place = texelFetch(position, ivec2(gl_FragCoord.xy) * 2, 0);
    const bool on_ground = place.w > 0.0;
    const vec3 ray = on_ground ? normalize(place.xyz - frame.eye) : ray_through(at);
    const float range = on_ground ? distance(place.xyz, frame.eye) : sky_range;
    const float chance = ninths(gl_FragCoord.xy, frame.chance.z);

    const float sunlit = sunlit_share_of_air(ray, range, chance);
    const Mist near = mist_along(ray, range, sunlit, chance);
    const vec4 far = far_plume_along(ray, range, chance);
    veil = vec4(near.veil.rgb + near.veil.a * far.rgb, near.veil.a * far.a);
    depths = vec4(sunlit, near.hot_air, range, sunlit_share_of_place(place.xyz, range, chance));
}
