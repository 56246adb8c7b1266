// Reads the half-size passes at full size, from those of the nearest four pixels that lie at a like range.

uniform sampler2D gathered;
uniform sampler2D veil;
uniform sampler2D depths;

struct Surroundings {
    vec3 lava_light;
    float open_sky;
    vec4 veil;
    float sunlit_air;
    float sunlit;  // past the shadows that mist.frag finds
};

// Bilinear, and far less for a pixel at another range. `offset` is in half-size pixels.
float upsampling_weight(vec2 offset, float range, float other_range) {
    const float reach = 1.05;  // pixels; over 1, so that each of the four can stand in for the rest
    const float range_tolerance = 0.003;  // the squared relative difference that halves the weight
    const vec2 near = reach - abs(offset);
    return near.x * near.y / (range_tolerance + square(other_range / range - 1.0));
}

Surroundings surroundings_at(vec2 pixel, float range) {
    const vec2 texel = floor(pixel) / 2.0;
    vec4 light = vec4(0.0);
    vec4 mist = vec4(0.0);
    vec3 sunlit = vec3(0.0);  // the air's share, the weight itself, and the place's share
    for (int i = 0; i < 4; ++i) {
        const ivec2 corner = ivec2(i & 1, i >> 1);
        const ivec2 other = min(ivec2(texel) + corner, textureSize(depths, 0) - 1);
        const vec4 there = texelFetch(depths, other, 0);
        const float weight = upsampling_weight(fract(texel) - vec2(corner), range, there.z);
        light += weight * texelFetch(gathered, other, 0);
        mist += weight * texelFetch(veil, other, 0);
        sunlit += weight * vec3(there.x, 1.0, there.w);
    }
    const float total = sunlit.y;
    return Surroundings(light.xyz / total, light.w / total, mist / total, sunlit.x / total, sunlit.z / total);
}
