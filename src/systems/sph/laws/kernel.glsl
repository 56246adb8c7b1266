// The cubic spline, with lengths in spacings. It reaches two, and sums to one over a lattice.

const float kernel_reach = 2.0;
const float listed_reach = 1.93;  // beyond it, a neighbour pulls with under a hundredth of a near one

float cubed(float value) {
    return value * value * value;
}

float kernel_weight(float range) {
    return (0.25 * cubed(max(2.0 - range, 0.0)) - cubed(max(1.0 - range, 0.0))) / 3.14159265;
}

// Minus its slope over the range. Times the offset to a neighbour, it is the gradient.
float kernel_pull(float range) {
    const float outer = max(2.0 - range, 0.0);
    return range < 1.0 ? 3.0 / 3.14159265 - 2.25 / 3.14159265 * range
                       : 0.75 / 3.14159265 * outer * outer / range;
}

// What the ground adds to the density at a height: the kernel's sum over a mirror image of the particle's own
// layer. In y is how fast that falls with the height. Close in it goes on straight, so that it always repels.
vec2 ground_density(float height) {
    const float gap = max(2.0 * height, 0.7);
    const vec2 left = max(vec2(2.0, 1.0) - gap, 0.0);
    const vec2 fourth = left * left * left * left;
    const float fall = 4.0 * 3.14159265 * gap * kernel_weight(gap);
    return vec2(
        dot(fourth, vec2(0.25, -0.5) + vec2(-0.1, 0.4) * left) + fall * (0.5 * gap - max(height, 0.0)), fall);
}
