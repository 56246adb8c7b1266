// The map view, in the display's own linear colours: bands of height, rivers, their banks, and lava.
// parameters: the heights of the lowest and the highest band.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/water.glsl"

uniform sampler2D position;
uniform sampler2D banks;

layout(location = 0) out vec4 colour;

const vec3 bands[6] = {vec3(0.105, 0.150, 0.062), vec3(0.215, 0.225, 0.085), vec3(0.375, 0.290, 0.125),
                       vec3(0.355, 0.190, 0.085), vec3(0.225, 0.125, 0.078), vec3(0.470, 0.410, 0.345)};
const vec3 sediment = vec3(0.72, 0.56, 0.30);
const vec3 shallow = vec3(0.075, 0.42, 0.40);
const vec3 deep = vec3(0.008, 0.075, 0.19);
const vec3 beyond = vec3(0.035, 0.036, 0.04);

// Five octaves, each from the broadest part of the noise, displaced by the height.
vec3 five_octaves(vec2 place, float height, float width) {
    vec3 sum = vec3(0.0);
    float period = 300.0 * frame.land_texel;
    float amplitude = 1.0;
    for (int i = 0; i < 5; ++i, period *= 0.47, amplitude *= 0.68) {
        const float detail = log2(max(period / 48.0, width));
        sum += amplitude * noise_at(place + height * vec2(1.3, -0.8), period, 1.1 * float(i), detail).xyz;
    }
    return sum;
}

vec3 band_colour(float along) {
    vec3 blended = bands[0];
    for (int i = 1; i < 6; ++i) blended = mix(blended, bands[i], ramp(-0.12, 0.12, 6.0 * along - float(i)));
    return blended * (0.9 + 0.2 * fract(clamp(6.0 * along + 0.12, 0.0, 5.99)));
}

void main() {
    const vec4 place = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const float width = distance(place.xyz, frame.eye) * frame.pixel_angle;
    const vec2 coordinate = land_coordinate(place.xy);
    const Spline land = spline(ground, coordinate * frame.land_size, vec2(0.0));
    const Spline lava = spline(shape, cells_from_origin(place.xy), frame.window_origin);
    const float height = land.value.x + lava.value.y;
    const vec3 detail = five_octaves(place.xy, height, width);

    const vec2 tilt = textureLod(slope, coordinate, land_level(place.xy, width)).xy +
                      vec2(lava.along_x.y, -lava.along_y.y) / frame.cell_size;
    const vec3 normal = normalize(vec3(0.42 * detail.yz - 2.2 * tilt, 1.0));
    const float shading = 0.22 + 1.1 * saturate(dot(normal, normalize(vec3(-0.55, 0.55, 0.65))));
    vec3 dry = band_colour((height - parameters.x) / (parameters.y - parameters.x) + 0.09 * detail.x);
    const float heat_shown = textureLod(heat, window_coordinate(place.xy), 0.0).y;
    dry = mix(dry, vec3(0.045, 0.04, 0.04),
              ramp(0.35, 0.5, lava.value.x + textureLod(tephra, window_coordinate(place.xy), 0.0).x));
    const vec3 worked = textureLod(banks, coordinate, 0.0).xyz;
    dry = mix(
        dry, sediment,
        0.75 * ramp(0.0, 1.0,
                    sqrt(worked.x / (worked.x + 0.15 * frame.cell_size)) + 0.3 * ramp(0.02, 0.3, worked.z)));
    dry = mix(dry * shading, vec3(1.0, 0.2, 0.015), heat_shown / (heat_shown + 40.0));

    const Water here = water_at(place.xy, height);
    const float depth = max(here.depth, frame.sea_level - height);
    const vec4 ripples = drifting_noise(place.xy, 0.8 * frame.cell_size * (here.velocity + 0.1),
                                        22.0 * frame.cell_size, log2(width) + 0.5);
    const float shimmer =
        ramp(0.0, 0.3, ripples.x + 0.4 * ripples.w) * (0.06 + 0.5 * saturate(0.4 * length(here.velocity)));
    const vec3 wet =
        mix(mix(deep, shallow, exp(-max(depth, 0.0) / (0.7 * frame.cell_size))) * (1.0 + ripples.y),
            vec3(0.55, 0.85, 0.85), shimmer);
    colour = vec4(mix(dry, wet, ramp(0.0, 0.04 * frame.cell_size, depth)), 0.0);

    const vec2 texel = unsqueezed_texel(place.xy);
    const bool on_the_map = texel == clamp(texel, vec2(0.0), frame.land_inner);
    colour.rgb = mix(beyond, colour.rgb, place.w * (on_the_map ? 1.0 : 0.35));
}
