// The tiling textures that shaders/patterns.glsl describes. They are made on the CPU, so that every driver
// gets the same ones, and ranks can be sorted.
#pragma once

#include "render/patterns/pattern.hpp"

/// Each is made once in a process.
namespace scoria::patterns {

const Pattern& noise();
const Pattern& plates();
/// The layers of one array.
std::span<const Pattern> surfaces();

}  // namespace scoria::patterns
