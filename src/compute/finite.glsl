// Whether numbers are neither NaN nor infinite. It reads their bits, since a driver may assume that no float
// is either, and fold isnan() away.
bool is_finite(vec4 values) {
    return all(lessThan(floatBitsToUint(values) & 0x7f800000u, uvec4(0x7f800000u)));
}
