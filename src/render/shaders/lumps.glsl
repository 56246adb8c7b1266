// Steep spatter is a stack of clots, and the crown of a tree a heap of boughs. Such lumps are alike in every
// direction, so they bulge out of the height field and overhang.
#include "render/shaders/billows.glsl"

struct Lumps {
    float share;   // 1 where they show
    float period;  // m; the largest are a quarter of that across
};

// `tilt` is the slope of the ground, and `width` that of a sample in metres.
Lumps lumps_on(Surface surface, vec2 tilt, float width) {
    const float clots_period = 2.3;   // m
    const float boughs_period = 9.0;  // m
    const float bushes_period = 2.0;  // m
    const vec2 stacked_slopes = vec2(0.5, 1.3);
    const float share_on_aa = 0.75;
    const vec2 resolved = vec2(0.25, 0.06);  // periods to a sample
    const float clots = max(surface.mantled * surface.welded * ramp(stacked_slopes, length(tilt)),
                            share_on_aa * surface.rubbly);
    const float boughs = surface.leafy;
    const float period = boughs <= clots ? clots_period : is_wooded(surface) ? boughs_period : bushes_period;
    return Lumps(max(clots, boughs) * ramp(resolved, width / period), period);
}

// How far a lump stands out, in metres.
vec3 bulge_of(Lumps lumps, vec3 place, vec2 tilt) {
    const float outward = 0.45;  // periods for each unit of the noise
    const float sideways = 0.3;  // likewise
    const vec4 billow = billows_at(place, lumps.period);
    return lumps.share * lumps.period *
           (outward * billow.x * normalize(vec3(-tilt, 1.0)) + sideways * vec3(billow.yz, 0.0));
}
