// material.frag for ground that the eruption has not come near.
#define BARE
#include "render/shaders/material.frag"
