// Gives stones.glsl its sites on the GPU. A list of them is where it starts in `listed`, and its length.
#include "render/shaders/stone_site.glsl"

layout(binding = 14) uniform usamplerBuffer site_texels;  // four to a site
layout(binding = 15) uniform usamplerBuffer listed;       // four sites' numbers to a texel

#define SHARED
#define IN(type) in type
#define Sites ivec2

int site_count(Sites sites) {
    return sites.y;
}

Site site_at(Sites sites, int index) {
    const int entry = sites.x + index;
    const int first = 4 * int(texelFetch(listed, entry >> 2)[entry & 3]);
    vec4 parts[4];
    for (int i = 0; i < 4; ++i) parts[i] = uintBitsToFloat(texelFetch(site_texels, first + i));
    return Site(parts[0].xyz, parts[0].w, parts[1].xyz, parts[1].w, parts[2].xyz, parts[2].w, parts[3].x,
                parts[3].y, parts[3].z, parts[3].w);
}

#include "render/shaders/stones.glsl"
