#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "compute/buffer.hpp"
#include "core/error.hpp"

namespace scoria {

/// This machine, or this build, offers no OpenGL 4.5. The message says what is missing.
class NoOpenGl : public Failure {
public:
    using Failure::Failure;
};

/// To fetch is to read through a usamplerBuffer of four words to a texel, whose binding is the index. A
/// software driver gathers several times faster that way.
enum class Access { read, write, fetch };

/// A storage buffer as one dispatch uses it. Writing includes reading.
struct Binding {
    int index;
    Buffer* buffer;
    Access access;
};

/// The work groups of an indirect dispatch, as a buffer holds them.
struct IndirectDispatch {
    std::uint32_t groups = 0;
    std::uint32_t rows = 1;
    std::uint32_t layers = 1;
};

/// What has passed between the host and a device. The counts are the same on any driver.
struct Traffic {
    std::int64_t dispatches = 0;
    std::int64_t gathers = 0;         // the dispatches among those that only serve a download
    std::int64_t blocking_reads = 0;  // waits with no other work queued, so that the device ran dry
    std::int64_t bytes_read = 0;
};

/// Compiles shaders, dispatches the compute ones, and places the memory barriers that their bindings call
/// for. compute/opengl implements it and defines the static functions. A build of the core alone takes
/// those from compute/no_opengl.
class Device {
public:
    static constexpr std::size_t most_groups_on_an_axis = 65535;  // what every driver must allow

    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    virtual ~Device() = default;

    /// The device whose context is current on this thread, or else a new one. Throws NoOpenGl.
    static std::shared_ptr<Device> of_this_thread();

    /// Which GPU new devices are on. They are numbered from 0, and a software renderer comes last. One that
    /// is not there makes of_this_thread() throw InputError. Without this call it is the first GPU, or under
    /// MPI the one for the process's rank on its machine.
    static void choose(int number);
    /// Makes new devices report each error with its cause, which slows a GPU.
    static void check_every_call();

    /// Waits until this thread's device has done all its work.
    static void finish();

    [[nodiscard]] virtual const std::string& renderer() const = 0;
    /// As choose() takes it; none for a window's, which the desktop chooses.
    [[nodiscard]] virtual std::optional<int> number() const = 0;
    [[nodiscard]] virtual bool is_software() const = 0;
    [[nodiscard]] virtual std::size_t largest_buffer() const = 0;
    /// In bytes. A driver that does not say is taken to share the machine's.
    [[nodiscard]] virtual double memory() const = 0;

    virtual std::unique_ptr<Buffer> make_buffer() = 0;
    /// One that also has a host address.
    virtual std::unique_ptr<Buffer> make_mapped_buffer() = 0;

    using Source = std::function<std::string()>;

    /// The compute or drawing program of that name; sources are asked for only the first time.
    virtual unsigned kernel(const std::string& name, const Source& source) = 0;
    virtual unsigned program(const std::string& name, const Source& vertex, const Source& fragment) = 0;

    /// Fills uniform block 0 for the dispatches that follow.
    virtual void set_constants(std::span<const std::byte> constants) = 0;
    /// The same from a struct, which std140 rounds up to whole vec4s.
    template <class Constants>
    void set_constants_to(const Constants& constants) {
        const struct alignas(16) { Constants values; } block{constants};
        set_constants(std::as_bytes(std::span(&block, 1)));
    }

    /// Runs `groups` work groups, which the kernel numbers with work_group() of compute/prelude.glsl.
    void dispatch(unsigned kernel, std::size_t groups, std::span<const Binding> bindings) {
        dispatch_in_parts(kernel, groups, most_groups_on_an_axis, bindings);
    }
    /// The same for work that could last long enough for a driver to think that the GPU has hung.
    virtual void dispatch_in_parts(unsigned kernel, std::size_t groups, std::size_t groups_in_a_part,
                                   std::span<const Binding> bindings) = 0;

    /// Runs as many work groups as the `index`th IndirectDispatch in `sizes` says, and numbers them from
    /// `first_group`. Another indirect dispatch must not have written it.
    virtual void dispatch_indirect(unsigned kernel, Buffer& sizes, std::size_t index, std::size_t first_group,
                                   std::span<const Binding> bindings) = 0;

    /// Orders a copy to or from a buffer after the dispatches so far.
    virtual void before_transfer() = 0;
    /// Waits for those dispatches, so that the CPU may use a mapped buffer.
    virtual void before_host_access() = 0;

    /// Throws Failure if the driver has reported an error, or has been reset.
    virtual void throw_if_failed() = 0;

    Traffic& traffic() { return traffic_; }

private:
    Traffic traffic_;
};

}  // namespace scoria
