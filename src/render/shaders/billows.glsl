// Reads the noise of clouds and fume, which fills space.

uniform sampler3D billows;  // see billows.comp

// About 0, with a deviation of about 0.11. It repeats after `period` metres, along axes that lie askew.
vec4 billows_at(vec3 place, float period) {
    const mat3 askew = mat3(0.8, 0.36, -0.48, -0.6, 0.48, -0.64, 0.0, 0.8, 0.6);  // a rotation
    const mat3 tiled = askew / period;
    return textureLod(billows, fract(tiled * vec3(frame.origin, 0.0)) + tiled * place, 0.0) - 0.5;
}
