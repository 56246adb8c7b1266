// The air of Hillaire 2020, "A scalable and production ready sky and atmosphere rendering technique", with
// its coefficients and heights. The fourth wavelength and the Mie asymmetry are our own. Lengths are in
// kilometres here, where a float still resolves the planet.

uniform sampler2D transmittance;  // to space, by the cosine from the zenith and altitude
uniform sampler2D scattering;     // light that has scattered more than once, by the same for the sun

const float planet = 6360.0;    // km, its radius
const float air_depth = 100.0;  // km
// At 680, 550 and 440 nm, and at 610 nm. A display's red is mostly the last, where ozone absorbs most, and
// without it twilight comes out magenta.
const vec4 rayleigh_spectrum = vec4(5.802, 13.558, 33.1, 8.96) * 1e-3;  // 1/km, at sea level
const vec4 ozone_spectrum = vec4(0.650, 1.881, 0.085, 2.6) * 1e-3;      // 1/km, at its peak
const mat4x3 display_from_spectrum = {
    vec3(0.4, 0.0, 0.0),  // 680 nm
    vec3(0.0, 1.0, 0.0),  // 550 nm
    vec3(0.0, 0.0, 1.0),  // 440 nm
    vec3(0.6, 0.0, 0.0),  // 610 nm
};
const vec3 rayleigh_scattering = display_from_spectrum * rayleigh_spectrum;
const float rayleigh_height = 8.0;      // km in which it thins by a factor of e
const float mie_scattering = 3.996e-3;  // 1/km, at sea level in very clean air
const float mie_extinction = 4.44e-3;   // 1/km
const float mie_height = 1.2;           // km

const float sun_illuminance = 128000.0;         // lx, above the air
const vec3 moon_tint = vec3(0.62, 1.02, 1.95);  // as night looks to the eye

// Coefficients of scattering and of extinction, in 1/km.
struct Air {
    vec3 rayleigh;
    float mie;
    vec3 extinction;
};

// Over that at its peak.
float ozone_density(float altitude) {
    const float peak_altitude = 25.0;   // km
    const float half_thickness = 15.0;  // km
    return max(1.0 - abs(altitude - peak_altitude) / half_thickness, 0.0);
}

vec4 extinction_at(float altitude) {
    return rayleigh_spectrum * exp(-altitude / rayleigh_height) +
           frame.haze * mie_extinction * exp(-altitude / mie_height) +
           ozone_spectrum * ozone_density(altitude);
}

Air air_at(float altitude) {
    return Air(rayleigh_scattering * exp(-altitude / rayleigh_height),
               frame.haze * mie_scattering * exp(-altitude / mie_height),
               display_from_spectrum * extinction_at(altitude));
}

float rayleigh_phase(float cosine) {
    return 3.0 / (16.0 * pi) * (1.0 + cosine * cosine);
}

// Henyey and Greenstein 1941.
float forward_phase(float cosine, float asymmetry) {
    const float base = 1.0 + asymmetry * asymmetry - 2.0 * asymmetry * cosine;
    return (1.0 - asymmetry * asymmetry) / (4.0 * pi * base * sqrt(base));
}

vec3 scattered_by(Air air, float cosine) {
    const float mie_asymmetry = 0.72;  // our own, not Hillaire's
    return air.rayleigh * rayleigh_phase(cosine) + air.mie * forward_phase(cosine, mie_asymmetry);
}

// To the ground if the ray meets it, and otherwise to space.
float path_length(float altitude, float cosine, bool may_land) {
    const float along = (planet + altitude) * cosine;
    const float to_ground = along * along - altitude * (2.0 * planet + altitude);
    if (may_land && cosine < 0.0 && to_ground > 0.0) return -along - sqrt(to_ground);
    return sqrt(max(along * along + (air_depth - altitude) * (2.0 * planet + air_depth + altitude), 0.0)) -
           along;
}

// Both tables spend their texels near the horizon and near the ground.
vec2 air_coordinate(sampler2D table, float altitude, float cosine) {
    const vec2 size = vec2(textureSize(table, 0));
    const vec2 along =
        vec2(0.5 + 0.5 * sign(cosine) * sqrt(abs(cosine)), sqrt(saturate(altitude / air_depth)));
    return (0.5 + along * (size - 1.0)) / size;
}

// The altitude and cosine of a texel in a table of that size.
vec2 air_entry(vec2 pixel, vec2 size) {
    const vec2 along = min((pixel - 0.5) / (size - 1.0), 1.0);  // a GPU may round past it
    return vec2(air_depth * square(along.y), (2.0 * along.x - 1.0) * abs(2.0 * along.x - 1.0));
}

// The share of a light from space that arrives. It sets behind the planet over the width of the sun.
vec3 light_through(float altitude, float cosine) {
    const float sun_half_angle = 0.005;  // rad
    const float horizon = -sqrt(2.0 * max(altitude, 0.0) / planet);
    const vec4 spectrum = textureLod(transmittance, air_coordinate(transmittance, altitude, cosine), 0.0);
    return display_from_spectrum * spectrum * ramp(-sun_half_angle, sun_half_angle, cosine - horizon);
}

vec3 scattered_again(float altitude, float cosine) {
    return textureLod(scattering, air_coordinate(scattering, altitude, cosine), 0.0).rgb;
}

vec3 key_illuminance() {
    return frame.key == frame.sun ? vec3(sun_illuminance) : frame.night_light * moon_tint;
}

// The panorama of the sky: bearing across, and elevation upward with most texels near the horizon.
vec2 sky_coordinate(vec3 direction) {
    const float rim = 0.008;  // of its height, so that filtering does not wrap from horizon to zenith
    return vec2(atan(direction.x, direction.y + 1e-9) / (2.0 * pi) + 0.5,
                clamp(sqrt(saturate(direction.z)), rim, 1.0 - rim));
}

vec3 sky_direction(vec2 at) {
    const float bearing = 2.0 * pi * (at.x - 0.5);
    const float rise = at.y * at.y;
    return vec3(vec2(sin(bearing), cos(bearing)) * sqrt(1.0 - rise * rise), rise);
}

// The transmittance between the eye and a place, in metres, through air that thins with height.
vec3 clearness_to(float height, float range) {
    const float metres_in_km = 1e3;
    const float km_in_metre = 1e-3;
    const float least_climb = 1.0;  // m, since the mean density divides by it
    const vec2 scales = metres_in_km * vec2(rayleigh_height, mie_height);
    const vec2 climb = (abs(height - frame.eye.z) + least_climb) / scales;
    const vec2 density = exp(-max(min(height, frame.eye.z), 0.0) / scales) * (1.0 - exp(-climb)) / climb;
    return exp(-km_in_metre * range *
               (density.x * rayleigh_scattering + density.y * frame.haze * mie_extinction));
}
