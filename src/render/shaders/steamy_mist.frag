// mist.frag with steam, where no plume stands in for that.
#define STEAMY
#include "render/shaders/mist.frag"
