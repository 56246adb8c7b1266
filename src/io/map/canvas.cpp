#include "io/map/canvas.hpp"

#include <png.h>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#if __has_include(<stb_truetype.h>)
#include <stb_truetype.h>
#else
#include <imstb_truetype.h>  // Dear ImGui's copy
#endif

#include <algorithm>
#include <array>
#include <bit>

#include "core/error.hpp"
#include "core/resources.hpp"

namespace scoria {
namespace {

std::vector<int> code_points(std::string_view utf8) {
    std::vector<int> points;
    for (const unsigned char byte : utf8) {
        const int leading = std::countl_one(byte);
        if (leading == 1 && !points.empty() && points.back() < 0x10000) {
            points.back() = points.back() * 64 + byte % 64;
        } else {
            points.push_back(byte % (256 >> leading));
        }
    }
    return points;
}

// Shades the pixels around `points` by `clearance`, their signed distance from the edge of a shape.
template <class Clearance>
void draw_shape(Canvas& canvas, std::span<const Point> points, double reach, Colour colour,
                const Clearance& clearance) {
    const int left = static_cast<int>(std::ranges::min(points, {}, &Point::x).x - reach);
    const int top = static_cast<int>(std::ranges::min(points, {}, &Point::y).y - reach);
    const int right = static_cast<int>(std::ranges::max(points, {}, &Point::x).x + reach);
    const int bottom = static_cast<int>(std::ranges::max(points, {}, &Point::y).y + reach);
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            canvas.blend(x, y, colour,
                         static_cast<float>(std::clamp(0.5 - clearance(Point{x + 0.5, y + 0.5}), 0.0, 1.0)));
        }
    }
}

}  // namespace

struct Canvas::Font {
    stbtt_fontinfo face{};

    [[nodiscard]] float scale(double size) const {
        return stbtt_ScaleForPixelHeight(&face, static_cast<float>(size));
    }

    [[nodiscard]] double advance(const std::vector<int>& letters, std::size_t i, double size) const {
        int width = 0;
        stbtt_GetCodepointHMetrics(&face, letters[i], &width, nullptr);
        if (i + 1 < letters.size()) width += stbtt_GetCodepointKernAdvance(&face, letters[i], letters[i + 1]);
        return width * static_cast<double>(scale(size));
    }

    // Calls `plot(along, down, coverage)` for the pixels of a line of text that starts at `start` on its
    // baseline.
    template <class Plot>
    void rasterise(std::string_view utf8, double size, double start, const Plot& plot) const {
        const std::vector<int> letters = code_points(utf8);
        for (std::size_t i = 0; i < letters.size(); start += advance(letters, i++, size)) {
            Box glyph;
            const double whole = std::floor(start);
            unsigned char* const bitmap = stbtt_GetCodepointBitmapSubpixel(
                &face, scale(size), scale(size), static_cast<float>(start - whole), 0, letters[i],
                &glyph.width, &glyph.height, &glyph.left, &glyph.top);
            for (int k = 0; bitmap != nullptr && k < glyph.width * glyph.height; ++k) {
                plot(static_cast<int>(whole) + glyph.left + k % glyph.width, glyph.top + k / glyph.width,
                     static_cast<float>(bitmap[k]) / 255);
            }
            stbtt_FreeBitmap(bitmap, nullptr);
        }
    }
};

Canvas::Canvas(int width, int height)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width) * height, paper),
      font_(std::make_unique<Font>()) {
    if (stbtt_InitFont(&font_->face, reinterpret_cast<const unsigned char*>(resource("font.ttf").data()),
                       0) == 0) {
        throw Failure("the embedded font is damaged");
    }
}

Canvas::~Canvas() = default;

void Canvas::blend(int x, int y, Colour colour, float opacity) {
    if (x < 0 || y < 0 || x >= width_ || y >= height_) return;
    Colour& pixel = pixels_[static_cast<std::size_t>(y) * width_ + x];
    pixel = pixel.towards(colour, opacity);
}

void Canvas::fill(const Box& box, Colour colour, float opacity) {
    for (int y = box.top; y < box.bottom(); ++y) {
        for (int x = box.left; x < box.right(); ++x) blend(x, y, colour, opacity);
    }
}

void Canvas::frame(const Box& box, Colour colour, int thickness) {
    fill({box.left - thickness, box.top - thickness, box.width + 2 * thickness, thickness}, colour);
    fill({box.left - thickness, box.bottom(), box.width + 2 * thickness, thickness}, colour);
    fill({box.left - thickness, box.top, thickness, box.height}, colour);
    fill({box.right(), box.top, thickness, box.height}, colour);
}

void Canvas::line(Point from, Point to, double width, Colour colour) {
    const std::array<Point, 2> ends = {from, to};
    draw_shape(*this, ends, width + 1, colour,
               [&](Point at) { return distance_to_segment(at, from, to) - width / 2; });
}

void Canvas::polygon(std::span<const Point> corners, Colour colour, double margin) {
    draw_shape(*this, corners, 4 * margin + 1, colour, [&](Point at) {
        double outside = -1e9;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Point a = corners[i];
            const Point b = corners[(i + 1) % corners.size()];
            outside =
                std::max(outside, ((at.x - a.x) * (b.y - a.y) - (at.y - a.y) * (b.x - a.x)) / distance(a, b));
        }
        return outside - margin;
    });
}

double Canvas::text_width(std::string_view utf8, double size) const {
    const std::vector<int> letters = code_points(utf8);
    double width = 0;
    for (std::size_t i = 0; i < letters.size(); ++i) width += font_->advance(letters, i, size);
    return width;
}

void Canvas::text(Point at, std::string_view utf8, const TextStyle& style) {
    const int x = static_cast<int>(std::lround(at.x));
    const int y = static_cast<int>(std::lround(at.y));
    const int baseline = static_cast<int>(std::lround(0.31 * style.size));
    const auto stamp = [&](int shift_x, int shift_y, Colour colour, float opacity) {
        font_->rasterise(utf8, style.size, -style.anchor * text_width(utf8, style.size),
                         [&](int along, int down, float coverage) {
                             blend(x + shift_x + (style.upright ? baseline + down : along),
                                   y + shift_y + (style.upright ? -along : baseline + down), colour,
                                   opacity * coverage);
                         });
    };
    for (int i = 0; style.halo && i < 25; ++i) stamp(i % 5 - 2, i / 5 - 2, paper, 0.25F);
    stamp(0, 0, style.colour, 1);
}

std::string Canvas::bytes() const {
    std::string bytes;
    bytes.reserve(3 * pixels_.size());
    for (const Colour& pixel : pixels_) {
        for (const float value : {pixel.red, pixel.green, pixel.blue}) {
            bytes.push_back(static_cast<char>(std::lround(255 * std::clamp(value, 0.0F, 1.0F))));
        }
    }
    return bytes;
}

std::string Canvas::png() const {
    struct Writer {
        png_structp png = png_create_write_struct(
            PNG_LIBPNG_VER_STRING, nullptr,
            [](png_structp, png_const_charp why) { throw Failure("cannot encode a PNG: {}", why); }, nullptr);
        png_infop info = png_create_info_struct(png);
        ~Writer() { png_destroy_write_struct(&png, &info); }
    } writer;
    if (writer.info == nullptr) throw std::bad_alloc();
    std::string encoded;
    const auto append = [](png_structp png, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
    };
    png_set_write_fn(writer.png, &encoded, append, [](png_structp) {});
    png_set_IHDR(writer.png, writer.info, width_, height_, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(writer.png, 0, PNG_FILTER_PAETH);
    png_set_compression_level(writer.png, 2);  // the default is much slower
    png_write_info(writer.png, writer.info);
    const std::string rows = bytes();
    for (std::size_t first = 0; first < rows.size(); first += std::size_t{3} * width_)
        png_write_row(writer.png, reinterpret_cast<png_const_bytep>(&rows[first]));
    png_write_end(writer.png, nullptr);
    return encoded;
}

}  // namespace scoria
