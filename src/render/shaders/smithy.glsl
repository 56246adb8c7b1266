// The daylight in the forge: a shaft from a high window, which falls on the hearth and leaves the room dim.

const vec3 window_light = vec3(1900.0, 2250.0, 2900.0);  // lx
const vec3 room_light = vec3(190.0, 215.0, 275.0);       // lx, from all around

vec3 daylight_at(vec3 place) {
    const vec3 on_axis = vec3(0.0, 0.0, 1.5);  // m; the shaft passes through it along the key light
    const float bright_radius = 0.8;           // m
    const float dark_radius = 3.4;             // m
    const vec3 offset = place - on_axis;
    const float from_axis = length(offset - frame.key * dot(offset, frame.key));
    return window_light * ramp(dark_radius, bright_radius, from_axis);
}
