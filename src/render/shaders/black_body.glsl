// Look-ups in the table of render/black_body.cpp. Luminance is in cd/m², temperature in kelvin.

uniform sampler2D black_body;

const vec2 table_temperatures = vec2(500.0, 2000.0);
const vec2 table_stops = vec2(-24.0, 20.0);  // log2 of luminance

vec4 black_body_row(float row, vec2 range, float value) {
    const float along = saturate((value - range.x) / (range.y - range.x));
    return textureLod(black_body, vec2((0.5 + 255.0 * along) / 256.0, 0.25 + 0.5 * row), 0.0);
}

float luminance_at(float temperature) {
    return exp2(black_body_row(0.0, table_temperatures, temperature).w);
}

// The radiance of the black body that has this luminance, and in w its thermal power.
vec4 glow_of(float luminance) {
    const vec4 entry = black_body_row(1.0, table_stops, log2(max(luminance, 1e-9)));
    return vec4(entry.rgb * luminance, square(square(entry.w * 1e-3)));
}

// What an infrared camera averages: (T / 1000 K)^4.
float thermal_power(float temperature) {
    return square(square(temperature * 1e-3));
}
