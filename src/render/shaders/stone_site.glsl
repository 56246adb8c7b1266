// A particle of the outer layer, projected onto the surface. Lengths are in spacings.
struct Site {
    vec3 point;
    float island;
    vec3 anchor;   // where its island's own coordinates start
    float weight;  // from 0, as it comes to the surface, to 1
    vec3 along;    // the way that it flows
    float identity;
    float chill;  // 0 for bare melt and 1 for stone, by the temperature of its skin
    float skin;   // K
    float core;   // K
    float shear;  // 1/s
};

const float site_reach = 1.6f;  // spacings, at which its weight has fallen to 0
