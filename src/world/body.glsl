// A rock or a tree. A vec3 and a float in turn, so C++ and std430 lay it out alike.
// Places are metres east and north of the map's north-west corner, and height.
//
// It is a box to the ground and the lava, and to other bodies a capsule along its own z axis, the longest.

const float body_rock = 0.0f;
const float body_tree = 1.0f;

const float body_awake = 0.0f;
const float body_asleep = 1.0f;
const float body_rooted = 2.0f;  // a standing tree
const float body_frozen = 3.0f;  // set in lava that has become rock
const float body_buried = 4.0f;  // from here on it waits to be removed
const float body_left = 5.0f;    // off the map

// The stages that a tree's heat counts.
const float tree_scorched = 1.0f;  // its leaves are brown
const float tree_charred = 2.0f;   // its leaves and twigs are gone
const float tree_burnt = 3.0f;

struct Body {
    vec3 place;
    float kind;
    vec3 velocity;
    float state;
    vec3 spin;   // rad/s
    float calm;  // steps for which it has hardly moved
    vec3 half_size;
    float density;
    vec4 turn;   // a unit quaternion, with its real part last
    vec3 carry;  // movement that rounding has not yet let into the place
    float heat;  // K above the air for a rock, and the stage for a tree

    vec3 force;     // N, of all its contacts in the last step
    float variety;  // from 0 to 1, for its looks
    vec3 torque;
    float contacts;  // how many other bodies it touches
    vec3 grip;       // N that the lava's yield strength bore
    float wet;       // share of it that is under lava
    vec3 drag;       // N s that lava has given it in this macro step, besides buoyancy
    float grounded;  // 1 if the ground bears on it

    float clearance;  // m of its middle over the ground when it came to rest
    float flood;      // m of lava around it then
    float ordeal;     // at 1 a rock under lava is buried, and a tree in it falls
    float jostled;    // 1 if a neighbour has moved
};
