// parameters: the table's size.
#include "render/shaders/common.glsl"
#include "render/shaders/atmosphere.glsl"

layout(location = 0) out vec4 entry;

const int steps = 64;

void main() {
    const vec2 ray = air_entry(gl_FragCoord.xy, parameters.xy);
    const float path = path_length(ray.x, ray.y, false);
    const vec2 direction = vec2(sqrt(saturate(1.0 - ray.y * ray.y)), ray.y);
    vec4 depth = vec4(0.0);
    for (int i = 0; i < steps; ++i) {
        const float along =
            (float(i) + 0.5) / float(steps);  // squared, to crowd the steps into the thick air
        const float altitude = length(vec2(0.0, planet + ray.x) + direction * path * along * along) - planet;
        depth += extinction_at(max(altitude, 0.0)) * (2.0 * along * path / float(steps));
    }
    entry = exp(-depth);
}
