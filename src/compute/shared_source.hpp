#pragma once

// What lets C++ compile a .glsl file of laws; see compute/prelude.glsl.

#define SHARED inline
#define PRECISE               // C++ never reorders floating-point sums
#define IN(type) const type&  // NOLINT(bugprone-macro-parentheses): the argument is a type
