#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "world/grid.hpp"

namespace scoria {

/// sRGB, each from 0 to 1.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;

    /// From 0xRRGGBB.
    static constexpr Colour hex(unsigned code) {
        return {static_cast<float>(code >> 16U) / 255, static_cast<float>((code >> 8U) & 255U) / 255,
                static_cast<float>(code & 255U) / 255};
    }
    /// As #rrggbb.
    [[nodiscard]] std::string css() const;
    friend bool operator==(const Colour&, const Colour&) = default;
    [[nodiscard]] Colour times(float factor) const { return {red * factor, green * factor, blue * factor}; }
    [[nodiscard]] Colour towards(Colour other, float share) const {
        return {red + (other.red - red) * share, green + (other.green - green) * share,
                blue + (other.blue - blue) * share};
    }
};

inline constexpr Colour paper = Colour::hex(0xffffff);
inline constexpr Colour ink = Colour::hex(0x1f2328);

/// Pixels, with y down.
struct Box {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] int right() const { return left + width; }
    [[nodiscard]] int bottom() const { return top + height; }
};

struct TextStyle {
    double size = 20;  // pixels from ascender to descender
    Colour colour = ink;
    double anchor = 0;     // the share of its length that lies before the given point
    bool upright = false;  // reads upward
    bool halo = false;
    bool bold = false;
};

/// What makes a canvas the one page of a PDF.
struct PdfPage {
    double points_in_a_pixel;
    std::string title;
};

/// An image that Cairo draws on, with text set by Pango. Points are in pixels, with y down.
class Canvas {
public:
    Canvas(int width, int height);
    /// It has no pixels to paint or to read.
    Canvas(int width, int height, const PdfPage& page);
    ~Canvas();

    /// Sets each pixel of a box. Pixels off the canvas are ignored, here and below.
    void paint(const Box& box, const std::function<Colour(int x, int y)>& colour_at);
    void fill(const Box& box, Colour colour, float opacity = 1);
    void frame(const Box& box, Colour colour, int thickness);
    void line(Point from, Point to, double width, Colour colour);

    /// With round ends, so that a single point is a dot.
    void polyline(std::span<const Point> points, double width, Colour colour);

    /// Clips all that `draw` does to a box.
    void draw_within(const Box& box, const std::function<void()>& draw);

    /// Grown by `margin`.
    void polygon(std::span<const Point> corners, Colour colour, double margin = 0);

    /// `at` is half-way up the digits.
    void text(Point at, std::string_view utf8, const TextStyle& style);
    [[nodiscard]] double text_width(std::string_view utf8, double size) const;

    /// Wraps it within the box, and ends with an ellipsis if it does not fit. One line always fits. Returns
    /// the height that it took.
    int paragraph(const Box& box, std::string_view utf8, const TextStyle& style);

    void place(const Canvas& picture, int left, int top);

    /// Finishes the page.
    [[nodiscard]] std::string pdf();

    /// Three to a pixel.
    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] std::string png() const;

private:
    struct Handles;

    int width_;
    int height_;
    std::unique_ptr<Handles> handles_;
};

}  // namespace scoria
