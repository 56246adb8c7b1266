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

using shader::Frame;

static_assert(sizeof(Frame) % 16 == 0);  // std140 rounds a struct up to whole vec4s

}  // namespace scoria
