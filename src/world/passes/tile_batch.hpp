#pragma once

#include <any>

#include "compute/device.hpp"
#include "world/layers.hpp"

namespace scoria {

/// Lets simulations on one thread keep their tiles in the same buffers, so that one dispatch serves many of
/// them. One narrow flow cannot fill a GPU. Each gets the result that it would get alone, if they take turns.
class TileBatch {
public:
    static constexpr std::size_t most_in_a_dispatch = 32;

    explicit TileBatch(std::shared_ptr<Device> device) : device_(std::move(device)) {}

    std::int32_t take_slot();
    void take_back(std::span<const std::int32_t> slots);
    /// It has room for all the slots that have been taken.
    Buffer& buffer(LayerGroup group);
    /// Null if no simulation has used it.
    [[nodiscard]] Buffer* held(LayerGroup group) const {
        return groups_.at(static_cast<std::size_t>(group)).get();
    }

private:
    std::shared_ptr<Device> device_;  // first, so that it outlives the buffers
    std::array<std::unique_ptr<Buffer>, layer_group_count> groups_;
    std::vector<std::int32_t> free_slots_;
    std::int32_t slots_ = 0;

public:
    /// Where the system that they all run gathers their work.
    std::any queue;
};

}  // namespace scoria
