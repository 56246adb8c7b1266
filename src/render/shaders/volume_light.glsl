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
    const vec4 ball = texelFetch(lamps, ivec2(index, 0), 0);
    const float range = distance(ball.xyz, place) + 1e-6;
    return Lamp((ball.xyz - place) / range, range, ball.w,
                texelFetch(lamps, ivec2(index, 1), 0).rgb / (square(range) + 0.7 * square(ball.w)));
}

// The lux on a surface, or with no normal the sum from all sides. The smoke is crossed only towards their
// common centre.
vec3 light_of_lamps(vec3 place, vec3 normal, float shadow, float chance) {
    vec3 lux = vec3(0.0);
    vec3 towards = vec3(0.0, 0.0, 1e-12);
    for (int i = 0; i < textureSize(lamps, 0).x; ++i) {
        const Lamp lamp = lamp_from(place, i);
        const vec3 part =
            lamp.lux * (normal == vec3(0.0) ? 1.0 : saturate(0.2 + 0.8 * dot(normal, lamp.direction)));
        lux += part;
        towards += part.r * max(lamp.range - lamp.radius, 0.0) * lamp.direction;
    }
    const float range = length(towards) / (lux.r + 1e-9);
    return lux * exp(-shadow * smoke_depth(place, normalize(towards), range, 2, chance));
}

// Light that pale smoke scatters many times gets far deeper than Beer's law allows. This is the two-stream
// share that passes a layer.
float diffused(float depth, float albedo) {
    return exp(-depth * (1.0 - albedo)) / (1.0 + 0.3 * depth);
}
