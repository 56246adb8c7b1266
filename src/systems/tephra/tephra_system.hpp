#pragma once

#include "systems/tephra/blast.hpp"
#include "systems/tephra/parcel_passes.hpp"
#include "world/snapshot.hpp"

namespace scoria {

/// Clasts from their vent or crater to where they come to rest.
///
/// A parcel of like clasts follows one sphere under gravity and quadratic drag, by the midpoint rule, and
/// cools through a growing rind. It is moved on by a whole coupling step in one dispatch, so a long coupling
/// step flies it to the ground and a short one leaves it in the air. Clasts neither meet nor break, the jet
/// is prescribed, and there is no ash. docs/fountains.md gives the laws.
class TephraSystem {
public:
    TephraSystem(World& world, Device& device, std::uint64_t seed);

    TephraSettings settings;

    /// Throws the clasts that wait in the conduits as they erupted between two times, and moves all parcels
    /// to the second. Gives the tiles whose fall layers it has filled, or whose ground it has dug.
    std::vector<TileIndex> step(double from, double to);
    /// Gives the tiles that it has dug.
    std::vector<TileIndex> explode(const Blast& blast);
    /// Adds parcels that no vent has erupted.
    void place(std::span<const Parcel> parcels);
    /// The longest time over which the ground that clasts meet may be taken as unchanged.
    [[nodiscard]] double longest_coupling_step(double tick_end) const;

    void save(Snapshot& snapshot) const;
    void restore(const Snapshot& snapshot);

    void time_passes(PassTimes* times) { passes_.time_passes(times); }

private:
    void launch(std::size_t vent, double from, double to, std::size_t room);
    void dig(Point centre, double radius, std::vector<TileIndex>& tiles);
    void reseed();

    World& world_;
    ParcelPasses passes_;
    std::uint64_t seed_;
    std::uint64_t draws_ = 0;  // how many kernels have been seeded
};

}  // namespace scoria
