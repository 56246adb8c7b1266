#pragma once

#include "systems/blocks/body_passes.hpp"
#include "systems/blocks/scatter.hpp"
#include "world/snapshot.hpp"

namespace scoria {

/// Rocks and trees, as rigid bodies that lava floats, drags and buries, and that hold it back.
///
/// Scheme: after each macro step of the lava, steps of one iteration each on contact forces that start from
/// the last step's, with implicit drag. Steps are true to time while ticks are short; on long ones inertia is
/// raised, which slows falling but not what lava carries. Nothing bounces or breaks. docs/blocks.md gives the
/// laws.
class BlockSystem {
public:
    BlockSystem(World& world, Device& device, std::uint64_t seed);

    /// Follows a macro step of the lava, which covered `tiles`.
    void step(double duration, double tick, std::span<const TileIndex> tiles);

    /// Both throw InputError if there would be too many.
    void scatter(const Scatter& scatter);
    void place(std::span<const Body> bodies);

    [[nodiscard]] bool is_moving() const { return awake_ > 0; }

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);
    void time_passes(PassTimes* times) { passes_.time_passes(times); }

    BlockSettings settings;

private:
    void move(BodyPasses::Tally tally, double duration, double tick);
    void exchange(std::span<const Body> added);
    std::uint64_t draw();

    World& world_;
    BodyPasses passes_;
    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
    int awake_ = 0;
    double time_unshed_ = 0;  // s since fronts last shed
};

}  // namespace scoria
