// What the makers of the patterns and the shaders that read them must agree on. Lengths are in metres.

const float lobes_period = 28.0f;
const float lobes_height = 2.0f;  // from the least value of its height channel to the most
const float lobes_reach = 16.0f;  // the same for coordinates within a lobe, and for the way to its middle
const float lobes_depth = 1.0f;   // the same for the distance from its edge
const float folds_period = 2.4f;
const float clinker_period = 17.0f;
const float clinker_height = 2.0f;
const float canopy_period = 130.0f;
const float canopy_height = 10.0f;
const int large_pattern_texels = 1024;
