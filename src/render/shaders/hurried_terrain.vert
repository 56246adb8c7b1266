// The mesh without its finest grain or its overhangs.
#define HURRIED
#define NO_FOLDS
#include "render/shaders/terrain.vert"
