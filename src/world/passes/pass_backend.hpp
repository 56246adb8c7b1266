#pragma once

#include <cstring>

#include "compute/device.hpp"
#include "compute/shader_source.hpp"
#include "world/passes/pass_set.hpp"

namespace scoria {

struct World;

/// A pass, with the constants that its kernel takes.
struct Stage {
    static constexpr std::size_t most_bytes = 384;

    template <class Pass, class Constants>
    Stage(Pass which, const Constants& values, int number = 0)
        : pass(static_cast<std::size_t>(which)), substep(number), size((sizeof(values) + 15) / 16 * 16) {
        static_assert(sizeof(values) <= most_bytes && std::is_trivially_copyable_v<Constants>);
        std::memcpy(constants.data(), &values, sizeof(values));
    }

    std::size_t pass;
    int substep;       // of its macro step. A tile takes those that are multiples of its step ratio
    std::size_t size;  // of the constants, which std140 rounds up to whole vec4s
    alignas(16) std::array<std::byte, most_bytes> constants{};
};

/// What the CPU and the GPU each do for a PassRunner.
class PassBackend {
public:
    PassBackend() = default;
    PassBackend(const PassBackend&) = delete;
    PassBackend& operator=(const PassBackend&) = delete;
    virtual ~PassBackend() = default;

    virtual void set_tiles(std::vector<Neighbourhood> tiles) = 0;
    /// Only the CPU is told of them, since a device chooses its own.
    virtual void set_step_ratios(std::span<const StepRatios> /*step_ratios*/) {}
    /// With the result of one stage after another. Only the last may report.
    virtual void run(std::span<const Stage> stages) = 0;
    /// Those of all tiles, from the last stage that gave them.
    virtual std::unique_ptr<Download> reports() = 0;
};

std::unique_ptr<PassBackend> make_cpu_passes(const PassSet& set, std::size_t report_size, const World& world,
                                             const Backend& backend);
/// For the back end's device, or else the CPU.
std::unique_ptr<PassBackend> make_passes(const PassSet& set, std::size_t report_size, const World& world,
                                         const Backend& backend);

/// What a pass's shader binds. `group` may give null for one that no kernel will read.
std::vector<Binding> pass_bindings(const PassSet& set, const std::function<Buffer*(LayerGroup)>& group,
                                   Buffer& tiles, Buffer& reports);

std::string pass_shader(const PassSet& set, const PassInfo& pass, std::string_view declarations = "");

/// The compute shader of each pass, by the name of its kernel.
ShaderSources shaders_of(const PassSet& set);

}  // namespace scoria
