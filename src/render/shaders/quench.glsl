// The sea blackens the crust of a particle at once.
#include "render/shaders/land.glsl"

// In kelvin. It is whole from a metre down.
float quenching_at(vec3 place) {
    const float full_quench = 400.0;  // K
    return full_quench * saturate(water_level_at(place.xy) - place.z);
}
