#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compute/device.hpp"

namespace scoria {

enum class TexelFormat { r32f, rg16f, rg32f, rgba8, rgba16, rgba16f, rgba32f, depth };

struct TextureShape {
    TexelFormat format = TexelFormat::rgba8;
    int width = 1;
    int height = 1;
    int levels = 1;
    bool repeats = false;       // or else its edges go on for ever
    bool blends_levels = true;  // or else the nearest is read, at half the cost
    int depth = 0;              // layers of a 3-D texture, which has one level
    bool is_array = false;      // those layers are 2-D textures, each with all the levels

    friend bool operator==(const TextureShape&, const TextureShape&) = default;
};

struct TexelBox {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend bool operator==(const TexelBox&, const TexelBox&) = default;
};

/// A filtered 2-D or 3-D texture, which starts as zero. It must not outlive its context.
class GlTexture {
public:
    explicit GlTexture(const TextureShape& shape);
    GlTexture(const GlTexture&) = delete;
    GlTexture& operator=(const GlTexture&) = delete;
    ~GlTexture();

    [[nodiscard]] const TextureShape& shape() const { return shape_; }
    [[nodiscard]] unsigned name() const { return name_; }

    void clear() const;
    /// Sets every texel to this one.
    void fill(std::span<const float> texel) const;
    void blend_levels(bool blends);

    /// The whole first level, or that of one layer of an array, with as many floats to a texel as the format
    /// has channels.
    void write(std::span<const float> texels, int layer = 0) const;
    [[nodiscard]] std::vector<float> read(std::optional<TexelBox> box = std::nullopt) const;
    /// The same from one layer, without waiting.
    [[nodiscard]] std::unique_ptr<Download> download(Device& device, const TexelBox& box) const;

    /// Remakes the coarser levels: all of them, or what lies over a box of the first, whose sides must then
    /// halve exactly.
    void make_mipmaps() const;
    void make_mipmaps(const TexelBox& box) const;

    /// To a sampler's unit, or an image's.
    void bind(int unit, bool as_image) const;

private:
    TextureShape shape_;
    unsigned name_ = 0;
};

}  // namespace scoria
