// Holds members against an observation.
#pragma once

#include "hazard/ensemble/member.hpp"
#include "run/observations.hpp"
#include "world/redrawing.hpp"

namespace scoria {

/// How large a flow is, where an observation could see it.
struct FlowSize {
    double area = 0;    // m²
    double reach = 0;   // m from the nearest vent
    double volume = 0;  // m³, on the cells whose thickness was measured
};

struct Misfit {
    FlowSize size;
    /// m. The root mean square, over the cells of both flows, of how far each lies from the other flow beyond
    /// the observation's error.
    double distance = 0;
};

/// Several threads may use it at once.
class Comparison {
public:
    Comparison(const Observation& seen, const Grid& grid, std::span<const Vent> vents);

    [[nodiscard]] const Observation& observation() const { return seen_; }
    [[nodiscard]] const FlowSize& observed_size() const { return size_; }
    [[nodiscard]] const Grid& grid() const { return from_lava_.grid; }

    [[nodiscard]] Misfit misfit_of(std::span<const ReachedCell> cells) const;

    /// The least change that brings a member within the observation's error. `since` and `reach_before` are
    /// of the observation before.
    [[nodiscard]] Redrawing redrawing_of(std::span<const ReachedCell> cells, double since,
                                         double reach_before) const;

private:
    [[nodiscard]] double beyond_error(float cells) const;
    [[nodiscard]] Raster distances_from(std::span<const ReachedCell> cells) const;
    [[nodiscard]] double reach_of(std::uint32_t cell) const;
    void count_in(std::uint32_t cell, double thickness, FlowSize& size) const;

    const Observation& seen_;
    std::span<const Vent> vents_;
    Raster from_lava_;  // in cells
    FlowSize size_;
};

}  // namespace scoria
