// The clear sky from the eye's altitude, in cd/m².
#include "render/shaders/common.glsl"
#include "render/shaders/atmosphere.glsl"

in vec2 at;

layout(location = 0) out vec4 radiance;

const int steps = 24;

// What the air scatters along `direction` in each kilometre, from a light of unit illuminance.
vec3 source_of(vec3 light, vec3 direction, vec3 zenith, float altitude, Air air) {
    const float cosine = dot(zenith, light);
    return light_through(altitude, cosine) * scattered_by(air, dot(direction, light)) +
           scattered_again(altitude, cosine) * (air.rayleigh + air.mie);
}

vec3 source_of_sun_and_moon(vec3 direction, vec3 place, float altitude, Air air) {
    const float moon_share = 0.5;  // of the night's light
    return sun_illuminance * source_of(frame.sun, direction, normalize(place), altitude, air) +
           moon_share * frame.night_light * source_of(frame.moon, direction, normalize(place), altitude, air);
}

void main() {
    const float km_in_metre = 1e-3;
    const float lowest_eye = 0.01;   // km
    const float highest_eye = 30.0;  // km
    const float eye_altitude = clamp(km_in_metre * frame.eye.z, lowest_eye, highest_eye);
    const vec3 direction = sky_direction(at);
    const float path = path_length(eye_altitude, direction.z, false);
    vec3 clear = vec3(1.0);
    radiance = vec4(0.0);
    for (int i = 0; i < steps; ++i) {
        const float along = (float(i) + 0.5) / float(steps);  // squared, to crowd steps near the eye
        const vec3 place = vec3(0.0, 0.0, planet + eye_altitude) + direction * path * along * along;
        const float altitude = length(place) - planet;
        const Air air = air_at(altitude);
        const vec3 passed = exp(-air.extinction * (2.0 * along * path / float(steps)));
        const vec3 source = source_of_sun_and_moon(direction, place, altitude, air);
        radiance.rgb += clear * (1.0 - passed) * source / air.extinction;
        clear *= passed;
    }
}
