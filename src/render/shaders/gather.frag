// At half size: the light that lava and fountains cast on each place, and how much of the sky it sees.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/rays.glsl"
#include "render/shaders/fountain_light.glsl"

uniform sampler2D position;
uniform sampler2D particle_light;

layout(location = 0) out vec4 gathered;  // vector irradiance, open sky

vec3 light_of_fountains(vec3 from, float first) {
    const float last_share = 0.8;    // of the way, so that a fountain's own cone does not hide it
    const float first_share = 0.05;  // of the ray
    const float least_growth = 1.1;  // from the first step to the last
    const float penumbra = 0.12;     // rad
    const float full_steps = 5.0;
    const FountainLight light = fountain_light_at(from, ninths(gl_FragCoord.xy, frame.chance.z),
                                                  ninths(gl_FragCoord.yx, frame.chance.w));
    const vec3 direction = normalize(light.towards);
    const float reach = max(last_share * length(light.towards.xy), least_growth * first);
    const vec2 reaches = vec2(max(first, first_share * reach), reach);
    const int steps = frame.spray_ball.w > 0.0 ? int(full_steps * frame.effort) : 0;
    const float chance = ninths(gl_FragCoord.yx, frame.chance.y);
    return light.lux * direction * trace_cone(from, direction, penumbra, reaches, steps, chance).x;
}

vec3 light_of_particles(vec2 place) {
    const vec2 clear_of_edge = vec2(0.5, 0.4);  // box widths from its middle
    const vec2 corner = frame.particle_light_box.xy;
    const float box_width = frame.particle_light_box.z;
    if (box_width == 0.0) return vec3(0.0);
    const vec2 at = (place - corner) / box_width;
    return textureLod(particle_light, at, 0.0).xyz *
           ramp(clear_of_edge, max(abs(at.x - 0.5), abs(at.y - 0.5)));
}

// Along one bearing. `skyline` is a sine, and `rise` the slope of the ground itself.
float open_sky_under(float skyline, float rise) {
    const float blocked_weight = 0.5;  // of what stands over the level
    const float hemmed_weight = 0.9;   // of what stands over the ground's own plane
    const float blocked = max(skyline, 0.0);
    const float hemmed = max(skyline - rise * inversesqrt(1.0 + rise * rise), 0.0);
    return saturate(1.0 - blocked_weight * blocked * blocked - hemmed_weight * hemmed);
}

// The lava's vector irradiance and the open sky, as if all bearings were like this one.
vec4 gathered_along(vec2 bearing, vec3 from, vec2 tilt, float first) {
    const float dip = 0.12;      // slope under the ground's own plane, since its bumps face downward too
    const float growth = 400.0;  // from the first step to the last
    const float full_steps = 12.0;
    const float rise = dot(tilt, bearing);
    const vec4 swept = sweep_skyline(from, bearing, rise - dip, vec2(first, growth * first),
                                     int(full_steps * frame.effort), ninths(gl_FragCoord.yx, frame.chance.y));
    return vec4(swept.xyz, open_sky_under(swept.w, rise));
}

void main() {
    const vec3 place = texelFetch(position, ivec2(gl_FragCoord.xy) * 2, 0).xyz;
    const float width = 2.0 * distance(place, frame.eye) * frame.pixel_angle;
    const vec2 tilt = textureLod(slope, land_coordinate(place.xy), land_level(place.xy, width)).xy;
    const vec3 from = ray_start(place.xy, width);
    const float first = max(0.5 * frame.cell_size, width);
    const float turn = pi * ninths(gl_FragCoord.xy, frame.chance.x);

    gathered = vec4(light_of_fountains(from, first) + light_of_particles(place.xy), 0.0);
    for (float side = -1.0; side < 2.0; side += 2.0) {
        gathered += 0.5 * gathered_along(side * vec2(cos(turn), sin(turn)), from, tilt, first);
    }
}
