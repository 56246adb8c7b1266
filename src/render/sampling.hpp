#pragma once

#include "render/camera.hpp"
#include "render/image.hpp"
#include "render/passes.hpp"
#include "render/patterns/pattern.hpp"

/// What the volcano's renderer and the forge's do alike.
namespace scoria {

/// In pixels; at one, a skyline against a bright sky still shows steps.
inline constexpr float filter_width = 1.35F;

/// Throws InputError for a picture that would take too much memory.
void require_drawable(int width, int height);

/// Fills in the frame's size, rays and chances for one sample of a sequence, shaken over `filter` pixels.
void aim_frame(Frame& frame, const Camera& camera, glm::ivec2 size, int sequence, float filter);

/// By ISO 12232, a sensor saturates at 1.2 times two to the exposure value.
float gain_at_exposure(double exposure_value);

/// Makes the textures "black_body" and "palettes".
void make_colour_tables(Passes& passes);
/// Makes a texture that repeats. Several patterns of one size make an array.
void make_tiling(Passes& passes, Texture name, std::span<const patterns::Pattern> layers);

/// A developed picture, read back. A linear one has its exposure in the fourth channel.
Image read_picture(const GlTexture& picture, bool linear);

}  // namespace scoria
