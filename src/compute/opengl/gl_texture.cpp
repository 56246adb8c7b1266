#include "compute/opengl/gl_texture.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>

#include "compute/opengl/gl_device.hpp"
#include "compute/opengl/gl_download.hpp"

namespace scoria {
namespace {

struct Layout {
    GLenum stored;
    GLenum channels;
    std::size_t count;
};

const Layout& layout_of(TexelFormat format) {
    static constexpr std::array layouts = std::to_array<Layout>({
        {GL_R32F, GL_RED, 1},
        {GL_RG16F, GL_RG, 2},
        {GL_RG32F, GL_RG, 2},
        {GL_RGBA8, GL_RGBA, 4},
        {GL_RGBA16, GL_RGBA, 4},
        {GL_RGBA16F, GL_RGBA, 4},
        {GL_RGBA32F, GL_RGBA, 4},
        {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, 1},
    });
    return layouts.at(static_cast<std::size_t>(format));
}

}  // namespace

GlTexture::GlTexture(const TextureShape& shape) : shape_(shape) {
    const GLenum stored = layout_of(shape.format).stored;
    glCreateTextures(shape.is_array    ? GL_TEXTURE_2D_ARRAY
                     : shape.depth > 0 ? GL_TEXTURE_3D
                                       : GL_TEXTURE_2D,
                     1, &name_);
    if (shape.depth > 0) {
        glTextureStorage3D(name_, shape.is_array ? shape.levels : 1, stored, shape.width, shape.height,
                           shape.depth);
    } else {
        glTextureStorage2D(name_, shape.levels, stored, shape.width, shape.height);
    }
    blend_levels(shape.blends_levels);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        glTextureParameteri(name_, axis, shape.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    clear();
}

GlTexture::~GlTexture() {
    glDeleteTextures(1, &name_);
}

void GlTexture::clear() const {
    fill(std::array<float, 4>{});
}

void GlTexture::fill(std::span<const float> texel) const {
    for (int level = 0; level < shape_.levels; ++level)
        glClearTexImage(name_, level, layout_of(shape_.format).channels, GL_FLOAT, texel.data());
}

void GlTexture::blend_levels(bool blends) {
    shape_.blends_levels = blends;
    const GLint between_levels = blends ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    glTextureParameteri(name_, GL_TEXTURE_MIN_FILTER, shape_.levels > 1 ? between_levels : GL_LINEAR);
}

void GlTexture::write(std::span<const float> texels, int layer) const {
    const GLenum channels = layout_of(shape_.format).channels;
    if (shape_.depth > 0) {
        glTextureSubImage3D(name_, 0, 0, 0, layer, shape_.width, shape_.height,
                            shape_.is_array ? 1 : shape_.depth, channels, GL_FLOAT, texels.data());
    } else {
        glTextureSubImage2D(name_, 0, 0, 0, shape_.width, shape_.height, channels, GL_FLOAT, texels.data());
    }
}

std::vector<float> GlTexture::read(std::optional<TexelBox> box) const {
    const TexelBox part = box.value_or(TexelBox{0, 0, shape_.width, shape_.height});
    const Layout& layout = layout_of(shape_.format);
    const int layers = std::max(shape_.depth, 1);
    std::vector<float> texels(layout.count * part.width * part.height * layers);
    glGetTextureSubImage(name_, 0, part.x, part.y, 0, part.width, part.height, layers, layout.channels,
                         GL_FLOAT, static_cast<GLsizei>(texels.size() * sizeof(float)), texels.data());
    return texels;
}

std::unique_ptr<Download> GlTexture::download(Device& device, const TexelBox& box) const {
    const Layout& layout = layout_of(shape_.format);
    const std::size_t size = layout.count * box.width * box.height;
    return std::make_unique<GlDownload>(dynamic_cast<GlDevice&>(device), size, [&](GlBuffer& to) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, to.name());
        glGetTextureSubImage(name_, 0, box.x, box.y, 0, box.width, box.height, 1, layout.channels, GL_FLOAT,
                             static_cast<GLsizei>(size * sizeof(float)), nullptr);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    });
}

void GlTexture::make_mipmaps() const {
    glGenerateTextureMipmap(name_);
}

void GlTexture::make_mipmaps(const TexelBox& box) const {
    std::array<GLuint, 2> framebuffers{};
    glCreateFramebuffers(2, framebuffers.data());
    for (int level = 1; level < shape_.levels; ++level) {
        const int left = std::max(box.x, 0) >> level;
        const int bottom = std::max(box.y, 0) >> level;
        const int right = std::min(((box.x + box.width - 1) >> level) + 1, shape_.width >> level);
        const int top = std::min(((box.y + box.height - 1) >> level) + 1, shape_.height >> level);
        glNamedFramebufferTexture(framebuffers[0], GL_COLOR_ATTACHMENT0, name_, level - 1);
        glNamedFramebufferTexture(framebuffers[1], GL_COLOR_ATTACHMENT0, name_, level);
        glBlitNamedFramebuffer(framebuffers[0], framebuffers[1], 2 * left, 2 * bottom, 2 * right, 2 * top,
                               left, bottom, right, top, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    }
    glDeleteFramebuffers(2, framebuffers.data());
}

void GlTexture::bind(int unit, bool as_image) const {
    if (as_image) {
        glBindImageTexture(unit, name_, 0, shape_.depth > 0 ? GL_TRUE : GL_FALSE, 0, GL_READ_WRITE,
                           layout_of(shape_.format).stored);
    } else {
        glBindTextureUnit(unit, name_);
    }
}

}  // namespace scoria
