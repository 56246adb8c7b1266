// Bare ground without its finest grain, or what is too steep for a height field.
#define HURRIED
#define NO_FOLDS
#include "render/shaders/bare_material.frag"
