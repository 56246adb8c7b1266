#pragma once

#include <functional>
#include <memory>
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

/// Compiles shaders, dispatches the compute ones, and places the memory barriers that their bindings call
/// for. compute/opengl implements it and defines the two static functions. A build of the core alone takes
/// those from compute/no_opengl.
class Device {
public:
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    virtual ~Device() = default;

    /// The device whose context is current on this thread, or else a new one. Throws NoOpenGl.
    static std::shared_ptr<Device> of_this_thread();

    /// Waits until this thread's device has done all its work.
    static void finish();

    [[nodiscard]] virtual const std::string& renderer() const = 0;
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
    virtual void dispatch(unsigned kernel, std::size_t groups, std::span<const Binding> bindings) = 0;

    /// Orders a copy to or from a buffer after the dispatches so far.
    virtual void before_transfer() = 0;
    /// Waits for those dispatches, so that the CPU may use a mapped buffer.
    virtual void before_host_access() = 0;

    /// Throws Failure if the driver has reported an error.
    virtual void throw_if_failed() = 0;
};

}  // namespace scoria
