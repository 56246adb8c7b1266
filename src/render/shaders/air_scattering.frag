// Second-order scattering from all around, summed as a geometric series: Hillaire's equations 5 to 10.
// parameters: the table's size.
#include "render/shaders/common.glsl"
#include "render/shaders/atmosphere.glsl"

layout(location = 0) out vec4 entry;

const int directions = 48;
const int steps = 16;
const float planet_albedo = 0.1;

void main() {
    const vec2 ray = air_entry(gl_FragCoord.xy, parameters.xy);
    const vec3 start = vec3(0.0, 0.0, planet + ray.x + 0.01);
    const vec3 sun = vec3(sqrt(saturate(1.0 - ray.y * ray.y)), 0.0, ray.y);
    vec3 second_order = vec3(0.0);
    vec3 returned = vec3(0.0);
    for (int i = 0; i < directions; ++i) {
        const float rise = 1.0 - (2.0 * float(i) + 1.0) / float(directions);
        const vec3 direction =
            vec3(vec2(cos(2.399963 * i), sin(2.399963 * i)) * sqrt(1.0 - rise * rise), rise);
        const float path = path_length(ray.x + 0.01, rise, true);
        vec3 clear = vec3(1.0);
        for (int k = 0; k < steps; ++k) {
            const float along = (float(k) + 0.5) / float(steps);
            const vec3 place = start + direction * path * along * along;
            const float altitude = max(length(place) - planet, 0.0);
            const Air air = air_at(altitude);
            const vec3 passed = exp(-air.extinction * (2.0 * along * path / float(steps)));
            const vec3 caught = clear * (1.0 - passed) * (air.rayleigh + air.mie) / air.extinction;
            second_order += caught * light_through(altitude, dot(normalize(place), sun)) / (4.0 * pi);
            returned += caught;
            clear *= passed;
        }
        const vec3 end = start + direction * path;
        const float on_ground = length(end) < planet + 1.0 ? dot(normalize(end), sun) : 0.0;
        second_order += clear * light_through(0.0, on_ground) * max(on_ground, 0.0) * planet_albedo / pi;
    }
    entry = vec4(second_order / (float(directions) - returned), 1.0);
}
