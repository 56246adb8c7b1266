// The forge's boxes, traced and lit. parameters.xyz: how far each burner is into a flare; w: whether they are
// lit.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume_light.glsl"
#include "render/shaders/volume_shadow.glsl"
#include "render/shaders/smithy.glsl"
#include "render/shaders/masonry.glsl"
#include "render/shaders/forge_boxes.glsl"

in vec2 at;

layout(location = 0) out vec4 radiance;
layout(location = 1) out vec4 position;

const int lamp_count = 6;  // of the flames

// In metres on the face. It is between the pixel's shortest and longest sides there.
float pixel_width(float range, vec3 ray, vec3 normal) {
    const float least_cosine = 0.02;
    return range * frame.pixel_angle * inversesqrt(max(-dot(normal, ray), least_cosine));
}

// Diffuse light, which wraps further round the nearer and wider a lamp is, and a highlight on the half
// vector.
vec3 reflected(Masonry stuff, vec3 normal, vec3 ray, Lamp lamp) {
    const float peak_sheen = 0.06;  // 1/sr
    const float shininess = 24.0;
    const float wrap = 0.5 * lamp.radius / (lamp.range + lamp.radius);
    const float facing = saturate((dot(normal, lamp.direction) + wrap) / (1.0 + wrap));
    const float sheen =
        peak_sheen * stuff.gloss * pow(saturate(dot(normal, normalize(lamp.direction - ray))), shininess);
    return lamp.lux * facing * (stuff.albedo / pi + sheen);
}

// `from` is just off the surface at `place`.
Lamp window_lamp(vec3 place, vec3 from) {
    const float range = 100.0;  // m
    const float radius = 7.0;   // m; with the range it sets how soft shadows are
    return Lamp(frame.key, range, radius, daylight_at(place) * smoke_shadow(from));
}

// The lux that comes back off the masonry, from all around.
vec3 bounced_from(Lamp lamp) {
    const float share = 0.05;
    const vec3 brick_tint = vec3(1.0, 0.75, 0.6);
    return share * lamp.lux * brick_tint;
}

// The smoke's transmittance, from a single sample around the middle of the path.
float through_smoke(vec3 from, Lamp lamp, float chance) {
    const float earliest = 0.5;  // of the step
    const float jitter = 0.4;
    return exp(-smoke_depth(from, lamp.direction, lamp.range - lamp.radius, 1, earliest + jitter * chance));
}

// What a face reflects of the room, the window and the flames, in cd/m².
vec3 lit_masonry(Masonry stuff, vec3 place, BoxFace face, vec3 ray) {
    const float shadow_bias = 2e-3;  // m
    const int window = lamp_count;   // it follows the flames among the lights
    const vec3 normal = normalize(face.rounded + face.plane * stuff.tilt);
    const vec3 from = place + shadow_bias * face.normal;

    Lamp lights[lamp_count + 1];
    for (int i = 0; i < lamp_count; ++i) lights[i] = lamp_from(from, i);
    lights[window] = window_lamp(place, from);
    vec3 bounced = vec3(0.0);
    for (int i = 0; i < lamp_count; ++i) bounced += bounced_from(lights[i]);

    float open = 1.0;
    for (int i = 0; i < box_count(); ++i) {
        const Box box = box_number(i);
        for (int j = 0; j <= window; ++j) lights[j].lux *= past_box(from, lights[j], box);
        occlude_by_box(open, place, face.normal, box);
    }

    const float chance = dither(gl_FragCoord.xy, frame.chance.z);
    vec3 light =
        open * stuff.albedo / pi * (room_light + bounced) + reflected(stuff, normal, ray, lights[window]);
    for (int i = 0; i < lamp_count; ++i) {
        const Lamp lamp = lights[i];
        light += reflected(stuff, normal, ray, lamp) * through_smoke(from, lamp, chance);
    }
    return light;
}

// Coke lies in a burner's mouth, and its cracks are hotter in a flare.
vec3 glow_of_coke(Box box, vec3 place, vec3 normal, float width) {
    const float inner_radius = 0.12;   // m
    const float outer_radius = 0.155;  // m
    const float lump_period = 0.45;    // m
    const float lump_level = 0.12;     // of the billowy noise
    const float crack_level = -0.2;
    const float lump_temperature = 1050.0;  // K
    const float crack_excess = 290.0;       // K
    const float flare_excess = 110.0;       // K
    const float flare = parameters[int(box.variety)];
    const float alight = parameters.w;

    const vec2 offset = place.xy - 0.5 * (box.low.xy + box.high.xy);
    const bool on_a_burner = box.stuff == stuff_iron && normal.z > 0.5;
    const float mouth = on_a_burner ? ramp(outer_radius, inner_radius, length(offset)) : 0.0;
    const float cracks = ramp(lump_level, crack_level, mottle(place.xy, lump_period, width).w);
    const float temperature = lump_temperature + crack_excess * cracks + flare_excess * flare;
    return mouth * volume.emission * alight * glow_of(luminance_at(temperature)).rgb;
}

// The floor fades into the dark of the room, so that it shows no edge.
vec3 faded_into_gloom(vec3 light, vec3 place, bool is_hit) {
    const vec3 gloom = 0.03 * room_light;  // cd/m²
    const float lit_radius = 9.0;          // m
    return is_hit ? mix(gloom, light, exp(-square(length(place.xy) / lit_radius))) : gloom;
}

void main() {
    const vec3 ray = ray_through(at);
    const Hit hit = first_hit(ray);
    const bool is_hit = hit.range < missed_range;
    const vec3 place = frame.eye + hit.range * ray;
    const BoxFace face = face_at(hit.box, place);
    const float width = pixel_width(hit.range, ray, face.normal);
    const Masonry stuff = masonry_of(hit.box.stuff, place * face.plane, place, width);
    const vec3 light =
        lit_masonry(stuff, place, face, ray) + glow_of_coke(hit.box, place, face.normal, width);

    radiance = vec4(faded_into_gloom(light, place, is_hit), 0.0);
    position = vec4(place, is_hit);
}
