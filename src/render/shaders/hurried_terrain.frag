#include "render/shaders/terrain.frag"
