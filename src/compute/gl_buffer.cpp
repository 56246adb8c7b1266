#include "compute/gl_buffer.hpp"

#include <epoxy/gl.h>

#include <algorithm>

#include "compute/gl_device.hpp"

namespace scoria {

GlBuffer::~GlBuffer() {
    glDeleteBuffers(1, &name_);
}

void GlBuffer::reserve(std::size_t bytes) {
    if (bytes <= capacity_) return;
    const std::size_t limit = device_.largest_buffer();
    if (bytes > limit) {
        throw Failure(
            "the run needs a buffer of {} MB and {} allows {} MB; use --backend cpu or larger cells",
            (bytes >> 20U) + 1, device_.renderer(), limit >> 20U);
    }
    const std::size_t capacity = std::clamp(capacity_ + capacity_ / 2, bytes, limit);
    GLuint grown = 0;
    glCreateBuffers(1, &grown);
    glNamedBufferStorage(grown, static_cast<GLsizeiptr>(capacity), nullptr, GL_DYNAMIC_STORAGE_BIT);
    if (name_ != 0) {
        device_.before_transfer();
        glCopyNamedBufferSubData(name_, grown, 0, 0, static_cast<GLsizeiptr>(capacity_));
        glDeleteBuffers(1, &name_);
    }
    name_ = grown;
    capacity_ = capacity;
    device_.throw_if_failed();
}

void GlBuffer::write_bytes(std::size_t offset, std::span<const std::byte> bytes) {
    if (bytes.empty()) return;
    device_.before_transfer();
    glNamedBufferSubData(name_, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                         bytes.data());
}

void GlBuffer::read_bytes(std::size_t offset, std::span<std::byte> bytes) {
    if (bytes.empty()) return;
    device_.before_transfer();
    glGetNamedBufferSubData(name_, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                            bytes.data());
    device_.throw_if_failed();
}

}  // namespace scoria
