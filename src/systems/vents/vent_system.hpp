#pragma once

#include "compute/kernel_run.hpp"
#include "world/snapshot.hpp"

namespace scoria {

/// The conduits of the vents that have a drive.
///
/// Each is a row of slots, or one pipe, under a common pressure that delivers the vent's rate. Flow is
/// laminar and vertical, with one width and one mean temperature for a segment's whole depth. Walls grow by
/// conduction and melt back by the heat that the flow brings. It fails for turbulent conduits, and magma
/// never moves along the fissure. docs/fountains.md gives the laws.
class VentSystem {
public:
    VentSystem(World& world, Device& device, std::uint64_t seed);

    /// Makes the conduits of vents that have opened, and shares out their discharge from now on.
    void open();
    /// Books the clasts that erupt between two times, which then wait in their conduits.
    void erupt(double from, double to);
    /// Passes heat between magma and walls over that time.
    void exchange_heat(double from, double to);
    /// The longest time for which the shares hold.
    [[nodiscard]] double longest_coupling_step() const;

    void save(Snapshot& snapshot) const;
    /// A conduit whose vent has gone or moved is dropped.
    void restore(const Snapshot& snapshot);

    void time_passes(PassTimes* times) { kernels_.times = times; }
    static ShaderSources shaders();

private:
    [[nodiscard]] std::vector<Segment> first_segments(std::size_t vent) const;
    void make_conduit(std::size_t vent);
    [[nodiscard]] std::vector<std::size_t> open_vents(double time) const;
    [[nodiscard]] std::vector<std::size_t> exchanging_vents(double time) const;
    void run(std::span<const std::size_t> vents, double time, double step, int steps);

    World& world_;
    Kernels kernels_;
    std::uint64_t seed_;
    std::unique_ptr<Buffer> segments_;
    std::unique_ptr<Buffer> feeds_;
};

}  // namespace scoria
