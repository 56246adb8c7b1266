// The air of Hillaire 2020, "A scalable and production ready sky and atmosphere rendering technique", with
// its constants. Lengths are in kilometres here, where a float still resolves the planet.

uniform sampler2D transmittance;  // to space, by the cosine from the zenith and altitude
uniform sampler2D scattering;     // light that has scattered more than once, by the same for the sun

const float planet = 6360.0;
const float air_depth = 100.0;
// At 680, 550 and 440 nm, and at 610 nm. A display's red is mostly the last, where ozone absorbs most, and
// without it twilight comes out magenta.
const vec4 rayleigh_spectrum = vec4(5.802, 13.558, 33.1, 8.96) * 1e-3;
const vec4 ozone_spectrum = vec4(0.650, 1.881, 0.085, 2.6) * 1e-3;
const mat4x3 display_from_spectrum = mat4x3(0.4, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.6, 0.0, 0.0);
const vec3 rayleigh_scattering = display_from_spectrum * rayleigh_spectrum;
const float rayleigh_height = 8.0;
const float mie_scattering = 3.996e-3;
const float mie_extinction = 4.44e-3;
const float mie_height = 1.2;

const float sun_illuminance = 128000.0;         // lx, above the air
const vec3 moon_tint = vec3(0.62, 1.02, 1.95);  // as night looks to the eye

struct Air {
    vec3 rayleigh;
    float mie;
    vec3 extinction;
};

vec4 extinction_at(float altitude) {
    return rayleigh_spectrum * exp(-altitude / rayleigh_height) +
           frame.haze * mie_extinction * exp(-altitude / mie_height) +
           ozone_spectrum * max(1.0 - abs(altitude - 25.0) / 15.0, 0.0);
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
    return air.rayleigh * rayleigh_phase(cosine) + air.mie * forward_phase(cosine, 0.72);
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
    const float horizon = -sqrt(2.0 * max(altitude, 0.0) / planet);
    const vec4 spectrum = textureLod(transmittance, air_coordinate(transmittance, altitude, cosine), 0.0);
    return display_from_spectrum * spectrum * ramp(-0.005, 0.005, cosine - horizon);
}

vec3 scattered_again(float altitude, float cosine) {
    return textureLod(scattering, air_coordinate(scattering, altitude, cosine), 0.0).rgb;
}

vec3 key_illuminance() {
    return frame.key == frame.sun ? vec3(sun_illuminance) : frame.night_light * moon_tint;
}

// The panorama of the sky: bearing across, and elevation upward with most texels near the horizon.
vec2 sky_coordinate(vec3 direction) {
    return vec2(atan(direction.x, direction.y + 1e-9) / (2.0 * pi) + 0.5,
                clamp(sqrt(saturate(direction.z)), 0.008, 0.992));
}

vec3 sky_direction(vec2 at) {
    const float bearing = 2.0 * pi * (at.x - 0.5);
    const float rise = at.y * at.y;
    return vec3(vec2(sin(bearing), cos(bearing)) * sqrt(1.0 - rise * rise), rise);
}

// The transmittance between the eye and a place, in metres, through air that thins with height.
vec3 clearness_to(float height, float range) {
    const vec2 scales = 1e3 * vec2(rayleigh_height, mie_height);
    const vec2 climb = (abs(height - frame.eye.z) + 1.0) / scales;
    const vec2 density = exp(-max(min(height, frame.eye.z), 0.0) / scales) * (1.0 - exp(-climb)) / climb;
    return exp(-1e-3 * range * (density.x * rayleigh_scattering + density.y * frame.haze * mie_extinction));
}
