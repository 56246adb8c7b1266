// Look-ups in the table of render/black_body.cpp. Luminance is in cd/m², temperature in kelvin.

uniform sampler2D black_body;

const vec2 table_temperatures = vec2(500.0, 2000.0);  // K
const vec2 table_stops = vec2(-24.0, 20.0);           // log2 of luminance

// Row 0 has colour and log2 of luminance, by temperature. Row 1 has colour and temperature, by log2 of
// luminance.
vec4 black_body_row(float row, vec2 range, float value) {
    const float entries = 256.0;
    const float row_height = 0.5;
    const float along = saturate((value - range.x) / (range.y - range.x));
    return textureLod(black_body,
                      vec2((0.5 + (entries - 1.0) * along) / entries, 0.5 * row_height + row_height * row),
                      0.0);
}

float luminance_at(float temperature) {
    const float by_temperature = 0.0;
    return exp2(black_body_row(by_temperature, table_temperatures, temperature).w);
}

// What an infrared camera averages: (T / 1000 K)^4.
float thermal_power(float temperature) {
    const float per_kelvin = 1e-3;
    return square(square(temperature * per_kelvin));
}

// The radiance of the black body that has this luminance, and in w its thermal power.
vec4 glow_of(float luminance) {
    const float by_luminance = 1.0;
    const vec4 entry = black_body_row(by_luminance, table_stops, log2(max(luminance, 1e-9)));
    return vec4(entry.rgb * luminance, thermal_power(entry.w));
}
