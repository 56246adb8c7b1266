// The light of a volume's flames, and light that has come through its smoke.
#include "render/shaders/volume.glsl"

uniform sampler2D lamps;  // see volume_lamps.comp

struct Lamp {
    vec3 direction;
    float range;
    float radius;
    vec3 lux;  // on a surface that faces it
};

Lamp lamp_from(vec3 place, int index) {
    const float softening = 0.7;  // of its squared radius, which keeps it finite from close by
    const vec4 ball = texelFetch(lamps, ivec2(index, 0), 0);
    const float range = distance(ball.xyz, place) + 1e-6;
    return Lamp((ball.xyz - place) / range, range, ball.w,
                texelFetch(lamps, ivec2(index, 1), 0).rgb / (square(range) + softening * square(ball.w)));
}

// A flame is a wide source, so its light wraps a little round a surface.
float facing_lamp(vec3 normal, Lamp lamp) {
    const float wrap = 0.2;
    return saturate(wrap + (1.0 - wrap) * dot(normal, lamp.direction));
}

// The lux on a surface, or with no normal the sum from all sides. The smoke is crossed only towards their
// common centre.
vec3 light_of_lamps(vec3 place, vec3 normal, float shadow, float chance) {
    const int shadow_steps = 2;
    vec3 lux = vec3(0.0);
    vec3 towards = vec3(0.0, 0.0, 1e-12);
    for (int i = 0; i < textureSize(lamps, 0).x; ++i) {
        const Lamp lamp = lamp_from(place, i);
        const vec3 part = lamp.lux * (normal == vec3(0.0) ? 1.0 : facing_lamp(normal, lamp));
        lux += part;
        towards += part.r * max(lamp.range - lamp.radius, 0.0) * lamp.direction;
    }
    const float range = length(towards) / (lux.r + 1e-9);
    return lux * exp(-shadow * smoke_depth(place, normalize(towards), range, shadow_steps, chance));
}

// Light that pale smoke scatters many times gets far deeper than Beer's law allows. This is the two-stream
// share that passes a layer.
float diffused(float depth, float albedo) {
    const float backscatter = 0.3;  // for each unit of optical depth
    return exp(-depth * (1.0 - albedo)) / (1.0 + backscatter * depth);
}
