// What both vent shaders start with: one invocation to a segment.
// clang-format off
#include "world/segment.glsl"
#include "systems/vents/vent_constants.glsl"
#include "systems/vents/laws/exit.glsl"
#include "systems/vents/laws/conduit.glsl"
// clang-format on

layout(local_size_x = 32) in;

CONSTANTS(0, VentConstants, k);
layout(std430, binding = 0) restrict buffer Segments {
    Segment segments[];
};
layout(std430, binding = 1) restrict readonly buffer Feeds {
    Feed feeds[];
};

float viscosity_of(Feed feed, float temperature) {
    return feed.viscosity * exp(min(k.stiffening * (feed.temperature - temperature), 20.0));
}
