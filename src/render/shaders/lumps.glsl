// Steep spatter is a stack of clots, and the crown of a tree a heap of boughs. Such lumps are alike in every
// direction, so they bulge out of the height field and overhang.
#include "render/shaders/billows.glsl"

struct Lumps {
    float share;   // 1 where they show
    float period;  // m; the largest are a quarter of that across
};

// `tilt` is the slope of the ground, and `width` that of a sample in metres.
Lumps lumps_on(Surface surface, vec2 tilt, float width) {
    const float clots_period = 2.3;
    const float boughs_period = 9.0;
    const float bushes_period = 2.0;
    const float clots =
        max(surface.mantled * surface.welded * ramp(0.5, 1.3, length(tilt)), 0.75 * surface.rubbly);
    const float boughs = surface.leafy;
    const float period = boughs <= clots        ? clots_period
                         : surface.forest > 0.5 ? boughs_period
                                                : bushes_period;
    return Lumps(max(clots, boughs) * ramp(0.25, 0.06, width / period), period);
}

// How far a lump stands out.
vec3 bulge_of(Lumps lumps, vec3 place, vec2 tilt) {
    const vec4 billow = billows_at(place, lumps.period);
    return lumps.share * lumps.period *
           (0.45 * billow.x * normalize(vec3(-tilt, 1.0)) + 0.3 * vec3(billow.yz, 0.0));
}
