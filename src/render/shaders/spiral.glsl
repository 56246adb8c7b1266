// Directions for integrals over the sky. With `rise` in even steps, they spread evenly on a Fibonacci spiral.

vec3 spiral_direction(int number, float rise) {
    const float golden_angle = 2.399963;  // rad
    const float bearing = golden_angle * float(number);
    return vec3(vec2(cos(bearing), sin(bearing)) * sqrt(1.0 - rise * rise), rise);
}
