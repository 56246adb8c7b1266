#pragma once

#include "render/fire/plume_plan.hpp"
#include "render/fire/volume.hpp"

namespace scoria {

/// One volume of gas on the volcano, which follows its sources. It runs on display time.
class Plume {
public:
    /// It starts as clean air, and a whole lifetime behind. Throws InputError if it is too large.
    Plume(Passes& passes, const World& world, PlumePlan plan, double voxel_count);

    /// Whether this is the plan's plume, and a grid of its shape still serves.
    [[nodiscard]] bool suits(const PlumePlan& plan, double voxel_count) const;
    void follow(const World& world, PlumePlan plan);
    /// Shuts its sources, so that what is left blows away.
    void starve() { plan_.sources.clear(); }
    [[nodiscard]] bool is_starved() const { return plan_.sources.empty(); }
    [[nodiscard]] bool is_spent() const { return starved_ > plan_.lifetime(); }

    /// Runs so many more seconds, up to `time` of its sources' cycles, in at most `most` steps.
    void advance(double elapsed, double time, int most);

    [[nodiscard]] VolumeStyle style(glm::dvec3 origin, float effort) const;
    [[nodiscard]] const FireSolver& solver() const { return solver_; }
    [[nodiscard]] FireSolver& solver() { return solver_; }
    [[nodiscard]] const PlumePlan& plan() const { return plan_; }
    [[nodiscard]] PlumeKind kind() const { return plan_.kind; }
    [[nodiscard]] Volume& volume() { return volume_; }

private:
    void take_ground(const World& world);

    PlumePlan plan_;
    FireSolver solver_;
    Volume volume_;
    double behind_;        // s
    double starved_ = 0;   // s
    glm::dvec3 drift_{0};  // m that the fine eddies have gone
};

}  // namespace scoria
