// Averages the half-size passes over 3 x 3 pixels, which hold one sample of each kind, but not across edges.
uniform sampler2D rough_gathered;
uniform sampler2D rough_veil;
uniform sampler2D rough_depths;

layout(location = 0) out vec4 gathered;
layout(location = 1) out vec4 veil;
layout(location = 2) out vec4 depths;

// 1 where two ranges differ by under a twelfth, and 0 where they differ by over a sixth.
float likeness(float range, float other_range) {
    const float edge_sharpness = 12.0;
    return clamp(2.0 - edge_sharpness * abs(other_range - range) / range, 0.0, 1.0);
}

void main() {
    const int side = 3;  // pixels
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const float range = texelFetch(rough_depths, pixel, 0).z;
    float total = 0.0;
    gathered = veil = depths = vec4(0.0);
    for (int i = 0; i < side * side; ++i) {
        const ivec2 other =
            clamp(pixel + ivec2(i % side - 1, i / side - 1), ivec2(0), textureSize(rough_depths, 0) - 1);
        const vec4 there = texelFetch(rough_depths, other, 0);
        const float weight = likeness(range, there.z);
        gathered += weight * texelFetch(rough_gathered, other, 0);
        veil += weight * texelFetch(rough_veil, other, 0);
        depths += weight * there;
        total += weight;
    }
    gathered /= total;
    veil /= total;
    depths = vec4(depths.xy / total, range, depths.w / total);
}
