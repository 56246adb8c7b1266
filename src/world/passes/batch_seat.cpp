#include "world/passes/batch_seat.hpp"

namespace scoria {

class BatchSeat::Layers final : public Buffer {
public:
    Layers(BatchSeat& seat, LayerGroup group)
        : seat_(seat), group_(group), slot_bytes_(group_stride(group) * sizeof(float)) {}

    void reserve(std::size_t bytes) override {
        while (seat_.slots_.size() * slot_bytes_ < bytes) seat_.slots_.push_back(seat_.batch_->take_slot());
    }
    void write_bytes(std::size_t offset, std::span<const std::byte> bytes) override {
        slot_by_slot(offset, bytes, &Buffer::write_bytes);
    }
    void read_bytes(std::size_t offset, std::span<std::byte> bytes) override {
        slot_by_slot(offset, bytes, &Buffer::read_bytes);
    }
    // The slices must be a slot apart, as a layer's are.
    std::unique_ptr<Download> download(const Slices& slices) override {
        return seat_.ready(group_).download(
            {slices.first % slices.stride, slices.length, slices.count, slices.stride,
             std::span(seat_.slots_).subspan(slices.first / slices.stride, slices.count)});
    }
    void* host_address() override { return nullptr; }

private:
    template <class Byte>
    void slot_by_slot(std::size_t offset, std::span<Byte> bytes,
                      void (Buffer::*transfer)(std::size_t, std::span<Byte>)) {
        Buffer& shared = seat_.ready(group_);
        while (!bytes.empty()) {
            const std::size_t within = offset % slot_bytes_;
            const std::size_t size = std::min(bytes.size(), slot_bytes_ - within);
            (shared.*transfer)(seat_.slots_.at(offset / slot_bytes_) * slot_bytes_ + within,
                               bytes.first(size));
            bytes = bytes.subspan(size);
            offset += size;
        }
    }

    BatchSeat& seat_;
    LayerGroup group_;
    std::size_t slot_bytes_;
};

std::unique_ptr<Buffer> BatchSeat::make_buffer(LayerGroup group) {
    return std::make_unique<Layers>(*this, group);
}

Buffer& BatchSeat::ready(LayerGroup group) {
    if (before_access) before_access();
    return batch_->buffer(group);
}

}  // namespace scoria
