// Adds this sample to those before. At rest that is a plain mean. In motion the last picture is reprojected,
// and held within the colours around the pixel so that it leaves no trail (Karis 2014).
#include "compute/finite.glsl"
#include "render/shaders/common.glsl"

uniform sampler2D radiance;
uniform sampler2D position;
uniform sampler2D earlier;

in vec2 at;

layout(location = 0) out vec4 mean;

struct ColourBox {
    vec4 least;
    vec4 most;
};

// One pixel that is no number would spread through bloom and the meter to the whole picture.
vec4 finite_sample(ivec2 pixel) {
    const vec4 sampled = texelFetch(radiance, pixel, 0);
    return is_finite(sampled) ? max(sampled, 0.0) : vec4(0.0);
}

// Of a pixel and the four that share its edges, which are the odd ones of the 3 x 3 around it.
ColourBox colours_around(ivec2 pixel, vec4 own) {
    ColourBox box = ColourBox(own, own);
    for (int i = 1; i < 9; i += 2) {
        const ivec2 neighbour = clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), ivec2(frame.size) - 1);
        const vec4 other = texelFetch(radiance, neighbour, 0);
        if (!is_finite(other)) continue;
        box = ColourBox(min(box.least, other), max(box.most, other));
    }
    return box;
}

// Where the last frame saw what this pixel shows, in its clip space.
vec4 last_clip_of(ivec2 pixel) {
    const vec4 place = texelFetch(position, pixel, 0);
    const bool on_ground = place.w > 0.0;
    const vec3 sight = on_ground ? sight_to(place.xyz) + frame.eye_step : ray_through(at);
    return frame.last_clip_from_sight * vec4(sight, 1.0);
}

bool in_picture(vec2 point) {
    return all(lessThan(abs(point - 0.5), vec2(0.5)));
}

void main() {
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const vec4 now = finite_sample(pixel);
    const ColourBox box = colours_around(pixel, now);
    const vec4 clip = last_clip_of(pixel);
    const bool at_rest = frame.at_rest > 0.0;
    const vec2 was_at = at_rest ? at : 0.5 + 0.5 * (clip.xy / clip.w + frame.jitter);
    const vec4 before = textureLod(earlier, was_at, 0.0);
    const bool known = is_finite(before) && clip.w > 0.0 && in_picture(was_at);
    mean = known && frame.history > 0.0
               ? mix(now, at_rest ? before : clamp(before, box.least, box.most), frame.history)
               : now;
}
