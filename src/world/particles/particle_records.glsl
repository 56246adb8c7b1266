// Lava as particles, as C++ and std430 both lay it out. Only floats, which a checkpoint can hold. Places are
// metres east, north and up from their pool's origin.

struct LavaParticle {
    vec3 place;
    float temperature;  // K
    vec3 velocity;
    float flying;    // 1 in the air, and 0 on the ground or among others that are
    float rank;      // its share of the way up its square's lava
    float depth;     // m of that lava
    float age;       // s
    float identity;  // a whole number, which stays with it
};

struct SphParticle {
    vec3 place;
    float temperature;  // K, its mean
    vec3 velocity;
    float pressure;  // Pa
    vec3 spin;       // rad/s
    float skin_age;  // s for which it has had its present skin
    vec3 mark;       // m from the first particle of its island, when it joined
    float island;    // the identity of that particle
    vec3 outward;    // the way to the air; zero deep inside
    float exposure;  // its area of free surface, over that of a particle in a flat one
    float identity;
    float shear;   // strain rate, 1/s
    float skin;    // K at its surface
    float throat;  // m that it has still to rise in its vent, at a fixed velocity
};
