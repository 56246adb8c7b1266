#include "compute/opengl/gl_buffer.hpp"

#include <epoxy/gl.h>

#include <algorithm>

#include "compute/opengl/gl_device.hpp"
#include "compute/opengl/gl_download.hpp"

namespace scoria {
namespace {

constexpr std::size_t texel_bytes = 16;

}  // namespace

GlBuffer::~GlBuffer() {
    glDeleteTextures(1, &texels_);
    glDeleteBuffers(1, &name_);
}

unsigned GlBuffer::texels() {
    if (texels_ != 0 && reserved_ <= texel_reach_) return texels_;
    GLint most = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most);
    if (reserved_ > texel_bytes * most)
        throw Failure(
            "the run needs a buffer texture of {} texels and {} allows {}; use fewer particles or larger "
            "cells",
            reserved_ / texel_bytes, device_.renderer(), most);
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &texels_);
    texel_reach_ = std::min(capacity_, texel_bytes * most);
    glTextureBufferRange(texels_, GL_RGBA32UI, name_, 0, static_cast<GLsizeiptr>(texel_reach_));
    return texels_;
}

void GlBuffer::reserve(std::size_t bytes) {
    if (bytes > capacity_) grow(bytes);
    reserved_ = std::max(reserved_, bytes);
}

void GlBuffer::grow(std::size_t bytes) {
    const std::size_t limit = device_.largest_buffer();
    if (bytes > limit) {
        throw Failure("the run needs a buffer of {} MB and {} allows {} MB; use {}larger cells",
                      (bytes >> 20U) + 1, device_.renderer(), limit >> 20U,
                      mapped_ ? "" : "--backend cpu or ");
    }
    const std::size_t capacity =
        (std::clamp(capacity_ + capacity_ / 2, bytes, limit) + texel_bytes - 1) / texel_bytes * texel_bytes;
    GLuint grown = 0;
    glCreateBuffers(1, &grown);
    constexpr GLbitfield in_place =
        GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    glNamedBufferStorage(grown, static_cast<GLsizeiptr>(capacity), nullptr,
                         mapped_ ? in_place | GL_CLIENT_STORAGE_BIT : GL_DYNAMIC_STORAGE_BIT);
    try {
        device_.throw_if_failed();
    } catch (const Failure&) {
        glDeleteBuffers(1, &grown);  // and the content stays where it is
        throw;
    }
    if (reserved_ > 0) {
        device_.before_transfer();
        glCopyNamedBufferSubData(name_, grown, 0, 0, static_cast<GLsizeiptr>(capacity_));
    }
    glDeleteBuffers(1, &name_);
    glDeleteTextures(1, &texels_);
    texels_ = 0;
    name_ = grown;
    capacity_ = capacity;
    if (mapped_) {
        if (reserved_ > 0) device_.wait_for_all();  // until the content has been copied
        mapping_ = static_cast<std::byte*>(
            glMapNamedBufferRange(name_, 0, static_cast<GLsizeiptr>(capacity), in_place));
    }
    device_.throw_if_failed();
}

void* GlBuffer::host_address() {
    if (mapped_) device_.before_host_access();
    return mapping_;
}

void GlBuffer::write_bytes(std::size_t offset, std::span<const std::byte> bytes) {
    if (bytes.empty()) return;
    if (mapped_) {
        std::copy_n(bytes.data(), bytes.size(), static_cast<std::byte*>(host_address()) + offset);
        return;
    }
    device_.before_transfer();
    glNamedBufferSubData(name_, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                         bytes.data());
}

void GlBuffer::read_bytes(std::size_t offset, std::span<std::byte> bytes) {
    if (bytes.empty()) return;
    if (mapped_) {
        std::copy_n(static_cast<const std::byte*>(host_address()) + offset, bytes.size(), bytes.data());
        return;
    }
    device_.before_transfer();
    device_.note_blocking_read();
    device_.traffic().bytes_read += std::ssize(bytes);
    glGetNamedBufferSubData(name_, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                            bytes.data());
    device_.throw_if_failed();
}

std::unique_ptr<Download> GlBuffer::download(const Slices& slices) {
    if (mapped_ || slices.count * slices.length == 0) return Buffer::download(slices);
    return std::make_unique<GlDownload>(device_, *this, slices);
}

void GlBuffer::renew(std::size_t bytes) {
    if (bytes > capacity_) reserved_ = 0;
    reserve(bytes);
}

}  // namespace scoria
