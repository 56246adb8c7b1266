#pragma once

#include "compute/kernel_run.hpp"
#include "world/device_map.hpp"

namespace scoria {

namespace shader {
#include "systems/blocks/block_constants.glsl"
}  // namespace shader

using shader::Touch;

/// Runs the block kernels on a world's bodies, and keeps their contacts.
class BodyPasses {
public:
    BodyPasses(World& world, Device& device);

    /// Replaces all bodies. Those beyond the touches given have none yet.
    void assign(std::span<const Body> bodies, std::vector<Touch> touches);
    [[nodiscard]] std::vector<Touch> touches() const;

    /// The longest step that needs no raised inertia for a body of the median size.
    [[nodiscard]] double true_step() const { return true_step_; }

    struct Tally {
        int awake = 0;
        int finished = 0;  // that wait to be removed
        double pace = 0;   // the most radii a second at which lava passes an awake one
    };
    /// Decides which are awake. `elapsed` is the macro step's length the first time in it, and then zero.
    Tally review(double elapsed);
    /// Moves those that are, and lets them look about first if `sensing`.
    void step(int awake, double duration, double friction, bool sensing);
    /// Writes what they have done to the lava over a macro step of this length into these tiles.
    void press(std::span<const TileIndex> tiles, double elapsed);

    void time_passes(PassTimes* times) { kernels_.times = times; }
    static ShaderSources shaders();

    double last_step = 0;  // s

private:
    using Buffers = std::vector<std::pair<Buffer*, Access>>;

    void run(const std::string& name, std::size_t invocations, const Buffers& own = {});
    void zero(int first, int count);

    World& world_;
    DeviceMap map_;
    Kernels kernels_;
    shader::BlockConstants constants_{};
    double true_step_ = 1;
    std::unique_ptr<Buffer> numbers_;
    std::unique_ptr<Buffer> motions_;
    std::unique_ptr<Buffer> touches_;
    std::unique_ptr<Buffer> listed_;
    std::unique_ptr<Buffer> sums_;
};

}  // namespace scoria
