#include "render/sampling.hpp"

#include <bit>
#include <glm/common.hpp>

#include "render/black_body.hpp"
#include "render/views.hpp"

namespace scoria {
namespace {

constexpr double most_pixels = 3.4e7;
constexpr double bytes_per_pixel = 170;

// Roberts's additive sequences, whose every start is spread evenly.
glm::vec2 jitter_number(int index) {
    return glm::fract(0.5 + 1.0 * index * glm::dvec2(0.7548776662, 0.5698402910)) - 0.5;
}

glm::vec4 chance_number(int index) {
    return glm::fract(0.5 + 1.0 * index * glm::dvec4(0.6180339887, 0.4142135624, 0.7320508076, 0.2360679775));
}

}  // namespace

void require_drawable(int width, int height) {
    if (const double pixels = 1.0 * width * height; pixels > most_pixels) {
        throw InputError("a picture of {} x {} would need {:.1f} GB; the limit is {:.0f} million pixels",
                         width, height, pixels * bytes_per_pixel / 1e9, most_pixels / 1e6);
    }
}

void aim_frame(Frame& frame, const Camera& camera, glm::ivec2 size, int sequence, float filter) {
    const double tangent = std::tan(camera.field_of_view / 2);
    frame.size = size;
    frame.jitter = 2 * filter * jitter_number(sequence) / frame.size;
    frame.chance = chance_number(sequence);
    frame.forward = camera.forward();
    frame.right = camera.right() * tangent * (1.0 * size.x / size.y);
    frame.up = camera.up() * tangent;
    frame.pixel_angle = static_cast<float>(2 * tangent / size.y);
}

float gain_at_exposure(double exposure_value) {
    return static_cast<float>(1 / (1.2 * std::exp2(exposure_value)));
}

void make_colour_tables(Passes& passes) {
    passes.make(Texture::black_body, {TexelFormat::rgba32f, black_body_entries, 2}).write(black_body_table());
    passes.make(Texture::palettes, {TexelFormat::rgba32f, palette_entries, 2}).write(palette_texels());
}

void make_tiling(Passes& passes, Texture name, std::span<const patterns::Pattern> layers) {
    const int side = layers[0].side;
    TextureShape shape{TexelFormat::rgba16, side, side,
                       static_cast<int>(std::bit_width(static_cast<unsigned>(side))), true};
    shape.is_array = layers.size() > 1;
    shape.depth = shape.is_array ? static_cast<int>(layers.size()) : 0;
    const GlTexture& texture = passes.make(name, shape);
    for (int i = 0; i < std::ssize(layers); ++i) texture.write(layers[i].floats(), i);
    texture.make_mipmaps();
}

Image read_picture(const GlTexture& picture, bool linear) {
    const std::vector<float> texels = picture.read();
    Image image{picture.shape().width, picture.shape().height, {}, linear ? 1 / texels[3] : 0};
    for (int y = image.height - 1; y >= 0; --y) {
        for (int x = 0; x < image.width; ++x) {
            const float* const texel = &texels[4 * (static_cast<std::size_t>(y) * image.width + x)];
            image.pixels.emplace_back(texel[0], texel[1], texel[2]);
        }
    }
    return image;
}

}  // namespace scoria
