#pragma once

#include <functional>

#include "world/passes/tile_batch.hpp"

namespace scoria {

/// One simulation's part of a batch. Its pool numbers slots from zero, as any other does, and this maps them
/// to the batch's.
class BatchSeat {
public:
    explicit BatchSeat(std::shared_ptr<TileBatch> batch) : batch_(std::move(batch)) {}
    BatchSeat(const BatchSeat&) = delete;
    BatchSeat& operator=(const BatchSeat&) = delete;
    ~BatchSeat() { batch_->take_back(slots_); }

    /// It must not outlive the seat. No shader can bind it.
    std::unique_ptr<Buffer> make_buffer(LayerGroup group);
    [[nodiscard]] std::int32_t in_batch(std::int32_t slot) const { return slots_.at(slot); }

    /// Dispatches any work on its layers that is still waiting for that of other simulations.
    std::function<void()> before_access;

private:
    class Layers;

    /// The batch's buffer, once this seat's work has been dispatched.
    Buffer& ready(LayerGroup group);

    std::shared_ptr<TileBatch> batch_;
    std::vector<std::int32_t> slots_;
};

}  // namespace scoria
