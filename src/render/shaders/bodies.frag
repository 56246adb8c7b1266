// What a rock or a tree is made of.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/solid_targets.glsl"
#include "world/body.glsl"

uniform sampler2D noise;

in vec3 place;
in vec3 own_place;
in vec3 rounded_normal;
in vec3 card;
flat in vec4 traits;

const vec3 clinker = vec3(0.021, 0.018, 0.019);
const vec3 weathered = vec3(0.058, 0.047, 0.043);
const vec3 bark = vec3(0.115, 0.095, 0.078);
const vec3 charcoal = vec3(0.012);
const vec3 dark_leaves = vec3(0.026, 0.046, 0.014);
const vec3 pale_leaves = vec3(0.070, 0.088, 0.022);
const vec3 dead_leaves = vec3(0.125, 0.062, 0.022);

struct Look {
    vec3 albedo;
    vec3 normal;
    float cavity;
    float luminance;
    float temperature;
};

// Two slanted planes of the body's own space, so that the pattern turns with it and no face is streaked.
vec4 solid_noise(float period, float width) {
    const float level = log2(width * 512.0 / period);
    const vec3 at = own_place / period + 7.0 * traits.z;
    return textureLod(noise, at.xy + 0.45 * at.z, level) +
           textureLod(noise, at.zx - 0.55 * at.y + 0.37, level) - 1.0;
}

Look rock(vec3 facet, vec4 grain, vec4 blotch) {
    const float crevice = ramp(0.02, -0.22, grain.w + 0.7 * blotch.w);
    const float skin = frame.ambient + traits.w * (0.85 + 0.75 * crevice + 0.5 * blotch.y);
    const float fresh = ramp(0.0, 60.0, traits.w);
    const vec3 colour = mix(weathered * (0.55 + 0.7 * fract(91.0 * traits.z)),
                            clinker * (0.8 + 0.6 * fract(53.0 * traits.z)), fresh) *
                        (1.0 + vec3(1.5, 1.2, 1.0) * blotch.z + 1.3 * grain.x);
    return Look(colour, normalize(facet + 0.1 * rounded_normal + 1.9 * grain.xyz),
                card.z * (1.0 - 0.6 * crevice), luminance_at(min(skin, 1300.0)), skin);
}

Look wood(vec4 grain, vec4 blotch) {
    const float burning = ramp(tree_scorched, tree_scorched + 0.4,
                               traits.w + 0.6 * blotch.x - 0.02 * max(own_place.z, 0.0) - 0.1);
    const float embers = burning * ramp(0.08, 0.3, blotch.y + 0.9 * grain.z);
    return Look(mix(bark * (1.0 + 1.6 * grain.y), charcoal, burning), normalize(rounded_normal + grain.xyz),
                card.z, embers * luminance_at(1170.0), frame.ambient + 500.0 * burning);
}

// A tuft browns, and flares just before it is gone.
Look leaves(vec4 grain) {
    const vec3 green =
        mix(dark_leaves, pale_leaves, 0.6 * fract(61.0 * traits.z) + 0.4 * fract(43.0 * traits.y));
    const float left = traits.y - (traits.w - tree_scorched);
    const bool alight = traits.w > tree_scorched;
    const vec3 colour = mix(mix(green, dead_leaves, ramp(0.0, 0.5, traits.w - 0.5 * traits.y)), charcoal,
                            alight ? ramp(0.3, 0.1, left) : 0.0);
    const float flare = alight ? ramp(0.12, 0.02, left) * ramp(-0.1, 0.2, grain.y) : 0.0;
    return Look(colour * (1.0 + 1.5 * grain.y), normalize(rounded_normal + 2.2 * grain.xyz),
                card.z * (0.8 + 1.2 * grain.w), flare * luminance_at(1200.0), frame.ambient + 700.0 * flare);
}

void main() {
    const vec3 across = cross(dFdx(place), dFdy(place));
    const float width = distance(place, frame.eye) * frame.pixel_angle;
    const vec4 grain = solid_noise(traits.x == 2.0 ? 4.5 : 2.3, 0.5 * width);
    const vec4 blotch = solid_noise(9.0, width);
    if (traits.x == 2.0 && dot(card.xy, card.xy) > 0.55 + 3.5 * grain.w) discard;

    const Look look = traits.x == 0.0   ? rock(across / (length(across) + 1e-30), grain, blotch)
                      : traits.x == 1.0 ? wood(grain, blotch)
                                        : leaves(grain);
    write_shape(place, look.normal, look.cavity, 0.012);
    material = vec4(max(look.albedo, 0.004), 0.9);
    glow = vec4(glow_of(look.luminance).rgb,
                look.temperature > frame.ambient + 5.0 ? thermal_power(look.temperature) : 0.0);
}
