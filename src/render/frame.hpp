#pragma once

#include <glm/mat4x4.hpp>

namespace scoria {

namespace shader {
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;
#include "render/shaders/frame.glsl"
}  // namespace shader

// std140 rounds a struct up to whole vec4s.
struct alignas(16) Frame : shader::Frame {};

}  // namespace scoria
