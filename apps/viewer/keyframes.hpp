#pragma once

#include <array>
#include <list>

#include "world/state.hpp"

namespace scoria::viewer {

/// A state from which a run can be taken up again. It shares with the one before each tile of a layer that
/// has not changed.
struct Keyframe {
    using Tile = std::array<float, tile_cells>;

    scoria::State rest;  // all but the layers
    std::map<std::string, std::vector<std::shared_ptr<const Tile>>> layers;
    double work = 0;  // real seconds that it took to simulate this far

    [[nodiscard]] double time() const { return rest.clock.time; }
    [[nodiscard]] scoria::State state() const;
};

/// The keyframes of one run, in order of time. Any of them may have been dropped.
using Track = std::vector<std::weak_ptr<const Keyframe>>;

/// The last that is not after `time`, or null.
std::shared_ptr<const Keyframe> keyframe_before(const Track& track, double time);

/// Owns the keyframes of any number of tracks, within a budget of memory.
class Keyframes {
public:
    explicit Keyframes(std::size_t budget) : budget_(budget) {}

    /// The state must not be of a step that was cut short.
    void add(scoria::State state, double work, Track& track);

    /// Drops keyframes until the rest fit the budget: first those that are on none of these tracks, and then
    /// those that save the least work.
    void trim(std::span<const Track* const> in_use);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::list<std::shared_ptr<Keyframe>> all_;
};

}  // namespace scoria::viewer
