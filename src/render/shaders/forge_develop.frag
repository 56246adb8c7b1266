// From the forge's radiance to its picture, at a fixed exposure. parameters.x is an output of film.glsl.
#include "render/shaders/common.glsl"
#include "render/shaders/film.glsl"

uniform sampler2D mean;
uniform sampler2D bloom;

layout(location = 0) out vec4 picture;

void main() {
    const float wanted = parameters.x;

    const vec3 sharp = texelFetch(mean, ivec2(gl_FragCoord.xy), 0).rgb;
    const vec3 halo = textureLod(bloom, 0.5 * gl_FragCoord.xy / vec2(textureSize(bloom, 0)), 0.0).rgb;
    const vec3 exposed = frame.fixed_exposure * (sharp + frame.bloom * halo);
    const vec3 shown = encoded(wanted == output_false_colour ? sharp : filmic(exposed));
    picture = wanted == output_linear ? vec4(exposed, frame.fixed_exposure)
                                      : vec4(dithered(shown, gl_FragCoord.xy), 1.0);
}
