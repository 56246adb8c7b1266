// The crust's islands and their stone profile, for GLSL and C++ alike. `Sites` is a list of all that may be
// in reach, read with site_count() and site_at().
//
// Each site has a weight that falls steeply with distance, so an island holds over half of the weight just
// where its sites' Voronoi regions are. All relief is zero, with zero slope, where that share is a half. So
// height and normal are continuous across every border, whatever frame each island's roughness is in.

const float site_sharpness = 8.0f;

struct Stone {
    float height;  // over the implicit surface
    float inside;  // about the distance to its island's border, made ragged; 0 between islands
    float island;
    vec3 own_point;  // in that island's coordinates
    float grain;     // the roughness there, from about -1 to 1
    vec4 heat;       // the sites' chill, skin, core and shear, smoothed
};

SHARED vec3 lattice_hash(ivec3 corner) {
    uvec3 bits = uvec3(corner) * 1664525u + 1013904223u;
    bits += uvec3(bits.y * bits.z, bits.z * bits.x, bits.x * bits.y);
    bits ^= bits >> 16u;
    bits += uvec3(bits.y * bits.z, bits.z * bits.x, bits.x * bits.y);
    return vec3(bits >> 8u) / 8388608.0f - 1.0f;
}

// Perlin's gradient noise, with his quintic fade.
SHARED float perlin(vec3 point) {
    const vec3 t = fract(point);
    const vec3 fade = t * t * t * (t * (6.0f * t - 15.0f) + 10.0f);
    float sum = 0.0f;
    for (int i = 0; i < 8; ++i) {
        const ivec3 corner = ivec3(i & 1, (i >> 1) & 1, i >> 2);
        const vec3 weights = mix(1.0f - fade, fade, vec3(corner));
        sum += weights.x * weights.y * weights.z *
               dot(lattice_hash(ivec3(floor(point)) + corner), t - vec3(corner));
    }
    return sum;
}

// A wide weight and a steep one.
SHARED vec2 weights_of(IN(Site) site, vec3 point) {
    const float range2 = dot(point - site.point, point - site.point);
    const float left = max(1.0f - range2 / (site_reach * site_reach), 0.0f);
    return site.weight * left * left * vec2(left, exp(-site_sharpness * range2));
}

SHARED Stone stone_at(IN(Sites) sites, vec3 point) {
    Stone stone = {0.0f, 0.0f, -1.0f, point, 0.0f, 1e-9f * vec4(1.0f, 700.0f, 1200.0f, 0.0f)};
    // Boyer and Moore's vote finds the island that has a majority, if any does.
    float lead = 0.0f;
    float wide = 1e-9f;
    for (int i = 0; i < site_count(sites); ++i) {
        const Site site = site_at(sites, i);
        const vec2 weights = weights_of(site, point);
        stone.heat += weights.x * vec4(site.chill, site.skin, site.core, site.shear);
        wide += weights.x;
        lead += site.island == stone.island ? weights.y : -weights.y;
        if (lead < 0.0f) stone.island = site.island;
        lead = abs(lead);
    }
    stone.heat /= wide;

    vec2 own = vec2(1e-20f);
    float others = 1e-7f;
    vec3 anchor = vec3(0.0f);
    for (int i = 0; i < site_count(sites); ++i) {
        const Site site = site_at(sites, i);
        const vec2 weights = weights_of(site, point);
        const float mine = site.island == stone.island ? 1.0f : 0.0f;
        own += mine * weights;
        others += (1.0f - mine) * weights.y;
        anchor += mine * weights.x * (point - site.anchor);
    }
    const vec3 chance = lattice_hash(ivec3(int(stone.island), 5, 9));
    const vec3 from_anchor = anchor / own.x;
    stone.own_point = from_anchor + 40.0f * chance;
    const float lumps = perlin(1.3f * stone.own_point);
    stone.grain = lumps + 0.55f * perlin(3.1f * stone.own_point) + 0.3f * perlin(7.3f * stone.own_point);
    const float depth = max(log(own.y / others), 0.0f) / (2.0f * site_sharpness);
    stone.inside = depth * exp(1.6f * stone.grain);

    const float chill = stone.heat.x;
    const float dome = (0.16f + 0.1f * chance.x) * smoothstep(0.0f, 0.8f, depth);
    const float slab = 0.1f + 0.05f * chance.y + 0.05f * dot(from_anchor, vec3(chance.z, chance.x, 0.0f));
    const float rise = min(depth / 0.22f, 1.0f);  // by Perlin's fade, which also starts with no curvature
    stone.height = rise * rise * rise * (rise * (6.0f * rise - 15.0f) + 10.0f) *
                   (chill * chill * (dome + slab) + (0.03f + 0.11f * chill) * stone.grain);
    return stone;
}
