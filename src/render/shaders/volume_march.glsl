// Integrates a ray through the volume, front to back. Each step is exact for a uniform medium.
#include "render/shaders/volume.glsl"

uniform sampler2D position;
uniform sampler3D scattered;  // the radiance that smoke would show if it were opaque
uniform sampler3D grain;
uniform sampler3D occupied;

struct Sight {
    vec3 ray;
    vec2 span;
};

// From the eye to the first opaque surface.
Sight sight_through(vec2 at) {
    const vec4 surface = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const vec3 ray = ray_through(at);
    return Sight(ray,
                 span_in_volume(frame.eye, ray, surface.w > 0.0 ? distance(surface.xyz, frame.eye) : 1e9));
}

// A third of a voxel is the finest that is worth a step. A ray that misses takes none.
int steps_in(vec2 span) {
    return int(min(volume.samples, ceil(3.0 * (span.y - span.x) / volume.voxel)));
}

// Without the empty air at either end.
vec2 occupied_span(Sight sight) {
    const ivec3 blocks = textureSize(occupied, 0);
    const float step_length = 2.5 * volume.voxel;
    vec2 span = sight.span.yx;
    for (float range = sight.span.x; range < sight.span.y; range += step_length) {
        const ivec3 block = ivec3(volume_coordinate(frame.eye + range * sight.ray) * vec3(blocks));
        if (texelFetch(occupied, clamp(block, ivec3(0), blocks - 1), 0).x > 0.0)
            span = vec2(min(span.x, range), min(range + step_length, sight.span.y));
    }
    return vec2(span.x, max(span.x, span.y));
}

struct Marched {
    vec4 emitted;
    vec3 scattered;
    float passed;
};

// From -1 to 1. It drifts with the gas.
vec4 grain_at(vec3 place, vec3 fineness) {
    const vec3 along =
        volume.detail_origin + volume.detail_scale * place * vec3(1.0, 1.0, volume.detail_squash);
    return 2.0 * textureLod(grain, fineness * along, 0.0) - 1.0;
}

void add_step(inout Marched sum, Medium medium, vec3 lit, float step_length) {
    const float depth = medium.extinction * step_length;
    const float passed = exp(-depth);
    const float reach = depth > 1e-2 ? (1.0 - passed) / medium.extinction : step_length * (1.0 - 0.5 * depth);
    sum.emitted += sum.passed * reach * medium.emitted;
    sum.scattered += sum.passed * reach * medium.smoke * lit;
    sum.passed *= passed;
}

#ifdef TONGUES
const int tongue_steps = 4;  // for each step of a ray

// A flame a few voxels wide is a ball on the grid. Fine upright streaks gather its fuel and heat, and lift
// them.
vec2 tongue_at(vec3 place, vec3 fray) {
    const float streak = grain_at(place + 0.4 * fray, vec3(3.0, 3.0, 2.0)).w;
    const vec3 lift = vec3(0.0, 0.0, volume.voxel * (0.55 + 2.2 * streak));
    return gas_at(place + 0.6 * fray - lift).xy * vec2(exp(6.0 * streak - 0.6), 1.0);
}
#endif

Marched march(Sight sight, float chance) {
    sight.span = occupied_span(sight);
    const int steps = steps_in(sight.span);
    const float step_length = (sight.span.y - sight.span.x) / float(max(steps, 1));
    Marched sum = Marched(vec4(0.0), vec3(0.0), 1.0);
    for (int i = 0; i < steps && sum.passed > 1e-3; ++i) {
        const vec3 here = frame.eye + sight.ray * (sight.span.x + step_length * (float(i) + chance));
        // Eddies under the voxel's size fray what the grid has left smooth.
        const vec4 noise = grain_at(here, vec3(1.0));
        const vec3 fray = volume.warp * noise.xyz;
        const vec2 clumping = max(1.0 + volume.mottling * noise.w * vec2(1.2, 2.5), 0.0);
        const vec4 contents = gas_at(here + fray) * vec4(clumping.x, 1.0, clumping.yy);
        const vec3 lit = textureLod(scattered, volume_coordinate(here + fray), 0.0).rgb;
#ifdef TONGUES
        const int parts = contents.x > 0.03 * volume.flame_fuel ? tongue_steps : 1;
        for (int part = 0; part < parts; ++part) {
            const vec3 place =
                here + sight.ray * step_length * ((float(part) + chance) / float(parts) - chance);
            const vec2 burning = parts > 1 ? tongue_at(place, fray) : contents.xy;
            add_step(sum, medium_of(vec4(burning, contents.zw), place), lit, step_length / float(parts));
        }
#else
        add_step(sum, medium_of(contents, here), lit, step_length);
#endif
    }
    return sum;
}
