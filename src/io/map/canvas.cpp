#include "io/map/canvas.hpp"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <numbers>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/address_space.hpp"

namespace scoria {
namespace {

constexpr const char* font_family = "DejaVu Sans, sans-serif";
constexpr double font_height = 1.164;   // ems from its ascender to its descender
constexpr double farthest_pixel = 4e6;  // Cairo's coordinates have 24 bits before the point

void set_colour(cairo_t* cairo, Colour colour, double opacity = 1) {
    cairo_set_source_rgba(cairo, colour.red, colour.green, colour.blue, opacity);
}

void trace(cairo_t* cairo, std::span<const Point> points) {
    cairo_new_path(cairo);
    for (const Point point : points) {
        // Drawn in along its direction, a far point leaves the visible part of its line in place.
        const double scale =
            farthest_pixel / std::max({std::abs(point.x), std::abs(point.y), farthest_pixel});
        cairo_line_to(cairo, scale * point.x, scale * point.y);
    }
}

std::uint32_t channel_of(float value) {
    return static_cast<std::uint32_t>(std::lround(255 * std::clamp(value, 0.0F, 1.0F))) & 255U;
}

}  // namespace

std::string Colour::css() const {
    return fmt::format("#{:02x}{:02x}{:02x}", channel_of(red), channel_of(green), channel_of(blue));
}

struct Canvas::Handles {
    std::unique_ptr<std::string> pdf;  // first, since its surface writes to it until the end
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo{cairo_create(surface.get()), cairo_destroy};
    std::unique_ptr<PangoLayout, decltype(&g_object_unref)> layout{nullptr, g_object_unref};

    // Each pixel is 0x00RRGGBB.
    [[nodiscard]] std::uint32_t* row(int y) const {
        return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()) +
                                                std::ptrdiff_t{y} *
                                                    cairo_image_surface_get_stride(surface.get()));
    }

    // A picture without text never loads the fonts.
    PangoLayout* laid_out(std::string_view utf8, double size, bool bold = false) {
        if (!layout) {
            require_free_addresses(std::size_t{48} << 20U);  // for the threads in which Pango finds fonts
            layout.reset(pango_cairo_create_layout(cairo.get()));
            pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
            // Grey and unhinted, whatever the desktop prefers for its own screen.
            const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
                cairo_font_options_create(), cairo_font_options_destroy);
            cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
            cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
            cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
            pango_cairo_context_set_font_options(pango_layout_get_context(layout.get()), options.get());
            pango_context_set_round_glyph_positions(pango_layout_get_context(layout.get()), FALSE);
        }
        const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> font(
            pango_font_description_new(), pango_font_description_free);
        pango_font_description_set_family_static(font.get(), font_family);
        pango_font_description_set_absolute_size(font.get(), size / font_height * PANGO_SCALE);
        if (bold) pango_font_description_set_weight(font.get(), PANGO_WEIGHT_BOLD);
        pango_layout_set_width(layout.get(), -1);
        pango_layout_set_font_description(layout.get(), font.get());
        pango_layout_set_text(layout.get(), std::string(utf8).c_str(), -1);
        return layout.get();
    }

    void throw_if_failed() const {
        if (const cairo_status_t status = cairo_status(cairo.get()); status != CAIRO_STATUS_SUCCESS)
            throw Failure("cannot draw a picture: {}", cairo_status_to_string(status));
    }
};

Canvas::Canvas(int width, int height)
    : width_(width),
      height_(height),
      handles_(std::make_unique<Handles>(Handles{
          nullptr, {cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), cairo_surface_destroy}})) {
    handles_->throw_if_failed();
    cairo_set_line_cap(handles_->cairo.get(), CAIRO_LINE_CAP_ROUND);
    fill({0, 0, width, height}, paper);
}

Canvas::Canvas(int width, int height, const PdfPage& page) : width_(width), height_(height) {
    std::unique_ptr<std::string> bytes = std::make_unique<std::string>();
    const auto append = [](void* text, const unsigned char* data, unsigned size) {
        static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(data), size);
        return CAIRO_STATUS_SUCCESS;
    };
    const double scale = page.points_in_a_pixel;
    cairo_surface_t* const surface =
        cairo_pdf_surface_create_for_stream(append, bytes.get(), scale * width, scale * height);
    handles_ = std::make_unique<Handles>(Handles{std::move(bytes), {surface, cairo_surface_destroy}});
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printable(page.title).c_str());
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Scoria");
    cairo_scale(handles_->cairo.get(), scale, scale);
    cairo_set_line_cap(handles_->cairo.get(), CAIRO_LINE_CAP_ROUND);
    handles_->throw_if_failed();
}

Canvas::~Canvas() = default;

void Canvas::paint(const Box& box, const std::function<Colour(int x, int y)>& colour_at) {
    cairo_surface_flush(handles_->surface.get());
    for (int y = std::max(box.top, 0); y < std::min(box.bottom(), height_); ++y) {
        std::uint32_t* const row = handles_->row(y);
        for (int x = std::max(box.left, 0); x < std::min(box.right(), width_); ++x) {
            const Colour colour = colour_at(x, y);
            row[x] = channel_of(colour.red) << 16U | channel_of(colour.green) << 8U | channel_of(colour.blue);
        }
    }
    cairo_surface_mark_dirty(handles_->surface.get());
}

void Canvas::fill(const Box& box, Colour colour, float opacity) {
    cairo_t* const cairo = handles_->cairo.get();
    set_colour(cairo, colour, opacity);
    cairo_rectangle(cairo, box.left, box.top, std::max(box.width, 0), std::max(box.height, 0));
    cairo_fill(cairo);
}

void Canvas::frame(const Box& box, Colour colour, int thickness) {
    cairo_t* const cairo = handles_->cairo.get();
    set_colour(cairo, colour);
    cairo_rectangle(cairo, box.left - thickness / 2.0, box.top - thickness / 2.0, box.width + thickness,
                    box.height + thickness);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_MITER);
    cairo_set_line_width(cairo, thickness);
    cairo_stroke(cairo);
}

void Canvas::line(Point from, Point to, double width, Colour colour) {
    polyline(std::array{from, to}, width, colour);
}

void Canvas::polyline(std::span<const Point> points, double width, Colour colour) {
    cairo_t* const cairo = handles_->cairo.get();
    set_colour(cairo, colour);
    trace(cairo, points);
    if (points.size() == 1) cairo_close_path(cairo);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

void Canvas::draw_within(const Box& box, const std::function<void()>& draw) {
    cairo_t* const cairo = handles_->cairo.get();
    cairo_save(cairo);
    cairo_rectangle(cairo, box.left, box.top, box.width, box.height);
    cairo_clip(cairo);
    draw();
    cairo_restore(cairo);
}

void Canvas::polygon(std::span<const Point> corners, Colour colour, double margin) {
    cairo_t* const cairo = handles_->cairo.get();
    set_colour(cairo, colour);
    trace(cairo, corners);
    cairo_close_path(cairo);
    cairo_fill_preserve(cairo);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_MITER);
    cairo_set_line_width(cairo, 2 * margin);
    cairo_stroke(cairo);
}

double Canvas::text_width(std::string_view utf8, double size) const {
    int width = 0;
    pango_layout_get_size(handles_->laid_out(utf8, size), &width, nullptr);
    return pango_units_to_double(width);
}

void Canvas::text(Point at, std::string_view utf8, const TextStyle& style) {
    cairo_t* const cairo = handles_->cairo.get();
    const double width = text_width(utf8, style.size);
    PangoLayoutLine* const letters = pango_layout_get_line_readonly(handles_->layout.get(), 0);
    const auto move_to_start = [&] {
        cairo_move_to(cairo, -style.anchor * width, std::round(0.31 * style.size));
    };
    cairo_save(cairo);
    cairo_translate(cairo, std::round(at.x), std::round(at.y));
    if (style.upright) cairo_rotate(cairo, -std::numbers::pi / 2);
    if (style.halo) {
        move_to_start();
        pango_cairo_layout_line_path(cairo, letters);
        set_colour(cairo, paper, 0.85);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_width(cairo, 4);
        cairo_stroke(cairo);
    }
    move_to_start();
    set_colour(cairo, style.colour);
    pango_cairo_show_layout_line(cairo, letters);
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

int Canvas::paragraph(const Box& box, std::string_view utf8, const TextStyle& style) {
    if (utf8.empty()) return 0;
    cairo_t* const cairo = handles_->cairo.get();
    PangoLayout* const layout = handles_->laid_out(utf8, style.size, style.bold);
    pango_layout_set_width(layout, box.width * PANGO_SCALE);
    pango_layout_set_height(layout, -std::max(static_cast<int>(box.height / style.size), 1));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    set_colour(cairo, style.colour);
    cairo_move_to(cairo, box.left, box.top);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
    int height = 0;
    pango_layout_get_pixel_size(layout, nullptr, &height);
    return height;
}

void Canvas::place(const Canvas& picture, int left, int top) {
    cairo_set_source_surface(handles_->cairo.get(), picture.handles_->surface.get(), left, top);
    cairo_paint(handles_->cairo.get());
}

std::string Canvas::pdf() {
    handles_->throw_if_failed();
    cairo_surface_finish(handles_->surface.get());
    return *handles_->pdf;
}

std::string Canvas::bytes() const {
    handles_->throw_if_failed();
    cairo_surface_flush(handles_->surface.get());
    std::string bytes;
    bytes.reserve(std::size_t{3} * width_ * height_);
    for (int y = 0; y < height_; ++y) {
        for (const std::uint32_t pixel : std::span(handles_->row(y), width_)) {
            for (const unsigned shift : {16U, 8U, 0U}) bytes.push_back(static_cast<char>(pixel >> shift));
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
