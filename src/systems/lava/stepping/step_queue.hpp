#pragma once

#include "compute/kernel_run.hpp"
#include "systems/lava/stepping/stepper.hpp"

namespace scoria {

#include "systems/lava/stepping/step_records.glsl"

/// Dispatches the macro steps of one simulation, or of several whose tiles are in the same buffers.
///
/// The device chooses the steps and lists the tiles that take each. OpenGL has no loop on the device, so the
/// host queues an indirect dispatch for every step that it may take, and those that it does not take are
/// empty.
class StepQueue {
public:
    /// `layers` gives a group's buffer, or null for one that no kernel will read.
    StepQueue(Device& device, std::function<Buffer*(LayerGroup)> layers, bool is_shared,
              std::size_t tiles_in_a_part = Device::most_groups_on_an_axis);

    /// The macro step of one simulation.
    struct Entry {
        OrderRecord order;
        LavaConstants constants;
        std::vector<Neighbourhood> tiles;  // with the slots of those buffers
        std::vector<int> given_ratios;
        PassTimes* times = nullptr;
        int skin_parts = 0;  // only in a queue that is not shared
        LavaConstants skin_constants{};

        bool is_waiting = true;
        std::shared_ptr<Download> outcomes{};  // of the whole dispatch; none if that failed
        std::size_t first_figure = 0;          // of its own among those
        std::size_t first_tile_figure = 0;
    };

    /// It waits until half of the simulations that have joined have handed theirs in. So the device works for
    /// one half while the host plans for the other.
    void hand_in(std::shared_ptr<Entry> entry);
    /// Dispatches all that waits.
    void flush();

    void join() { ++simulations_; }
    /// Drops the simulation's last entry, if that still waits.
    void leave(const std::shared_ptr<Entry>& entry);

    static ShaderSources shaders();

private:
    using Entries = std::span<const std::shared_ptr<Entry>>;

    void upload(Entries entries);
    void plan(std::size_t simulations, int most_steps);
    void take_passes(Entries entries, int most_steps);
    void dispatch(LavaPass pass, int substep, std::span<const Binding> bindings);
    void control(const std::string& kernel, std::size_t groups, Buffer* fifth, Buffer* sixth);
    [[nodiscard]] std::size_t parts() const { return groups_for(tile_count_, tiles_in_a_part_); }

    Kernels kernels_;
    std::function<Buffer*(LayerGroup)> layers_;
    bool is_shared_;
    std::size_t tiles_in_a_part_;
    std::size_t simulations_ = 0;
    std::vector<std::shared_ptr<Entry>> waiting_;
    std::size_t tile_count_ = 0;  // in the dispatch
    std::unique_ptr<Buffer> orders_ = kernels_.device.make_buffer();
    std::unique_ptr<Buffer> neighbourhoods_ = kernels_.device.make_buffer();
    std::unique_ptr<Buffer> tiles_ = kernels_.device.make_buffer();
    std::unique_ptr<Buffer> slots_ = kernels_.device.make_buffer();
    std::unique_ptr<Buffer> dispatches_ = kernels_.device.make_buffer();
    std::unique_ptr<Buffer> due_ = kernels_.device.make_buffer();
    std::unique_ptr<Buffer> reports_ = kernels_.device.make_buffer();
    std::unique_ptr<Buffer> outcomes_ = kernels_.device.make_buffer();
};

}  // namespace scoria
