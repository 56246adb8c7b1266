// The forge's boxes, traced and lit. parameters.xyz: how far each burner is into a flare; w: whether they are
// lit.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume_light.glsl"
#include "render/shaders/volume_shadow.glsl"
#include "render/shaders/smithy.glsl"
#include "render/shaders/masonry.glsl"

uniform sampler2D boxes;  // two texels to a SolidBox

in vec2 at;

layout(location = 0) out vec4 radiance;
layout(location = 1) out vec4 position;

const int lamp_count = 6;

struct Hit {
    float range;
    vec4 low;
    vec4 high;
};

Hit first_hit(vec3 ray) {
    Hit hit = Hit(1e3, vec4(0.0), vec4(0.0));
    for (int i = 0; i < textureSize(boxes, 0).y; ++i) {
        const vec4 low = texelFetch(boxes, ivec2(0, i), 0);
        const vec4 high = texelFetch(boxes, ivec2(1, i), 0);
        const vec2 span = span_in_box(frame.eye, 1.0 / (ray + 1e-9), low.xyz, high.xyz);
        if (span.x > 0.0 && span.x < span.y && span.x < hit.range) hit = Hit(span.x, low, high);
    }
    return hit;
}

// How much of a wide light gets past a box, judged by how near its middle ray comes to passing through.
float past_box(vec3 from, Lamp lamp, vec3 low, vec3 high) {
    const vec2 span = span_in_box(from, 1.0 / (lamp.direction + 1e-9), low, high);
    const float middle = 0.5 * (span.x + span.y);
    const vec3 nearest = from + middle * lamp.direction;
    const vec3 outside = max(low - nearest, nearest - high);
    const float blur = middle * lamp.radius / lamp.range;
    const float inside = span.x < span.y ? 0.35 * (span.y - span.x) : -length(max(outside, 0.0));
    return min(span.x, span.y) > 0.0 && middle < lamp.range ? ramp(blur, -blur, inside) : 1.0;
}

vec3 reflected(Masonry stuff, vec3 normal, vec3 ray, Lamp lamp) {
    const float wrap = 0.5 * lamp.radius / (lamp.range + lamp.radius);
    const float facing = saturate((dot(normal, lamp.direction) + wrap) / (1.0 + wrap));
    const float sheen =
        0.06 * stuff.gloss * pow(saturate(dot(normal, normalize(lamp.direction - ray))), 24.0);
    return lamp.lux * facing * (stuff.albedo / pi + sheen);
}

// Coke lies in a burner's mouth, and its cracks are hotter in a flare.
vec3 glow_of_coke(Hit hit, vec3 place, vec3 face, float width) {
    const vec2 offset = place.xy - 0.5 * (hit.low.xy + hit.high.xy);
    const float mouth = hit.low.w == stuff_iron && face.z > 0.5 ? ramp(0.155, 0.12, length(offset)) : 0.0;
    const float cracks = ramp(0.12, -0.2, mottle(place.xy, 0.45, width).w);
    const float flare = parameters[int(hit.high.w)];
    return mouth * volume.emission * parameters.w *
           glow_of(luminance_at(1050.0 + 290.0 * cracks + 110.0 * flare)).rgb;
}

void main() {
    const vec3 ray = ray_through(at);
    const Hit hit = first_hit(ray);
    const vec3 place = frame.eye + hit.range * ray;
    const vec3 from_middle = place - 0.5 * (hit.low.xyz + hit.high.xyz);
    const vec3 from_edge = 0.5 * (hit.high.xyz - hit.low.xyz) - abs(from_middle);
    const vec3 face = sign(from_middle) * (from_edge.z <= min(from_edge.x, from_edge.y) ? vec3(0.0, 0.0, 1.0)
                                           : from_edge.x < from_edge.y                  ? vec3(1.0, 0.0, 0.0)
                                                                       : vec3(0.0, 1.0, 0.0));
    const mat2x3 plane = {face.x != 0.0 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0),
                          face.z != 0.0 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0)};
    const float width = hit.range * frame.pixel_angle * inversesqrt(max(-dot(face, ray), 0.02));
    const Masonry stuff = masonry_of(hit.low.w, place * plane, place, width);
    const vec3 rounded = sign(from_middle) * (1.0 - smoothstep(0.0, 0.012, from_edge));
    const vec3 normal = normalize(rounded + 0.3 * face + plane * stuff.tilt);

    const vec3 from = place + 2e-3 * face;
    Lamp lights[lamp_count + 1];
    for (int i = 0; i < lamp_count; ++i) lights[i] = lamp_from(from, i);
    lights[lamp_count] = Lamp(frame.key, 100.0, 7.0, daylight_at(place) * smoke_shadow(from));
    vec3 bounced = vec3(0.0);
    for (int i = 0; i < lamp_count; ++i) bounced += 0.05 * lights[i].lux * vec3(1.0, 0.75, 0.6);

    float open = 1.0;
    for (int i = 0; i < textureSize(boxes, 0).y; ++i) {
        const vec3 low = texelFetch(boxes, ivec2(0, i), 0).xyz;
        const vec3 high = texelFetch(boxes, ivec2(1, i), 0).xyz;
        for (int j = 0; j <= lamp_count; ++j) lights[j].lux *= past_box(from, lights[j], low, high);
        const vec3 to_box = clamp(place + 0.05 * face, low, high) - place;
        if (dot(to_box, face) > 0.01) open *= 1.0 - 0.5 * exp(-length(to_box) / (0.3 * (high.z - low.z)));
    }

    const float chance = dither(gl_FragCoord.xy, frame.chance.z);
    vec3 light =
        open * stuff.albedo / pi * (room_light + bounced) + reflected(stuff, normal, ray, lights[lamp_count]);
    for (int i = 0; i < lamp_count; ++i) {
        const Lamp lamp = lights[i];
        light += reflected(stuff, normal, ray, lamp) *
                 exp(-smoke_depth(from, lamp.direction, lamp.range - lamp.radius, 1, 0.5 + 0.4 * chance));
    }
    light += glow_of_coke(hit, place, face, width);

    const vec3 gloom = 0.03 * room_light;
    radiance = vec4(hit.range < 1e3 ? mix(gloom, light, exp(-square(length(place.xy) / 9.0))) : gloom, 0.0);
    position = vec4(place, hit.range < 1e3);
}
