// The surface of SPH lava: melt, which roughens and skins over, and the islands that grow on it.
// clang-format off
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/land.glsl"
#include "render/shaders/solid_targets.glsl"
#include "render/shaders/stone_site.glsl"
// clang-format on

uniform sampler2D noise;
layout(binding = 14) uniform usamplerBuffer site_texels;
layout(binding = 15) uniform usamplerBuffer listed;

in vec3 place;
in vec3 point;
in vec3 smooth_normal;
flat in ivec2 site_list;

#define SHARED
#define IN(type) in type
#define Sites ivec2

int site_count(Sites sites) {
    return sites.y;
}

Site site_at(Sites sites, int index) {
    const int first = 4 * int(texelFetch(listed, (sites.x + index) >> 2)[(sites.x + index) & 3]);
    vec4 parts[4];
    for (int i = 0; i < 4; ++i) parts[i] = uintBitsToFloat(texelFetch(site_texels, first + i));
    return Site(parts[0].xyz, parts[0].w, parts[1].xyz, parts[1].w, parts[2].xyz, parts[2].w, parts[3].x,
                parts[3].y, parts[3].z, parts[3].w);
}

#include "render/shaders/stones.glsl"

const vec3 fresh_glass = vec3(0.042, 0.042, 0.045);

// Noise that every site carries along, drawn out the way that it flows. `width` is a pixel's.
vec4 streaks_at(vec3 normal, float width) {
    const vec2 scale = vec2(0.012, 0.06);
    vec4 sum = vec4(0.0);
    float squares = 1e-12;
    for (int i = 0; i < site_list.y; ++i) {
        const Site site = site_at(site_list, i);
        const float weight = weights_of(site, point).x;
        const vec3 aside = normalize(cross(normal, site.along) + 1e-6);
        const vec2 at = (point - site.point) * mat2x3(cross(aside, normal), aside);
        sum += weight * (textureLod(noise, hash(vec2(site.identity, 3.0)).xy + scale * at,
                                    log2(512.0 * scale.y * width)) -
                         0.5);
        squares += weight * weight;
    }
    return sum * inversesqrt(squares);
}

// The normal, tilted by how a height changes from pixel to pixel (Mikkelsen 2010).
vec3 bumped(vec3 normal, float height) {
    const vec3 across = cross(dFdy(point), normal);
    const vec3 upward = cross(normal, dFdx(point));
    const float area = dot(dFdx(point), across);
    const vec3 slope = (dFdx(height) * across + dFdy(height) * upward) * sign(area) / (abs(area) + 1e-12);
    return normalize(normal - slope / max(0.4 * length(slope), 1.0));
}

void main() {
    const vec3 normal = normalize(smooth_normal);
    const float width = distance(place, frame.eye) * frame.pixel_angle / parameters.w;
    const Stone stone = stone_at(site_list, point);
    const vec4 streaks = streaks_at(normal, width);
    const float chill = stone.heat.x;
    const float level = log2(512.0 * 0.13 * width);
    const vec4 grit = textureLod(noise, 0.13 * (stone.own_point.xy + 0.45 * stone.own_point.z), level) +
                      textureLod(noise, 0.13 * (stone.own_point.zx - 0.55 * stone.own_point.y), level) - 1.0;

    // Islands start as specks at their middles, and leave ever less melt between them.
    const float gap = 0.02 + 0.75 * square(saturate(1.0 - 1.7 * chill + 1.6 * streaks.y));
    // A young skin that is sheared fast is drawn out into streaks before it can make plates.
    const float torn = ramp(0.1, 0.22, stone.heat.w) * ramp(0.9, 0.6, chill);
    const float stony = (1.0 - torn) *
                        ramp(0.5 * gap, 1.5 * gap + width, stone.inside * (1.0 + 1.5 * grit.x)) *
                        ramp(0.05, 0.3, chill);
    // Between them, melt stays bare only where it is being pulled apart.
    const float bare = stone.heat.z - 140.0;
    const float opening = stone.heat.w / (stone.heat.w + 0.004);
    const float skin = stone.heat.y - 170.0 * chill - 70.0 * stone.grain - 130.0 * grit.y;
    const float cooled = saturate(0.75 - 0.4 * opening + 3.2 * streaks.z) * saturate(1.5 * chill);
    const float melt = mix(bare, min(skin, bare), cooled) + (130.0 + 200.0 * chill) * streaks.x;
    const float temperature =
        mix(min(melt, bare + 50.0), skin, stony) - 400.0 * saturate(water_level_at(place.xy) - place.z);

    const float fine = 0.05 * (0.4 + chill) * streaks.x * (1.0 - 0.6 * stony) + 0.09 * chill * stony * grit.z;
    write_shape(place, bumped(normal, (1.0 - torn) * stone.height + fine),
                mix(1.0, 0.35 + 0.65 * ramp(0.0, 0.3, stone.inside), chill * (1.0 - torn)) *
                    saturate(0.9 + 0.6 * normal.z),
                mix(0.05, 0.025, stony * chill));
    material = vec4(
        fresh_glass * (0.8 + 0.25 * lattice_hash(ivec3(stone.island, 1, 2)).x * stony + 1.1 * grit.w * stony),
        mix(0.45, 0.75, stony * chill));
    glow = vec4(0.95 * glow_of(luminance_at(temperature)).rgb, thermal_power(temperature));
}
