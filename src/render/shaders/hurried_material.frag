// Ground near the eruption, without its finest grain or what is too steep for a height field.
#define HURRIED
#include "render/shaders/material.frag"
