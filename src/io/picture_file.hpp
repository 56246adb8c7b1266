#pragma once

#include <optional>
#include <string>

#include "render/image.hpp"
#include "render/views.hpp"

namespace scoria {

/// A picture in encoded sRGB with its legend drawn on it, as three bytes to a pixel.
std::string picture_bytes(const Image& image, const std::optional<Legend>& legend);

/// The same as a PNG file's bytes.
std::string picture_png(const Image& image, const std::optional<Legend>& legend);

/// The pixels of a PNG file's bytes, as picture_bytes has them. Nothing if it is damaged or of another size.
std::optional<std::string> png_pixels(std::string_view png, int width, int height);

/// A linear picture as an OpenEXR file's bytes, in floats, with its `whiteLuminance`.
std::string picture_exr(const Image& image);

}  // namespace scoria
