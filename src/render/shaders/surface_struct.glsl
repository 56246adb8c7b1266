// What the steps of surface.glsl find out about a place.
#include "render/shaders/land.glsl"
#include "render/shaders/patterns.glsl"
#include "render/shaders/flow.glsl"
#include "render/shaders/surfaces.glsl"
#include "render/shaders/crust.glsl"

struct Surface {
    Grain grain;
    Flow flow;
    Crust crust;
    vec4 cover;        // plants, youth of the last lava, ash and scoria; see cover.frag
    vec4 heat;         // open share, its luminance, the crust's, thermal power
    vec4 crowns;       // see layer_of_canopy
    float lava;        // 1 on the flow
    float green;       // 1 under plants
    float forest;      // 1 under trees
    float leafy;       // 1 on the crown of a tree or a bush
    float loose;       // 1 on ash and scoria
    float burnt;       // 1 beside the flow
    float youth;       // of old lava
    float mantled;     // 1 under the eruption's own tephra
    float welded;      // 1 where that is spatter
    float fallen;      // 1 where clasts glow
    float ashen;       // 1 where even a thin fall has lain
    float silted;      // 1 under a river's sediment
    float scoured;     // 1 where water has run or cut
    float opening;     // 1 in a skylight or a collapse
    float weathering;  // see LavaState
    vec2 moved;        // m that the crust has drifted
    float rubbly;      // 1 on a'a
    float gaping;      // 1 in the crack of a vent
    float relief;      // m above the ground
};

// 1 where plants or loose ground hide the old lava.
float old_lava_hidden(Surface surface) {
    return max(surface.loose, surface.green);
}
