// Waves too small to see still tilt the sea, which roughens it. `gust` is noise about 0.
float sea_roughness(float gust, float detail) {
    const float at_one_metre = 0.17;  // of a pixel's width
    const float per_octave = 0.035;
    const float gustiness = 0.16;
    const float smoothest = 0.12;
    const float roughest = 0.45;
    return clamp(at_one_metre + per_octave * detail + gustiness * gust, smoothest, roughest);
}
