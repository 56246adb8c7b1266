// Bare ground for a slow viewer, without what is too steep for a height field.
#define PLAIN
#include "render/shaders/bare_material.frag"
