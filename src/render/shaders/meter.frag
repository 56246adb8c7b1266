// The automatic exposure and the gain of green, in one texel. parameters: how far it moves from the last one
// towards its aim.
#include "compute/finite.glsl"
#include "render/shaders/daylight.glsl"

uniform sampler2D source;  // a small copy of the picture
uniform sampler2D earlier;

layout(location = 0) out vec4 exposure;

const ivec2 spots = ivec2(64, 36);

void main() {
    vec4 sums = vec4(0.0);  // luminance, that of lava, and its square
    const vec3 cast_light = level_light() + 1e-6;
    const float level = dot(cast_light, luminance_weights) / pi;
    float stops = 0.0;
    for (int i = 0; i < spots.x * spots.y; ++i) {
        const vec3 light = textureLod(source, (vec2(i % spots.x, i / spots.x) + 0.5) / vec2(spots), 0.0).rgb;
        if (!is_finite(vec4(light, 0.0))) continue;
        stops += log2(dot(light, luminance_weights) + 1e-3 * level);
        const float of_lava = max(light.r - 2.5 * light.g - 2.0 * light.b, 0.0);
        sums +=
            vec4(min(dot(light, luminance_weights), 4.0 * level + of_lava), of_lava, of_lava * of_lava, 1.0);
    }
    // Mostly an incident meter, so that black rock stays black; but lava is kept from burning out at night.
    const float grey = max(0.045 * level + 0.33 * sums.x / sums.w, 1.2 * exp2(stops / sums.w));
    const float lava = sums.z / (sums.y + 0.02 * sums.w * level + 1e-6);
    const float aim = 0.18 / (grey + 0.022 * lava + 1e-3);
    // As a camera's white balance would, it takes out twilight's magenta and leaves its blue or gold.
    const float tint = sqrt(clamp(sqrt(cast_light.r * cast_light.b) / cast_light.g, 1.0, 1.4));
    const float eased = exp(mix(log(texelFetch(earlier, ivec2(0), 0).x), log(aim), parameters.x));
    exposure = vec4(parameters.x < 1.0 && is_finite(vec4(eased)) ? eased : aim, tint, 0.0, 0.0);
}
