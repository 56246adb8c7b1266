// What a rock or a tree is made of.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/body_looks.glsl"
#include "render/shaders/solid_noise.glsl"
#include "render/shaders/solid_targets.glsl"

in vec3 place;
in vec3 own_place;
in vec3 rounded_normal;
in vec3 card;         // the place on a tuft of leaves, and openness
flat in vec4 traits;  // part, number, variety and heat

// `period` and the sample's `width` are in metres.
vec4 body_noise(float variety, float period, float width) {
    const float scatter = 7.0;       // periods, so that no two bodies have the same pattern
    const float plane_shift = 0.37;  // periods
    const vec3 at = own_place / period + scatter * variety;
    return noise_on_planes(on_level_plane(at), on_upright_plane(at) + plane_shift,
                           log2(width * pattern_texels / period));
}

BodyPoint this_point() {
    const float leaf_period = 4.5;    // m
    const float grain_period = 2.3;   // m
    const float blotch_period = 9.0;  // m
    const float grain_width = 0.5;    // pixels
    const float part = traits.x;
    const float number = traits.y;
    const float variety = traits.z;
    const float heat = traits.w;
    const float openness = card.z;
    const float width = distance(place, frame.eye) * frame.pixel_angle;
    const vec4 grain =
        body_noise(variety, part == body_part_leaves ? leaf_period : grain_period, grain_width * width);
    const vec4 blotch = body_noise(variety, blotch_period, width);
    return BodyPoint(part, number, variety, heat, openness, own_place.z, rounded_normal, grain, blotch);
}

// A tuft is a ragged disc, cut from its card.
bool outside_tuft(vec4 grain) {
    const float radius_squared = 0.55;
    const float raggedness = 3.5;
    return dot(card.xy, card.xy) > radius_squared + raggedness * grain.w;
}

void write_look(Look look) {
    const float reflectance = 0.012;
    const float roughness = 0.9;
    const float least_albedo = 0.004;
    const float least_heat = 5.0;  // K over the air, under which it has no thermal power of its own
    write_shape(place, look.normal, look.cavity, reflectance);
    material = vec4(max(look.albedo, least_albedo), roughness);
    glow = vec4(glow_of(look.luminance).rgb,
                look.temperature > frame.ambient + least_heat ? thermal_power(look.temperature) : 0.0);
}

void main() {
    const float least_area = 1e-30;  // m²
    // Derivatives are undefined once a neighbouring pixel has been discarded.
    const vec3 across = cross(dFdx(place), dFdy(place));
    const BodyPoint here = this_point();
    if (here.part == body_part_leaves && outside_tuft(here.grain)) discard;

    write_look(here.part == body_part_rock   ? rock_look(here, across / (length(across) + least_area))
               : here.part == body_part_wood ? wood_look(here)
                                             : leaves_look(here));
}
