// Shares the SIMD kernels' tiles among threads.

#include <bit>

#include "compute/threads.hpp"
#include "systems/lava/lava_laws.hpp"
#include "systems/lava/simd_passes.hpp"
#include "world/sweep.hpp"

namespace scoria {
namespace {

constexpr std::size_t tiles_worth_a_thread = 12;
constexpr std::size_t tiles_worth_a_sweep = 192;  // that take every step; fewer stay in cache anyway
constexpr int sweep_block_side = 6;               // tiles, each of which uses some 37 kB in a step

class SimdLavaPasses final : public LavaPasses {
public:
    SimdLavaPasses(TilePool& pool, const Backend& backend)
        : pool_(pool), threads_(backend.threads), one_lane_(backend.one_lane) {}

    void set_active_tiles(std::vector<Neighbourhood> tiles) override {
        tiles_ = std::move(tiles);
        reports_.resize(tiles_.size());
        set_step_ratios(std::vector<StepRatios>(tiles_.size()));
    }

    void set_step_ratios(std::span<const StepRatios> step_ratios) override {
        step_ratios_.assign(step_ratios.begin(), step_ratios.end());
        for (ByStepRatio& lists : by_pace_) {
            for (std::vector<Neighbourhood>& list : lists) list.clear();
        }
        const auto add = [&](Pace pace, unsigned step_ratio, const Neighbourhood& tile) {
            by_pace_.at(static_cast<std::size_t>(pace)).at(std::countr_zero(step_ratio)).push_back(tile);
        };
        for (std::size_t i = 0; i < tiles_.size(); ++i) {
            add(Pace::faces, step_ratios[i].faces, tiles_[i]);
            add(Pace::cells, step_ratios[i].cells, tiles_[i]);
            add(Pace::macro_step, 1, tiles_[i]);
        }
    }

    void set_constants(const LavaConstants& constants) override { constants_ = constants; }

    // A thread takes the same share of each step ratio's tiles in every pass, so they stay in its cache.
    void run(LavaPass pass) override {
        const GroupAddresses groups = pool_.host_addresses();  // on the thread that has the OpenGL context
        const ByStepRatio& lists = by_pace_.at(static_cast<std::size_t>(pace_of(pass)));
        std::size_t levels = 0;
        std::size_t due = 0;
        while (levels < lists.size() && scalar::is_due(constants_, 1 << levels))
            due += lists[levels++].size();
        if (due == 0) return;
        threads_.for_ranges(due, tiles_worth_a_thread, [&](std::size_t first, std::size_t last) {
            for (std::size_t level = 0; level < levels; ++level) {
                const std::span<const Neighbourhood> list = lists[level];
                const LavaConstants constants = scalar::paced(constants_, 1 << level);
                run_simd_lava_pass({&constants, groups,
                                    list.first(list.size() * last / due).subspan(list.size() * first / due)},
                                   one_lane_, pass);
            }
        });
    }

    std::span<const TileReport> cool() override {
        const GroupAddresses groups = pool_.host_addresses();
        threads_.for_ranges(tiles_.size(), tiles_worth_a_thread,
                            [&](std::size_t first, std::size_t last) { cool_tiles(groups, first, last); });
        return reports_;
    }

    std::span<const TileReport> sweep_and_cool(std::span<const LavaStage> stages) override {
        // The bands that can run at once grow only as the root of the area.
        const std::size_t threads = threads_.count();
        const std::size_t busy = by_pace_[static_cast<std::size_t>(Pace::faces)].front().size();
        if (busy < tiles_worth_a_sweep * threads * threads) return {};
        const GroupAddresses groups = pool_.host_addresses();
        std::vector<TileIndex> places;
        for (const Neighbourhood& slots : tiles_) places.push_back(pool_.tiles()[slots[4] - 1]);
        sweep_in_blocks(places, stages.size() + 1, sweep_block_side, threads_,
                        [&](std::size_t pass, std::size_t first, std::size_t last) {
                            if (pass < stages.size()) {
                                run_tiles(stages[pass], groups, first, last);
                            } else {
                                cool_tiles(groups, first, last);
                            }
                        });
        return reports_;
    }

private:
    using ByStepRatio = std::array<std::vector<Neighbourhood>, std::bit_width(unsigned{highest_step_ratio})>;

    [[nodiscard]] int step_ratio_of(std::size_t tile, Pace pace) const {
        if (pace == Pace::macro_step) return 1;
        return pace == Pace::faces ? step_ratios_[tile].faces : step_ratios_[tile].cells;
    }

    // The tiles from `first` on that have its step ratio, up to `last`.
    [[nodiscard]] std::span<const Neighbourhood> in_step_with(std::size_t first, std::size_t last,
                                                              Pace pace) const {
        std::size_t end = first;
        while (end < last && step_ratio_of(end, pace) == step_ratio_of(first, pace)) ++end;
        return std::span(tiles_).subspan(first, end - first);
    }

    void run_tiles(const LavaStage& stage, const GroupAddresses& groups, std::size_t first,
                   std::size_t last) const {
        const Pace pace = pace_of(stage.pass);
        while (first < last) {
            const std::span<const Neighbourhood> alike = in_step_with(first, last, pace);
            if (const int step_ratio = step_ratio_of(first, pace);
                scalar::is_due(stage.constants, step_ratio)) {
                const LavaConstants constants = scalar::paced(stage.constants, step_ratio);
                run_simd_lava_pass({&constants, groups, alike}, one_lane_, stage.pass);
            }
            first += alike.size();
        }
    }

    void cool_tiles(const GroupAddresses& groups, std::size_t first, std::size_t last) {
        while (first < last) {
            const std::span<const Neighbourhood> alike = in_step_with(first, last, Pace::faces);
            const LavaConstants constants = scalar::paced(constants_, step_ratios_[first].faces);
            run_simd_lava_cool({&constants, groups, alike}, one_lane_, &reports_[first]);
            first += alike.size();
        }
    }

    TilePool& pool_;
    Threads threads_;
    bool one_lane_;
    LavaConstants constants_{};
    std::vector<Neighbourhood> tiles_;
    std::vector<StepRatios> step_ratios_;
    std::array<ByStepRatio, 3> by_pace_;
    std::vector<TileReport> reports_;
};

}  // namespace

std::unique_ptr<LavaPasses> make_simd_lava_passes(TilePool& pool, const Backend& backend) {
    return std::make_unique<SimdLavaPasses>(pool, backend);
}

}  // namespace scoria
