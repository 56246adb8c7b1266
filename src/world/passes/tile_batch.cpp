#include "world/passes/tile_batch.hpp"

namespace scoria {

void TileBatch::take_back(std::span<const std::int32_t> slots) {
    free_slots_.insert(free_slots_.end(), slots.begin(), slots.end());
}

std::int32_t TileBatch::take_slot() {
    if (free_slots_.empty()) return slots_++;
    const std::int32_t slot = free_slots_.back();
    free_slots_.pop_back();
    return slot;
}

Buffer& TileBatch::buffer(LayerGroup group) {
    std::unique_ptr<Buffer>& buffer = groups_.at(static_cast<std::size_t>(group));
    if (!buffer) buffer = device_->make_buffer();
    buffer->reserve(sizeof(float) * slots_ * group_stride(group));
    return *buffer;
}

}  // namespace scoria
