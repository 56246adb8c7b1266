#pragma once

#include "compute/device.hpp"
#include "compute/pass_timer.hpp"
#include "world/passes/pass_backend.hpp"

namespace scoria {

/// Runs a system's kernels over some tiles of a world, as SIMD on threads or as compute shaders. A tile's
/// report has `report_size` figures.
template <std::size_t report_size>
class PassRunner {
public:
    using Report = std::array<float, report_size>;

    PassRunner(const PassSet& set, const World& world, const Backend& backend)
        : set_(set),
          backend_(make_passes(set, report_size, world, backend)),
          finish_(backend.device ? Device::finish : nullptr) {}

    /// They take every substep, until they are given step ratios.
    void set_tiles(std::vector<Neighbourhood> tiles) {
        has_tiles_ = !tiles.empty();
        backend_->set_tiles(std::move(tiles));
    }
    /// One for each tile, on the CPU.
    void set_step_ratios(std::span<const StepRatios> step_ratios) { backend_->set_step_ratios(step_ratios); }

    /// Gives one report for each tile, if the pass makes them. They hold until the next pass.
    std::span<const Report> run(const Stage& stage) {
        if (!has_tiles_) return {};
        const PassInfo& pass = set_.passes[stage.pass];
        const PassTimer timer(times, pass.kernel, finish_);
        backend_->run({&stage, 1});
        reports_ = pass.reports ? backend_->reports()->template records<Report>() : std::vector<Report>();
        return reports_;
    }

    /// Runs stages in turn, of which the last reports. There must be tiles, in order and on the land's
    /// pool.
    std::vector<Report> run_all(std::span<const Stage> stages) {
        if (times == nullptr) {
            backend_->run(stages);
        } else {
            for (const Stage& stage : stages) run(stage);
        }
        return backend_->reports()->template records<Report>();
    }

    /// While set, each pass is waited for and timed.
    PassTimes* times = nullptr;

private:
    const PassSet& set_;
    std::unique_ptr<PassBackend> backend_;
    void (*finish_)();
    bool has_tiles_ = false;
    std::vector<Report> reports_;
};

}  // namespace scoria
