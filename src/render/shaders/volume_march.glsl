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
    const float unlimited = 1e9;  // m
    const vec4 surface = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const vec3 ray = ray_through(at);
    return Sight(
        ray, span_in_volume(frame.eye, ray, surface.w > 0.0 ? distance(surface.xyz, frame.eye) : unlimited));
}

// A ray that misses takes none.
int steps_in(vec2 span) {
    const float most_in_a_voxel = 3.0;  // finer steps show nothing more
    return int(min(volume.samples, ceil(most_in_a_voxel * (span.y - span.x) / volume.voxel)));
}

// Without the empty air at either end.
vec2 occupied_span(Sight sight) {
    const float step_in_voxels = 2.5;  // under the side of a block
    const ivec3 blocks = textureSize(occupied, 0);
    const float step_length = step_in_voxels * volume.voxel;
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
vec4 eddies_at(vec3 place, vec3 fineness) {
    const vec3 along =
        volume.detail_origin + volume.detail_scale * place * vec3(1.0, 1.0, volume.detail_squash);
    return 2.0 * textureLod(grain, fineness * along, 0.0) - 1.0;
}

void add_step(inout Marched sum, Medium medium, vec3 lit, float step_length) {
    const float thin = 1e-2;  // the optical depth under which a series is more exact in floats
    const float depth = medium.extinction * step_length;
    const float passed = exp(-depth);
    const float reach = depth > thin ? (1.0 - passed) / medium.extinction : step_length * (1.0 - 0.5 * depth);
    sum.emitted += sum.passed * reach * medium.emitted;
    sum.scattered += sum.passed * reach * medium.smoke * lit;
    sum.passed *= passed;
}

#ifdef TONGUES
// A flame a few voxels wide is a ball on the grid. Fine upright streaks gather its fuel, and lift that and
// its heat.
vec2 tongue_at(vec3 place, vec3 fray) {
    const vec3 fineness = vec3(3.0, 3.0, 2.0);  // over the grain's
    const float streak_fraying = 0.4;
    const float gas_fraying = 0.6;
    const float mean_lift = 0.55;   // voxels
    const float streak_lift = 2.2;  // voxels
    const float gathering = 6.0;    // of the fuel's logarithm
    const float thinning = 0.6;     // likewise, to offset what the streaks gain
    const float streak = eddies_at(place + streak_fraying * fray, fineness).w;
    const vec3 lift = vec3(0.0, 0.0, volume.voxel * (mean_lift + streak_lift * streak));
    return gas_at(place + gas_fraying * fray - lift).xy * vec2(exp(gathering * streak - thinning), 1.0);
}

// Only a step with fuel in it is split.
int tongue_parts(float fuel) {
    const int tongue_steps = 4;
    const float least_fuel = 0.03;  // of that at a flame's edge
    return fuel > least_fuel * volume.flame_fuel ? tongue_steps : 1;
}
#endif

// The factors by which the grain clumps the four contents of the gas.
vec4 clumping_by(float noise) {
    const vec2 strengths = vec2(1.2, 2.5);  // for fuel and for smoke
    const vec2 clumping = max(1.0 + volume.mottling * noise * strengths, 0.0);
    return vec4(clumping.x, 1.0, clumping.yy);
}

Marched march(Sight sight, float chance) {
    const float least_passed = 1e-3;  // behind which nothing shows
    sight.span = occupied_span(sight);
    const int steps = steps_in(sight.span);
    const float step_length = (sight.span.y - sight.span.x) / float(max(steps, 1));
    Marched sum = Marched(vec4(0.0), vec3(0.0), 1.0);
    for (int i = 0; i < steps && sum.passed > least_passed; ++i) {
        const vec3 here = frame.eye + sight.ray * (sight.span.x + step_length * (float(i) + chance));
        // Eddies under the voxel's size fray what the grid has left smooth.
        const vec4 noise = eddies_at(here, vec3(1.0));
        const vec3 fray = volume.warp * noise.xyz;
        const vec4 contents = gas_at(here + fray) * clumping_by(noise.w);
        const vec3 lit = textureLod(scattered, volume_coordinate(here + fray), 0.0).rgb;
#ifdef TONGUES
        const int parts = tongue_parts(contents.x);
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
