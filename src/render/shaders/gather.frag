// At half size: the light that lava and fountains cast on each place, and how much of the sky it sees.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/rays.glsl"
#include "render/shaders/fountain_light.glsl"

uniform sampler2D position;
uniform sampler2D particle_light;

layout(location = 0) out vec4 gathered;  // vector irradiance, open sky

vec3 light_of_fountains(vec3 from, float first) {
    const FountainLight light = fountain_light_at(from, ninths(gl_FragCoord.xy, frame.chance.z),
                                                  ninths(gl_FragCoord.yx, frame.chance.w));
    const vec3 direction = normalize(light.towards);
    const float reach = max(0.8 * length(light.towards.xy), 1.1 * first);
    const int steps = frame.spray_ball.w > 0.0 ? int(5.0 * frame.effort) : 0;
    return light.lux * direction *
           trace_cone(from, direction, 0.12, vec2(max(first, 0.05 * reach), reach), steps,
                      ninths(gl_FragCoord.yx, frame.chance.y))
               .x;
}

vec3 light_of_particles(vec2 place) {
    if (frame.particle_light_box.z == 0.0) return vec3(0.0);
    const vec2 at = (place - frame.particle_light_box.xy) / frame.particle_light_box.z;
    return textureLod(particle_light, at, 0.0).xyz * ramp(0.5, 0.4, max(abs(at.x - 0.5), abs(at.y - 0.5)));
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
        const vec2 bearing = side * vec2(cos(turn), sin(turn));
        const float along = dot(tilt, bearing);
        // From a little under the ground's own plane, since its bumps face downward too.
        const vec4 swept = sweep_skyline(from, bearing, along - 0.12, vec2(first, 400.0 * first),
                                         int(12.0 * frame.effort), ninths(gl_FragCoord.yx, frame.chance.y));
        const float blocked = max(swept.w, 0.0);
        const float hemmed = max(swept.w - along * inversesqrt(1.0 + along * along), 0.0);
        gathered += 0.5 * vec4(swept.xyz, saturate(1.0 - 0.5 * blocked * blocked - 0.9 * hemmed));
    }
}
