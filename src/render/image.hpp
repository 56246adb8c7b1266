#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <vector>

namespace scoria {

/// RGB in rows from the top.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<glm::vec3> pixels;
    float white_luminance = 0;  // cd/m² that 1 stands for in linear light; 0 if the pixels are encoded sRGB

    [[nodiscard]] glm::vec3 at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

}  // namespace scoria
