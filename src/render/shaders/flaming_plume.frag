// plume.frag with tongues of flame. It is apart because a software driver would pay for them in every plume.
#define TONGUES
#include "render/shaders/plume.frag"
