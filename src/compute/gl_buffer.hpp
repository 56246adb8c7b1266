#pragma once

#include "compute/buffer.hpp"

namespace scoria {

class GlDevice;

/// A buffer that stays on the device. It must not outlive that device.
class GlBuffer final : public Buffer {
public:
    explicit GlBuffer(GlDevice& device) : device_(device) {}
    ~GlBuffer() override;

    void reserve(std::size_t bytes) override;
    void write_bytes(std::size_t offset, std::span<const std::byte> bytes) override;
    void read_bytes(std::size_t offset, std::span<std::byte> bytes) override;
    void* host_address() override { return nullptr; }

    [[nodiscard]] unsigned name() const { return name_; }

private:
    GlDevice& device_;
    unsigned name_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace scoria
