// Adds this sample to those before. At rest that is a plain mean. In motion the last picture is reprojected,
// and held within the colours around the pixel so that it leaves no trail (Karis 2014).
#include "compute/finite.glsl"
#include "render/shaders/common.glsl"

uniform sampler2D radiance;
uniform sampler2D position;
uniform sampler2D earlier;

in vec2 at;

layout(location = 0) out vec4 mean;

void main() {
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const vec4 sampled = texelFetch(radiance, pixel, 0);
    // One pixel that is no number would spread through bloom and the meter to the whole picture.
    const vec4 now = is_finite(sampled) ? max(sampled, 0.0) : vec4(0.0);
    vec4 least = now;
    vec4 most = now;
    for (int i = 1; i < 9; i += 2) {
        const vec4 other = texelFetch(
            radiance, clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), ivec2(frame.size) - 1), 0);
        if (!is_finite(other)) continue;
        least = min(least, other);
        most = max(most, other);
    }
    const vec4 place = texelFetch(position, pixel, 0);
    const vec3 sight = place.w > 0.0 ? sight_to(place.xyz) + frame.eye_step : ray_through(at);
    const vec4 clip = frame.last_clip_from_sight * vec4(sight, 1.0);
    const vec2 was_at = frame.at_rest > 0.0 ? at : 0.5 + 0.5 * (clip.xy / clip.w + frame.jitter);
    const vec4 before = textureLod(earlier, was_at, 0.0);
    const bool known = is_finite(before) && clip.w > 0.0 && all(lessThan(abs(was_at - 0.5), vec2(0.5)));
    mean = known && frame.history > 0.0
               ? mix(now, frame.at_rest > 0.0 ? before : clamp(before, least, most), frame.history)
               : now;
}
