// Takes macro steps as compute shaders, which choose their own steps.

#include "core/units.hpp"
#include "systems/lava/stepping/step_queue.hpp"
#include "systems/lava/stepping/step_ratios.hpp"
#include "world/passes/batch_seat.hpp"

namespace scoria {
namespace {

// A macro step that was planned on an old outcome has room for one more step in so many. If the device needs
// still more, lava is slowed until the plan has caught up.
constexpr int steps_for_a_spare = 8;

StepOutcome outcome_of(const StepQueue::Entry& entry, std::span<const TileIndex> tiles) {
    if (!entry.outcomes) throw Failure("a dispatch that it shared with other members failed");
    const std::span<const float> figures = entry.outcomes->values();
    const std::span<const float> own = figures.subspan(entry.first_figure, outcome_size);
    StepOutcome outcome{.pace = {own[outcome_wave], own[outcome_step], own[outcome_span]},
                        .steps = static_cast<std::int64_t>(own[outcome_steps]),
                        .tile_steps = static_cast<std::int64_t>(own[outcome_tile_steps])};
    std::ranges::copy(own.subspan(outcome_totals), outcome.all.begin());
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const std::span<const float> tile = figures.subspan(entry.first_tile_figure + i * tile_outcome_size);
        if (tile[0] == 0) continue;
        WetTile& wet = outcome.wet.emplace_back(WetTile{tiles[i], tile[0], static_cast<int>(tile[1])});
        for (int side = 0; side < 4; ++side)
            wet.reaches.at(side) =
                static_cast<float>((static_cast<int>(tile[2]) >> reach_bits * side) % (1 << reach_bits));
    }
    return outcome;
}

std::shared_ptr<StepQueue> queue_for(const World& world, const Backend& backend) {
    if (!backend.batch) {
        const auto layers = [&world](LayerGroup group) {
            return world.pool.holds(group) ? &world.pool.buffer(group) : nullptr;
        };
        return std::make_shared<StepQueue>(*backend.device, layers, false);
    }
    TileBatch& batch = *backend.batch;
    if (!batch.queue.has_value()) {
        batch.queue = std::make_shared<StepQueue>(
            *backend.device, [&batch](LayerGroup group) { return batch.held(group); }, true);
    }
    return std::any_cast<std::shared_ptr<StepQueue>>(batch.queue);
}

class DeviceStepper final : public LavaStepper {
public:
    DeviceStepper(const World& world, const Backend& backend)
        : world_(world), seat_(world.pool.seat()), queue_(queue_for(world, backend)) {
        queue_->join();
        if (seat_ != nullptr) seat_->before_access = [this] { dispatch_last(); };
    }
    DeviceStepper(const DeviceStepper&) = delete;
    DeviceStepper& operator=(const DeviceStepper&) = delete;

    ~DeviceStepper() override {
        if (seat_ != nullptr) seat_->before_access = nullptr;
        queue_->leave(entry_);
    }

    void set_tiles(std::vector<Neighbourhood> tiles) override {
        tiles_ = std::move(tiles);
        for (Neighbourhood& slots : tiles_) {
            for (std::int32_t& slot : slots) slot = in_buffers(slot);
        }
    }

    std::shared_ptr<StartedStep> start(const StepOrder& order) override {
        dispatch_last();
        entry_ = std::make_shared<StepQueue::Entry>(entry_for(order));
        queue_->hand_in(entry_);
        last_ = std::make_shared<StartedStep>(
            world_.lava_tiles, [queue = queue_.get(), entry = entry_, tiles = world_.lava_tiles] {
                if (entry->is_waiting) queue->flush();
                return outcome_of(*entry, tiles);
            });
        return last_;
    }

private:
    [[nodiscard]] std::int32_t in_buffers(std::int32_t slot) const {
        return seat_ != nullptr ? seat_->in_batch(slot) : slot;
    }

    void dispatch_last() const {
        if (entry_ && entry_->is_waiting) queue_->flush();
    }

    [[nodiscard]] StepQueue::Entry entry_for(const StepOrder& order) const {
        const MacroStep& macro_step = order.macro_step;
        const step_limits::StepRules& rules = order.control.rules();
        const int spare = order.unlearnt ? (macro_step.steps - 1) / steps_for_a_spare + 1 : 0;
        StepQueue::Entry entry{
            {0, static_cast<int>(tiles_.size()), in_buffers(TilePool::wall_slot), macro_step.steps + spare,
             order.constants.macro_step, single(macro_step.longest_step), single(rules.cell_size),
             single(rules.scale), single(rules.delay_share), 0, 0, 0},
            order.constants,
            tiles_,
            {},
            times,
            world_.pool.holds(LayerGroup::skin) ? order.skin_parts() : 0,
            order.skin_constants()};
        entry.constants.time = single(macro_step.end);
        if (!order.unlearnt) {
            give(order.control.pace(), order.control.wet(), order, entry);
        } else if (order.unlearnt != last_) {  // it came from a state
            give(order.unlearnt->outcome().pace, order.unlearnt->outcome().wet, order, entry);
        } else {
            entry.given_ratios = ratios_unknown_to_device(order.control.hurried());
        }
        return entry;
    }

    void give(const step_limits::Pace& pace, std::span<const WetTile> wet, const StepOrder& order,
              StepQueue::Entry& entry) const {
        entry.order.given_wave = single(pace.wave);
        entry.order.given_step = single(pace.step);
        entry.order.given_span = single(pace.span);
        entry.given_ratios = allowed_step_ratios(world_.lava_tiles, wet, order.control.hurried());
    }

    // It has found those of the last macro step's tiles. The others are dry.
    [[nodiscard]] std::vector<int> ratios_unknown_to_device(std::span<const TileIndex> hurried) const {
        std::vector<WetTile> known;
        known.reserve(last_->tiles.size());
        for (const TileIndex tile : last_->tiles) known.push_back({tile, 0, 0});
        return allowed_step_ratios(world_.lava_tiles, known, hurried);
    }

    const World& world_;
    BatchSeat* seat_;
    std::shared_ptr<StepQueue> queue_;
    std::vector<Neighbourhood> tiles_;
    std::shared_ptr<StepQueue::Entry> entry_;  // and the next, of the last macro step
    std::shared_ptr<StartedStep> last_;
};

}  // namespace

std::unique_ptr<LavaStepper> make_device_stepper(const World& world, const Backend& backend) {
    return std::make_unique<DeviceStepper>(world, backend);
}

}  // namespace scoria
