// Declares a uniform block of one struct, and a variable that holds it from the shader's start.
//
// Within a branch or a loop, llvmpipe gathers a uniform anew for each lane at each use. A copy from an array
// is one that its compiler does not undo, and it costs a GPU nothing.
#define CONSTANTS(slot, Type, name)                      \
    layout(std140, binding = slot) uniform Type##Block { \
        Type given_##name[1];                            \
    };                                                   \
    Type name = given_##name[0]
