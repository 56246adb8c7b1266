// Water that traces no rays: it mirrors only the sky, and has the shadows of its bed.
#define HURRIED
#include "render/shaders/water.frag"
