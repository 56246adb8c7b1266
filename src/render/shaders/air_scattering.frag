// Second-order scattering from all around, summed as a geometric series: Hillaire's equations 5 to 10.
// parameters: the table's size.
#include "render/shaders/common.glsl"
#include "render/shaders/atmosphere.glsl"
#include "render/shaders/spiral.glsl"

layout(location = 0) out vec4 entry;

const int directions = 48;
const int steps = 16;

// Over all directions, for a sun of unit illuminance.
struct Sums {
    vec3 second_order;
    vec3 returned;  // the share of light from all around that is scattered back
};

// Adds the air along one ray, and returns its transmittance. Steps crowd towards its start.
vec3 add_air(inout Sums sums, vec3 start, vec3 direction, float path, vec3 sun) {
    vec3 clear = vec3(1.0);
    for (int i = 0; i < steps; ++i) {
        const float along = (float(i) + 0.5) / float(steps);
        const vec3 place = start + direction * path * along * along;
        const float altitude = max(length(place) - planet, 0.0);
        const Air air = air_at(altitude);
        const vec3 passed = exp(-air.extinction * (2.0 * along * path / float(steps)));
        const vec3 caught = clear * (1.0 - passed) * (air.rayleigh + air.mie) / air.extinction;
        sums.second_order += caught * light_through(altitude, dot(normalize(place), sun)) / (4.0 * pi);
        sums.returned += caught;
        clear *= passed;
    }
    return clear;
}

// The sunlit ground at a ray's end, through air of transmittance `clear`. There is none if it ends in space.
vec3 light_off_ground(vec3 end, vec3 sun, vec3 clear) {
    const float planet_albedo = 0.1;
    const float tolerance = 1.0;  // km
    const float cosine = length(end) < planet + tolerance ? dot(normalize(end), sun) : 0.0;
    return clear * light_through(0.0, cosine) * max(cosine, 0.0) * planet_albedo / pi;
}

void main() {
    const float lift = 0.01;  // km, so that no ray starts in the ground
    const vec2 table_size = parameters.xy;
    const vec2 tabulated = air_entry(gl_FragCoord.xy, table_size);
    const float altitude = tabulated.x;
    const float sun_cosine = tabulated.y;
    const vec3 start = vec3(0.0, 0.0, planet + altitude + lift);
    const vec3 sun = vec3(sqrt(saturate(1.0 - sun_cosine * sun_cosine)), 0.0, sun_cosine);

    Sums sums = Sums(vec3(0.0), vec3(0.0));
    for (int i = 0; i < directions; ++i) {
        const float rise = 1.0 - (2.0 * float(i) + 1.0) / float(directions);
        const vec3 direction = spiral_direction(i, rise);
        const float path = path_length(altitude + lift, rise, true);
        const vec3 clear = add_air(sums, start, direction, path, sun);
        sums.second_order += light_off_ground(start + direction * path, sun, clear);
    }
    entry = vec4(sums.second_order / (float(directions) - sums.returned), 1.0);
}
