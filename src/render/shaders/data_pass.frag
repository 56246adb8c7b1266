// One of render/data_passes.hpp, from the last sample. parameters.x says which.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/packed_normal.glsl"
#include "render/shaders/relief.glsl"

uniform sampler2D glow;
uniform sampler2D radiance;

layout(location = 0) out vec4 data;

const float sky_depth = 1e10;  // m, as Blender has it

struct SeenSurface {
    float depth;
    vec3 normal;
    vec3 emission;
};

// The sea is taken to be flat and opaque.
SeenSurface surface_seen_at(ivec2 pixel) {
    const vec4 place = texelFetch(position, pixel, 0);
    if (place.w == 0.0) return SeenSurface(sky_depth, vec3(0.0), vec3(0.0));
    const float depth = dot(sight_to(place.xyz), frame.forward);
    const float sea_level = water_level_at(place.xy);
    if (place.z < sea_level && frame.eye.z > sea_level)
        return SeenSurface(depth * (frame.eye.z - sea_level) / (frame.eye.z - place.z), vec3(0.0, 0.0, 1.0),
                           vec3(0.0));
    const vec4 lies = texelFetch(lie, pixel, 0);
    const vec3 normal =
        lies.w < 0.0 ? normalize(unpacked_normal(lies.xy)) : normal_at(pixel, relief_at(pixel).xyz, lies.xy);
    return SeenSurface(depth, normal, texelFetch(glow, pixel, 0).rgb);
}

void main() {
    const float unit_temperature = 1e3;  // K, whose thermal power is 1
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const SeenSurface seen = surface_seen_at(pixel);
    const float temperature = unit_temperature * sqrt(sqrt(texelFetch(radiance, pixel, 0).a));
    const vec3 passes[4] = {vec3(seen.depth), seen.normal, seen.emission, vec3(temperature)};
    data = vec4(passes[int(parameters.x)], 1.0);
}
