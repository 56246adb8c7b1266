// What the rays through cumulus and through the far plume share. A sum holds the radiance that the ray has
// gained and the share that passes. It needs daylight.glsl.

const vec4 no_cloud = vec4(0.0, 0.0, 0.0, 1.0);

// Far clouds lose their steps sooner than other rays do.
int cloud_steps(float full_steps) {
    return max(int(full_steps * pow(frame.effort, 3.0)), 1);
}

// `light` is the radiance that the step would show if it were opaque.
vec4 with_cloud_step(vec4 sum, vec3 light, float passed) {
    return vec4(sum.rgb + sum.a * (1.0 - passed) * light, sum.a * passed);
}

// Cloud at this height and range, in metres, fades into the sky.
vec4 cloud_through_air(vec4 sum, vec3 ray, vec3 clear_mean, float height, float range) {
    const vec3 clear = clearness_to(height, range);
    return vec4(mix((1.0 - sum.a) * veiled_sky(ray, clear_mean), sum.rgb, clear), sum.a);
}
