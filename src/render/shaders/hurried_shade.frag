// shade.frag for a slow viewer. It traces no rays: mist.frag has found the shadow of the land, and only the
// sky is mirrored.
#define HURRIED
#include "render/shaders/shade.frag"
