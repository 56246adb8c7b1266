#include "systems/lava/stepping/step_queue.hpp"

#include "world/passes/pass_backend.hpp"
#include "world/passes/tile_batch.hpp"

namespace scoria {
namespace {

constexpr std::size_t slot_state_bytes = 24;  // of SlotState, in step_buffers.glsl
constexpr std::size_t due_tile_bytes = 8;

// An element of a std140 array.
struct alignas(16) PaddedConstants {
    LavaConstants values;
};

std::string name_of(const PassInfo& pass, bool is_shared) {
    return std::string(pass.kernel) + (is_shared ? "_batched" : "");
}

std::string source_of(LavaPass pass, bool is_shared) {
    const std::size_t index = static_cast<std::size_t>(pass);
    const PassInfo& info = lava_pass_table.at(index);
    std::string text = fmt::format("#define SIMULATIONS {}\n", is_shared ? TileBatch::most_in_a_dispatch : 1);
    if (info.ratio != StepRatio::none) text += "#define KEEPS_RATIO\n";
    if ((lava_passes.inner_passes >> index & 1U) != 0) text += "#define UNDER_ROOFS\n";
    if (pass == LavaPass::tilt) text += "#define STARTS\n";
    return pass_shader(lava_passes, info, text);
}

}  // namespace

ShaderSources StepQueue::shaders() {
    ShaderSources sources;
    for (std::size_t i = 0; i < lava_pass_table.size(); ++i) {
        for (const bool is_shared : {false, true}) {
            sources[name_of(lava_pass_table.at(i), is_shared)] = [i, is_shared] {
                return source_of(static_cast<LavaPass>(i), is_shared);
            };
        }
    }
    for (const std::string name : {"lava_plan", "lava_list", "lava_review"}) {
        sources[name] = [name] {
            return assemble_shader(fmt::format("systems/lava/stepping/{}.comp", name),
                                   fmt::format("const int highest_step_ratio = {};\n", highest_step_ratio));
        };
    }
    return sources;
}

StepQueue::StepQueue(Device& device, std::function<Buffer*(LayerGroup)> layers, bool is_shared,
                     std::size_t tiles_in_a_part)
    : kernels_{device, shaders()},
      layers_(std::move(layers)),
      is_shared_(is_shared),
      tiles_in_a_part_(tiles_in_a_part) {}

void StepQueue::hand_in(std::shared_ptr<Entry> entry) {
    waiting_.push_back(std::move(entry));
    if (waiting_.size() >= std::min((simulations_ + 1) / 2, TileBatch::most_in_a_dispatch)) flush();
}

void StepQueue::leave(const std::shared_ptr<Entry>& entry) {
    if (std::erase(waiting_, entry) > 0) entry->is_waiting = false;
    --simulations_;
}

void StepQueue::flush() {
    const std::vector<std::shared_ptr<Entry>> entries = std::exchange(waiting_, {});
    if (entries.empty()) return;
    int most_steps = 0;
    for (const std::shared_ptr<Entry>& entry : entries) {
        entry->is_waiting = false;
        most_steps = std::max(most_steps, entry->order.most_steps);
    }
    kernels_.times = entries.front()->times;
    upload(entries);
    plan(entries.size(), most_steps);
    take_passes(entries, most_steps);

    const std::size_t figures = entries.size() * outcome_size + tile_count_ * tile_outcome_size;
    outcomes_->reserve(figures * sizeof(float));
    control("lava_review", entries.size(), reports_.get(), outcomes_.get());
    const std::shared_ptr<Download> outcomes = outcomes_->download({0, figures});
    for (const std::shared_ptr<Entry>& entry : entries) entry->outcomes = outcomes;
}

void StepQueue::upload(Entries entries) {
    std::vector<OrderRecord> orders;
    std::vector<Neighbourhood> neighbourhoods;
    std::vector<TileRecord> tiles;
    std::size_t last_slot = 0;
    for (const std::shared_ptr<Entry>& entry : entries) {
        entry->order.first_tile = static_cast<int>(tiles.size());
        entry->first_figure = orders.size() * outcome_size;
        entry->first_tile_figure = entries.size() * outcome_size + tiles.size() * tile_outcome_size;
        for (const int given : entry->given_ratios) tiles.push_back({static_cast<int>(orders.size()), given});
        orders.push_back(entry->order);
        neighbourhoods.insert(neighbourhoods.end(), entry->tiles.begin(), entry->tiles.end());
        last_slot = std::max<std::size_t>(last_slot, entry->order.wall_slot);
    }
    for (const Neighbourhood& slots : neighbourhoods) last_slot = std::max<std::size_t>(last_slot, slots[4]);
    tile_count_ = tiles.size();
    orders_->assign<OrderRecord>(orders);
    neighbourhoods_->assign<Neighbourhood>(neighbourhoods);
    tiles_->assign<TileRecord>(tiles);
    slots_->reserve((last_slot + 1) * slot_state_bytes);
    reports_->reserve(tile_count_ * sizeof(TileReport));
}

void StepQueue::plan(std::size_t simulations, int most_steps) {
    const std::size_t lists = 2 * static_cast<std::size_t>(most_steps);
    dispatches_->assign<IndirectDispatch>(std::vector<IndirectDispatch>(lists * parts()));
    due_->reserve(lists * tile_count_ * due_tile_bytes);
    control("lava_plan", simulations, nullptr, nullptr);
    control("lava_list", groups_for(tile_count_, tiles_in_a_group), dispatches_.get(), due_.get());
}

void StepQueue::control(const std::string& kernel, std::size_t groups, Buffer* fifth, Buffer* sixth) {
    std::vector<std::pair<Buffer*, Access>> buffers = {{orders_.get(), Access::read},
                                                       {neighbourhoods_.get(), Access::read},
                                                       {tiles_.get(), Access::read},
                                                       {slots_.get(), Access::write}};
    if (fifth != nullptr) buffers.insert(buffers.end(), {{fifth, Access::write}, {sixth, Access::write}});
    const std::array<int, 3> lists = {static_cast<int>(tile_count_), static_cast<int>(tiles_in_a_part_),
                                      static_cast<int>(parts())};
    kernels_.run(kernel, groups, lists, buffers);
}

void StepQueue::take_passes(Entries entries, int most_steps) {
    std::vector<Binding> bindings = pass_bindings(lava_passes, layers_, *neighbourhoods_, *reports_);
    bindings.push_back({static_cast<int>(bindings.size()), due_.get(), Access::read});
    std::vector<PaddedConstants> constants;
    bool has_roofs = false;
    for (const std::shared_ptr<Entry>& entry : entries) {
        constants.push_back({entry->constants});
        has_roofs = has_roofs || entry->constants.has_roofs > 0;
    }
    kernels_.device.set_constants(std::as_bytes(std::span(constants)));
    for_each_pass(most_steps, has_roofs,
                  [&](LavaPass pass, int substep) { dispatch(pass, substep, bindings); });

    const Entry& only = *entries.front();
    if (only.skin_parts > 0) kernels_.device.set_constants_to(only.skin_constants);
    for (int part = 0; part < only.skin_parts; ++part) {
        dispatch(LavaPass::skin_x, 0, bindings);
        dispatch(LavaPass::skin_y, 0, bindings);
    }
}

// Every tile takes the first substep.
void StepQueue::dispatch(LavaPass pass, int substep, std::span<const Binding> bindings) {
    const PassInfo& info = lava_pass_table.at(static_cast<std::size_t>(pass));
    const PassTimer timer(kernels_.times, info.kernel, Device::finish);
    const std::string name = name_of(info, is_shared_);
    const unsigned kernel = kernels_.device.kernel(name, kernels_.sources.at(name));
    const std::size_t list = 2 * static_cast<std::size_t>(substep) + (info.ratio == StepRatio::cells ? 1 : 0);
    for (std::size_t part = 0; part < parts(); ++part) {
        kernels_.device.dispatch_indirect(kernel, *dispatches_, list * parts() + part,
                                          list * tile_count_ + part * tiles_in_a_part_, bindings);
    }
}

}  // namespace scoria
