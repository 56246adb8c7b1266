// What lies on the ground before the eruption, guessed from its shape: plants, the youth of the last lava,
// ash and scoria. It is scenery, and no part of the simulation.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"

in vec2 at;

layout(location = 0) out vec4 kinds;

const float vent_spacing = 420.0;  // m between the vents of old flows

// Walks uphill, and gives the youth of the latest old flow whose vent lies on the way. So tongues of
// different ages run down the real slopes.
float youth_at(vec2 place, vec2 wobble) {
    float youth = 0.0;
    float walked = 0.0;
    vec2 here = place + wobble;
    for (int i = 0; i < 14; ++i) {
        const float step_length = 70.0 + 14.0 * float(i);
        const vec2 tilt = textureLod(slope, land_coordinate(here), land_level(here, 0.6 * step_length)).xy;
        const vec2 step = step_length * tilt / (length(tilt) + 0.004);
        const vec2 plot = floor((here + 0.5 * step + frame.origin) / vent_spacing);
        const vec3 draw = hash(plot);
        const vec2 to_vent = (plot + 0.3 + 0.4 * draw.xy) * vent_spacing - frame.origin - here;
        const float miss = length(to_vent - step * saturate(dot(to_vent, step) / (dot(step, step) + 1.0)));
        const float reach = 500.0 + 2000.0 * fract(draw.x * 37.0);
        const float girth = (25.0 + 85.0 * fract(draw.y * 53.0)) * sqrt(saturate(3.0 - 3.0 * walked / reach));
        youth = max(youth, draw.z * ramp(girth + 8.0, girth - 8.0, miss + 8.0));
        here += step;
        walked += step_length;
    }
    return youth;
}

// How far a place stands over the ground on both sides of it, along three bearings, as a slope.
vec3 pride_of(vec2 place, float height, float width) {
    vec3 pride;
    for (int i = 0; i < 3; ++i) {
        const vec2 aside = 0.6 * width * vec2(cos(pi * i / 3.0), sin(pi * i / 3.0));
        pride[i] = (height - 0.5 * (traced_at(place + aside, 0.4 * width).x +
                                    traced_at(place - aside, 0.4 * width).x)) /
                   width;
    }
    return pride;
}

void main() {
    const vec2 place = land_place(at);
    const float detail = -land_level(place, 0.5);
    const vec4 region = noise_at(place, 13000.0, 0.2, detail);
    const vec4 local = noise_at(place, 1700.0, 1.0, detail);
    const float height = traced_at(place, frame.land_texel).x;
    const float scale = max(150.0, 5.0 * frame.land_texel);
    const vec3 pride = pride_of(place, height, scale);
    const float proud = (pride.x + pride.y + pride.z) / 3.0;  // knolls are positive, hollows negative
    const float conical = min(pride.x, min(pride.y, pride.z));
    const float steepness = length(textureLod(slope, at, 1.0).xy);
    const float rugged =
        length(textureLod(slope, at, 1.0).xy - textureLod(slope, at, land_level(place, 2.0 * scale)).xy);

    // Ground that rain has had time to cut is old.
    const float worn = ramp(0.12, 0.4, rugged);
    // A tongue that the DEM itself shows stands a little proud of its neighbours.
    const vec3 tongue = pride_of(place, height, 9.0 * frame.land_texel);
    const float youth = saturate(0.85 * youth_at(place, 150.0 * local.xy) +
                                 clamp(9.0 * (tongue.x + tongue.y + tongue.z), -0.3, 0.45) *
                                     ramp(25.0, 6.0, frame.land_texel) * ramp(0.45, 0.2, steepness)) *
                        (1.0 - 0.8 * worn);
    const float altitude = (height - frame.tree_line) / (0.35 * abs(frame.tree_line) + 50.0);
    const float climate = frame.vegetation * ramp(1.2, -1.6, altitude + 2.5 * region.x + 12.0 * proud);
    const float shore = ramp(0.0, 8.0, height - max(frame.sea_level, water_level_at(land_place(at))));
    kinds.x = 1.25 * climate * shore * (1.0 + 0.35 * worn - 0.7 * ramp(0.25, 0.9, youth) + 0.9 * region.y);
    kinds.y = youth;
    kinds.z = ramp(-0.8, 1.0, altitude) * ramp(0.3, 0.05, steepness) *
              (0.6 - 0.6 * youth + 1.6 * region.z - 14.0 * proud);
    kinds.w =
        ramp(0.015, 0.09, conical + 0.05 * local.z) * ramp(0.95, 0.6, steepness) * (1.0 - 0.6 * climate);
}
