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

Surroundings surroundings_at(vec2 pixel, float range) {
    const vec2 texel = floor(pixel) / 2.0;
    vec4 light = vec4(0.0);
    vec4 mist = vec4(0.0);
    vec3 sunlit = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        const ivec2 corner = ivec2(i & 1, i >> 1);
        const ivec2 other = min(ivec2(texel) + corner, textureSize(depths, 0) - 1);
        const vec4 there = texelFetch(depths, other, 0);
        const vec2 near = 1.05 - abs(fract(texel) - vec2(corner));
        const float weight = near.x * near.y / (0.003 + square(there.z / range - 1.0));
        light += weight * texelFetch(gathered, other, 0);
        mist += weight * texelFetch(veil, other, 0);
        sunlit += weight * vec3(there.x, 1.0, there.w);
    }
    return Surroundings(light.xyz / sunlit.y, light.w / sunlit.y, mist / sunlit.y, sunlit.x / sunlit.y,
                        sunlit.z / sunlit.y);
}
