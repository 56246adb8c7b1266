// Rays against the height field. Steps grow with distance and read ever coarser mip levels, so a ray reaches
// the horizon in a few dozen.

// Rays start on the traced surface, not on the mesh, which carries finer relief and would shadow itself.
vec3 ray_start(vec2 place, float width) {
    const float least_lift = 0.25;  // m
    const float lift_in_cells = 0.03;
    const float lift_in_widths = 0.15;
    const float traced_height = traced_at(place, width).x;
    return vec3(place, traced_height + least_lift + lift_in_cells * frame.cell_size + lift_in_widths * width);
}

// How far a ray's first step goes, in metres, from a sample `width` metres wide.
float first_ray_reach(float width) {
    const float least_in_cells = 0.8;
    const float least_in_widths = 2.0;
    return max(least_in_cells * frame.cell_size, least_in_widths * width);
}

// The slope from `from` to the ground `reach` metres along `bearing`, and that ground's luminance.
vec2 sighted(vec3 from, vec2 bearing, float reach, float blur) {
    const vec2 found = traced_at(from.xy + reach * bearing, reach * blur);
    return vec2((found.x - from.z) / reach - reach / (2.0 * earth_radius), found.y);
}

// How much of a cone, `spread` radians wide, gets past the ground; and the mean luminance of lava in it.
vec2 trace_cone(vec3 from, vec3 direction, float spread, vec2 reaches, int steps, float chance) {
    const float least_level = 0.05;  // an upright ray has no bearing
    const float least_blur = 0.02;   // rad
    const float level = max(length(direction.xy), least_level);
    const float growth = pow(reaches.y / reaches.x, 1.0 / float(max(steps, 1)));
    float reach = reaches.x * pow(growth, chance);
    vec2 result = vec2(1.0, 0.0);
    for (int i = 0; i < steps; ++i, reach *= growth) {
        const vec2 found = sighted(from, direction.xy / level, reach, least_blur + 0.5 * spread);
        const float clear = min(result.x, ramp(-spread, spread, (direction.z - found.x * level) * level));
        result = vec2(clear, result.y + (result.x - clear) * found.y);
    }
    return result;
}

// The share of the key light that gets past the ground to `from`. The first step goes `first` metres.
float trace_to_key_light(vec3 from, float first, int steps, float chance) {
    const float penumbra = 0.014;          // rad
    const float longest_shadow = 12000.0;  // m
    return trace_cone(from, frame.key, penumbra, vec2(first, longest_shadow), steps, chance).x;
}

// The share of the key light that the land lets reach a sample `width` metres wide. It is 1 unless `traced`
// is.
float land_shadow(vec3 place, float width, float traced, float chance) {
    const float full_steps = 20.0;
    return trace_to_key_light(ray_start(place.xy, width), first_ray_reach(width),
                              int(traced * full_steps * frame.effort), chance);
}

// Sweeps one bearing from the slope `lowest` up to the skyline. On a height field each new stretch of ground
// that rises above the last is a known wedge of directions, so only the bearing is left to chance.
// xyz: the vector irradiance of the lava in it, in lux, as if all bearings were alike. w: the skyline's sine.
vec4 sweep_skyline(vec3 from, vec2 bearing, float lowest, vec2 reaches, int steps, float chance) {
    const float blur = 0.2;  // rad
    const float growth = pow(reaches.y / reaches.x, 1.0 / float(steps));
    float reach = reaches.x * pow(growth, chance);
    vec2 top = normalize(vec2(1.0, lowest));
    float nearer = traced_at(from.xy, reaches.x).y;
    vec2 light = vec2(0.0);
    for (int i = 0; i < steps; ++i, reach *= growth) {
        const vec2 found = sighted(from, bearing, reach, blur);
        const vec2 rim = found.x * top.x > top.y ? normalize(vec2(1.0, found.x)) : top;
        // The mean of two luminances, times the wedge's size, times the mean of its two edges.
        light += 0.25 * (found.y + nearer) * (rim.y - top.y) * (rim + top);
        nearer = found.y;
        top = rim;
    }
    return vec4(2.0 * pi * vec3(light.x * bearing, light.y), top.y);
}
