#include "io/picture_file.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfOutputFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <utility>

#include "io/map/canvas.hpp"

namespace scoria {
namespace {

void draw_legend(Canvas& canvas, const Legend& legend, int width, int height) {
    const double size = std::max(11.0, height / 42.0);
    const auto pixels = [size](double lines) { return static_cast<int>(std::lround(lines * size)); };
    const int length = std::min(std::max(pixels(22), static_cast<int>(canvas.text_width(legend.title, size))),
                                width - pixels(5));
    const Box bar{pixels(2.5), height - pixels(3.4), length, pixels(0.8)};
    canvas.fill({bar.left - pixels(1.5), bar.top - pixels(1.9), bar.width + pixels(3), pixels(4.4)},
                Colour::hex(0), 0.65F);
    canvas.text({1.0 * bar.left, bar.top - size}, legend.title, {size, paper});
    for (int x = 0; x < bar.width; ++x) {
        const std::array<float, 3> colour = legend.colour((x + 0.5) / bar.width);
        canvas.fill({bar.left + x, bar.top, 1, bar.height}, {colour[0], colour[1], colour[2]});
    }
    for (const Legend::Tick& tick : legend.ticks) {
        const double x = bar.left + tick.along * bar.width;
        canvas.line({x, 1.0 * bar.bottom()}, {x, bar.bottom() + 0.25 * size}, 1, paper);
        canvas.text({x, bar.bottom() + 0.9 * size}, tick.label, {0.9 * size, paper, 0.5});
    }
}

std::string drawn(const Image& image, const std::optional<Legend>& legend,
                  std::string (Canvas::*encode)() const) {
    Canvas canvas(image.width, image.height);
    canvas.paint({0, 0, image.width, image.height}, [&image](int x, int y) {
        return Colour{image.at(x, y).r, image.at(x, y).g, image.at(x, y).b};
    });
    if (legend) draw_legend(canvas, *legend, image.width, image.height);
    return (canvas.*encode)();
}

}  // namespace

std::string picture_bytes(const Image& image, const std::optional<Legend>& legend) {
    return drawn(image, legend, &Canvas::bytes);
}

std::string picture_png(const Image& image, const std::optional<Legend>& legend) {
    return drawn(image, legend, &Canvas::png);
}

std::optional<std::string> png_pixels(std::string_view png, int width, int height) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const bool fits = png_image_begin_read_from_memory(&image, png.data(), png.size()) != 0 &&
                      std::cmp_equal(image.width, width) && std::cmp_equal(image.height, height);
    image.format = PNG_FORMAT_RGB;
    std::string pixels(std::size_t{3} * width * height, '\0');
    const bool is_read = fits && png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0;
    png_image_free(&image);
    return is_read ? std::optional(std::move(pixels)) : std::nullopt;
}

std::string picture_exr(const Image& image) {
    Imf::Header header(image.width, image.height);
    Imf::addWhiteLuminance(header, image.white_luminance);
    Imf::FrameBuffer slices;
    const glm::vec3& first = image.pixels.front();
    for (const auto& [name, channel] : {std::pair{"R", &first.r}, {"G", &first.g}, {"B", &first.b}}) {
        header.channels().insert(name, Imf::Channel(Imf::FLOAT));
        slices.insert(name, Imf::Slice::Make(Imf::FLOAT, channel, header.dataWindow(), sizeof(glm::vec3)));
    }
    Imf::StdOSStream stream;
    {
        Imf::OutputFile file(stream, header);  // finishes the file when it closes
        file.setFrameBuffer(slices);
        file.writePixels(image.height);
    }
    return stream.str();
}

}  // namespace scoria
