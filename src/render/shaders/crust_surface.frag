// The surface of SPH lava: melt, which roughens and skins over, and the islands that grow on it.
// parameters.w is the particles' spacing, in metres.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/quench.glsl"
#include "render/shaders/solid_noise.glsl"
#include "render/shaders/solid_targets.glsl"
#include "render/shaders/stone_looks.glsl"

in vec3 place;
in vec3 point;  // on the implicit surface, in spacings
in vec3 smooth_normal;
flat in ivec2 site_list;

// Noise that every site carries along, drawn out the way that it flows. `width` is a pixel's.
vec4 streaks_at(vec3 normal, float width) {
    const vec2 frequency = vec2(0.012, 0.06);  // 1/spacing, along the flow and across it
    const float seed = 3.0;
    const float least_squares = 1e-12;
    const float nudge = 1e-6;  // a site that flows along the normal has no side
    vec4 sum = vec4(0.0);
    float squares = least_squares;
    for (int i = 0; i < site_count(site_list); ++i) {
        const Site site = site_at(site_list, i);
        const float weight = weights_of(site, point).x;
        const vec3 aside = normalize(cross(normal, site.along) + nudge);
        const vec2 from_site = (point - site.point) * mat2x3(cross(aside, normal), aside);
        const vec2 at = hash(vec2(site.identity, seed)).xy + frequency * from_site;
        sum += weight * (textureLod(noise, at, log2(pattern_texels * frequency.y * width)) - 0.5);
        squares += weight * weight;
    }
    // The root of the squares keeps the contrast of a sum of unrelated noises.
    return sum * inversesqrt(squares);
}

vec4 grit_at(vec3 own_point, float width) {
    const float frequency = 0.13;  // 1/spacing
    return noise_on_planes(frequency * on_level_plane(own_point), frequency * on_upright_plane(own_point),
                           log2(pattern_texels * frequency * width));
}

// The normal, tilted by how a height changes from pixel to pixel (Mikkelsen 2010).
vec3 bumped(vec3 normal, float height) {
    const float least_area = 1e-12;  // spacings²
    const float per_steepest_slope = 0.4;
    const vec3 across = cross(dFdy(point), normal);
    const vec3 upward = cross(normal, dFdx(point));
    const float area = dot(dFdx(point), across);
    const vec3 slope =
        (dFdx(height) * across + dFdy(height) * upward) * sign(area) / (abs(area) + least_area);
    return normalize(normal - slope / max(per_steepest_slope * length(slope), 1.0));
}

void write_crust(Stone stone, StoneCover cover, vec3 normal) {
    const float melt_reflectance = 0.05;
    const float stone_reflectance = 0.025;
    const float melt_roughness = 0.45;
    const float stone_roughness = 0.75;
    const float emissivity = 0.95;
    const float dulled = cover.stony * stone.chill;
    const float temperature = cover_temperature(stone, cover) - quenching_at(place);
    write_shape(place, bumped(normal, cover_height(stone, cover)), cover_cavity(stone, cover, normal),
                mix(melt_reflectance, stone_reflectance, dulled));
    material = vec4(cover_albedo(stone, cover), mix(melt_roughness, stone_roughness, dulled));
    glow = vec4(emissivity * glow_of(luminance_at(temperature)).rgb, thermal_power(temperature));
}

void main() {
    const float spacing = parameters.w;
    const float width = distance(place, frame.eye) * frame.pixel_angle / spacing;
    const vec3 normal = normalize(smooth_normal);
    const Stone stone = stone_at(site_list, point);
    const StoneCover cover =
        stone_cover(stone, streaks_at(normal, width), grit_at(stone.own_point, width), width);
    write_crust(stone, cover, normal);
}
