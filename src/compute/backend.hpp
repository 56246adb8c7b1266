// Where a simulation runs. `Backend{}` is the CPU with every core; choose_backend() finds a GPU.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace scoria {

class Buffer;
class Device;
class TileBatch;

/// Wall-clock seconds by the name of a pass, in the order in which they first ran.
using PassTimes = std::vector<std::pair<std::string, double>>;

/// Where kernels run: as compute shaders if there is a device, and otherwise as SIMD on threads.
struct Backend {
    std::shared_ptr<Device> device;
    int threads = 0;  // zero takes every core; results do not depend on it
    // Baselines for timings on the CPU.
    bool one_lane = false;   // the same kernels without SIMD
    bool one_step = false;   // every tile of lava takes every step
    bool all_tiles = false;  // dry ones too
    /// If there is one, lava shares its buffers and dispatches with that of other simulations on this thread.
    /// They may have no other system, and no renderer.
    std::shared_ptr<TileBatch> batch{};

    /// "gpu" or "cpu".
    [[nodiscard]] std::string name() const { return device ? "gpu" : "cpu"; }

    /// The renderer and its number, or the instruction set and thread count.
    [[nodiscard]] std::string description() const;

    [[nodiscard]] std::unique_ptr<Buffer> make_buffer() const;
};

}  // namespace scoria
