// One quantity over grey relief, in the display's own linear colours.
// parameters: the scale's least and most, and what to show: 0 for all lava, 1 for liquid, 2 for the ground,
// 3 for a layer of the rivers.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/relief.glsl"
#include "render/shaders/palette.glsl"

uniform sampler2D banks;

layout(location = 0) out vec4 colour;

const vec3 background = vec3(0.62, 0.67, 0.73);

void main() {
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const vec4 place = texelFetch(position, pixel, 0);
    const vec4 lies = texelFetch(lie, pixel, 0);
    const vec3 normal =
        normalize(normal_at(pixel, relief_at(pixel).xyz, lies.xy) + 2.0 * normalize(vec3(-lies.xy, 1.0)));
    const float shading = saturate(0.3 + 0.75 * dot(normal, normalize(vec3(-0.5, 0.5, 0.7))));

    // Cell by cell, as the solver holds it.
    const vec4 cell = texelFetch(
        skin,
        clamp(ivec2(window_coordinate(place.xy) * frame.window_size), ivec2(0), ivec2(frame.window_size) - 1),
        0);
    const bool everywhere = parameters.z == 2.0;
    const bool of_rivers = parameters.z == 3.0;
    const float value = everywhere  ? ground_height(place.xy, 0.01)
                        : of_rivers ? textureLod(banks, land_coordinate(place.xy), 0.0).w
                                    : cell.y / max(cell.z, 1e-9);
    const bool shown = everywhere || (of_rivers ? abs(value) > 0.01 * (parameters.y - parameters.x)
                                                : (parameters.z == 1.0 ? cell.w : cell.z) > 0.05);
    const vec3 plain = mix(vec3(0.42 * shading * shading), vec3(0.16, 0.22, 0.3),
                           max(lies.z, step(place.z, water_level_at(place.xy))));
    const vec3 scaled =
        palette_colour(palette_layers, (value - parameters.x) / (parameters.y - parameters.x));
    const float clear = place.w > 0.0 ? exp(-distance(place.xyz, frame.eye) / 6e4) : 0.0;
    colour = vec4(shown && place.w > 0.0 ? scaled * mix(1.0, shading, everywhere ? 0.9 : 0.3)
                                         : mix(background, plain, clear),
                  0.0);
}
