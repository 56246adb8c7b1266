// Averages the half-size passes over 3 x 3 pixels, which hold one sample of each kind, but not across edges.
uniform sampler2D rough_gathered;
uniform sampler2D rough_veil;
uniform sampler2D rough_depths;

layout(location = 0) out vec4 gathered;
layout(location = 1) out vec4 veil;
layout(location = 2) out vec4 depths;

void main() {
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const float range = texelFetch(rough_depths, pixel, 0).z;
    float total = 0.0;
    gathered = veil = depths = vec4(0.0);
    for (int i = 0; i < 9; ++i) {
        const ivec2 other =
            clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), textureSize(rough_depths, 0) - 1);
        const vec4 there = texelFetch(rough_depths, other, 0);
        const float weight = clamp(2.0 - 12.0 * abs(there.z - range) / range, 0.0, 1.0);
        gathered += weight * texelFetch(rough_gathered, other, 0);
        veil += weight * texelFetch(rough_veil, other, 0);
        depths += weight * there;
        total += weight;
    }
    gathered /= total;
    veil /= total;
    depths = vec4(depths.xy / total, range, depths.w / total);
}
