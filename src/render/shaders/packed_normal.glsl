// How `lie` holds a whole normal, for whatever is too steep to have a slope.

// The stereographic projection from straight below, which shade.frag undoes.
vec2 packed_normal(vec3 normal) {
    const float lowest = -0.95;  // straight down would be infinitely far out
    return normal.xy / (1.0 + max(normal.z, lowest));
}

// The negative reflectance tells shade.frag that this is a normal.
vec4 lie_of_normal(vec3 normal, float reflectance) {
    return vec4(packed_normal(normal), 0.0, -reflectance);
}
