// How `lie` holds a whole normal, for whatever is too steep to have a slope.

// The stereographic projection from straight below.
vec2 packed_normal(vec3 normal) {
    const float lowest = -0.95;  // straight down would be infinitely far out
    return normal.xy / (1.0 + max(normal.z, lowest));
}

// Undoes that, but for the normal's length.
vec3 unpacked_normal(vec2 projected) {
    return vec3(2.0 * projected, 1.0 - dot(projected, projected));
}

// The negative reflectance tells shade.frag that this is a normal.
vec4 lie_of_normal(vec3 normal, float reflectance) {
    return vec4(packed_normal(normal), 0.0, -reflectance);
}
