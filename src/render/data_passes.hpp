#pragma once

#include <array>
#include <string_view>

namespace scoria {

/// What a compositor wants beside a picture. The order is that of shaders/data_pass.frag.
enum class DataPass {
    depth,        // m along the way that the camera looks
    normal,       // east, north and up
    emission,     // the true radiance of the surface's own glow, in cd/m²
    temperature,  // K, as an infrared camera reads it
};

inline constexpr std::array<std::string_view, 4> data_pass_names = {"depth", "normal", "emission",
                                                                    "temperature"};

/// Throws InputError, which lists them.
DataPass data_pass_named(std::string_view name);

}  // namespace scoria
