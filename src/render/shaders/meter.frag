// The automatic exposure, in one texel. parameters: how far it moves from the last one towards its aim.
#include "render/shaders/daylight.glsl"

uniform sampler2D source;  // a small copy of the picture
uniform sampler2D earlier;

layout(location = 0) out vec4 exposure;

const ivec2 spots = ivec2(64, 36);

void main() {
    vec4 sums = vec4(0.0);  // luminance, that of lava, and its square
    const float level = level_illuminance() / pi;
    for (int i = 0; i < spots.x * spots.y; ++i) {
        const vec3 light = textureLod(source, (vec2(i % spots.x, i / spots.x) + 0.5) / vec2(spots), 0.0).rgb;
        const float of_lava = max(light.r - 2.5 * light.g - 2.0 * light.b, 0.0);
        sums +=
            vec4(min(dot(light, luminance_weights), 4.0 * level + of_lava), of_lava, of_lava * of_lava, 1.0);
    }
    // Mostly an incident meter, so that black rock stays black; but lava is kept from burning out at night.
    const float grey = 0.075 * level + 0.3 * sums.x / sums.w;
    const float lava = sums.z / (sums.y + 0.02 * sums.w * level + 1e-6);
    const float aim = 0.18 / (grey + 0.022 * lava + 1e-3);
    exposure = vec4(
        parameters.x < 1.0 ? exp(mix(log(texelFetch(earlier, ivec2(0), 0).x), log(aim), parameters.x)) : aim);
}
