// The daylight in the forge: a shaft from a high window, which falls on the hearth and leaves the room dim.

const vec3 window_light = vec3(1900.0, 2250.0, 2900.0);  // lx
const vec3 room_light = vec3(190.0, 215.0, 275.0);       // lx, from all around

vec3 daylight_at(vec3 place) {
    const vec3 offset = place - vec3(0.0, 0.0, 1.5);
    return window_light * ramp(3.4, 0.8, length(offset - frame.key * dot(offset, frame.key)));
}
