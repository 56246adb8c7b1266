// The crust's islands and their stone profile, for GLSL and C++ alike. `Sites` is a list of all that may be
// in reach, read with site_count() and site_at().
//
// Each site has a weight that falls steeply with distance, so an island holds over half of the weight just
// where its sites' Voronoi regions are. All relief is zero, with zero slope, where that share is a half. So
// height and normal are continuous across every border, whatever frame each island's roughness is in.

const float site_sharpness = 8.0f;  // 1/spacing², of the steep weight

// Lengths are in spacings.
struct Stone {
    float height;  // over the implicit surface
    float inside;  // about the distance to its island's border, made ragged; 0 between islands
    float island;
    vec3 own_point;  // in that island's coordinates
    float grain;     // the roughness there, from about -1 to 1
    float chill;     // this and the rest are the sites', smoothed
    float skin;      // K
    float core;      // K
    float shear;     // 1/s
};

// Three numbers from -1 to 1, mixed as hash() of common.glsl mixes them.
SHARED vec3 lattice_hash(ivec3 corner) {
    const uvec3 multiplier = uvec3(1664525u);
    const uvec3 increment = uvec3(1013904223u);
    const float two_to_the_23 = 8388608.0f;  // half the range of the top 24 bits
    uvec3 bits = uvec3(corner) * multiplier + increment;
    bits += uvec3(bits.y * bits.z, bits.z * bits.x, bits.x * bits.y);
    bits ^= bits >> 16u;
    bits += uvec3(bits.y * bits.z, bits.z * bits.x, bits.x * bits.y);
    return vec3(bits >> 8u) / two_to_the_23 - 1.0f;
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

struct SiteVote {
    float island;  // that has a majority of the steep weight, if any does
    vec4 heat;     // the mean chill, skin, core and shear, by the wide weight
};

// Boyer and Moore's majority vote. The means are taken on the way, to read the sites once for both.
SHARED SiteVote vote_at(IN(Sites) sites, vec3 point) {
    const float no_island = -1.0f;
    const vec4 heat_without_sites = vec4(1.0f, 700.0f, 1200.0f, 0.0f);
    const float least_weight = 1e-9f;
    SiteVote vote = {no_island, least_weight * heat_without_sites};
    float lead = 0.0f;
    float wide = least_weight;
    for (int i = 0; i < site_count(sites); ++i) {
        const Site site = site_at(sites, i);
        const vec2 weights = weights_of(site, point);
        vote.heat += weights.x * vec4(site.chill, site.skin, site.core, site.shear);
        wide += weights.x;
        lead += site.island == vote.island ? weights.y : -weights.y;
        if (lead < 0.0f) vote.island = site.island;
        lead = abs(lead);
    }
    vote.heat /= wide;
    return vote;
}

struct PlaceOnIsland {
    vec3 from_anchor;
    float depth;  // about the distance to the island's border; 0 outside it
};

SHARED PlaceOnIsland place_on_island(IN(Sites) sites, vec3 point, float island) {
    const float least_own_weight = 1e-20f;
    const float least_other_weight = 1e-7f;  // gives a lone island a border too
    vec2 own = vec2(least_own_weight);
    float others = least_other_weight;
    vec3 anchor = vec3(0.0f);
    for (int i = 0; i < site_count(sites); ++i) {
        const Site site = site_at(sites, i);
        const vec2 weights = weights_of(site, point);
        const float mine = site.island == island ? 1.0f : 0.0f;
        own += mine * weights;
        others += (1.0f - mine) * weights.y;
        anchor += mine * weights.x * (point - site.anchor);
    }
    const PlaceOnIsland found = {anchor / own.x, max(log(own.y / others), 0.0f) / (2.0f * site_sharpness)};
    return found;
}

// Three octaves of noise.
SHARED float stone_grain(vec3 own_point) {
    const vec3 frequencies = vec3(1.3f, 3.1f, 7.3f);  // 1/spacing
    const vec2 finer_weights = vec2(0.55f, 0.3f);
    return perlin(frequencies.x * own_point) + finer_weights.x * perlin(frequencies.y * own_point) +
           finer_weights.y * perlin(frequencies.z * own_point);
}

// A dome on a tilted slab, which both grow as the stone chills. `chance` is the island's, from -1 to 1.
SHARED float stone_height(IN(PlaceOnIsland) on_island, vec3 chance, float chill, float grain) {
    const float mean_dome = 0.16f;  // spacings, as are all but the tilt
    const float dome_scatter = 0.1f;
    const float dome_width = 0.8f;
    const float mean_slab = 0.1f;
    const float slab_scatter = 0.05f;
    const float steepest_tilt = 0.05f;
    const float rim_width = 0.22f;
    const float molten_roughness = 0.03f;
    const float chilled_roughness = 0.11f;  // besides that
    const float dome = (mean_dome + dome_scatter * chance.x) * smoothstep(0.0f, dome_width, on_island.depth);
    const float slab = mean_slab + slab_scatter * chance.y +
                       steepest_tilt * dot(on_island.from_anchor, vec3(chance.z, chance.x, 0.0f));
    // The rim rises by Perlin's fade, which also starts with no curvature.
    const float rise = min(on_island.depth / rim_width, 1.0f);
    const float rim = rise * rise * rise * (rise * (6.0f * rise - 15.0f) + 10.0f);
    return rim * (chill * chill * (dome + slab) + (molten_roughness + chilled_roughness * chill) * grain);
}

SHARED Stone stone_at(IN(Sites) sites, vec3 point) {
    const int first_seed = 5;
    const int second_seed = 9;
    const float pattern_scatter = 40.0f;  // spacings, so that no two islands have the same grain
    const float raggedness = 1.6f;
    const SiteVote vote = vote_at(sites, point);
    const PlaceOnIsland on_island = place_on_island(sites, point, vote.island);
    const vec3 chance = lattice_hash(ivec3(int(vote.island), first_seed, second_seed));
    const vec3 own_point = on_island.from_anchor + pattern_scatter * chance;
    const float grain = stone_grain(own_point);
    const float inside = on_island.depth * exp(raggedness * grain);
    const float chill = vote.heat.x;
    const float height = stone_height(on_island, chance, chill, grain);
    const Stone stone = {height, inside,      vote.island, own_point,  grain,
                         chill,  vote.heat.y, vote.heat.z, vote.heat.w};
    return stone;
}
