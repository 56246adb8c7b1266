#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "compute/buffer.hpp"
#include "compute/gl_context.hpp"

namespace scoria {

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
/// for.
class GlDevice : public std::enable_shared_from_this<GlDevice> {
public:
    /// Throws NoOpenGl.
    GlDevice();
    explicit GlDevice(GlContext::Current current);
    GlDevice(const GlDevice&) = delete;
    GlDevice& operator=(const GlDevice&) = delete;
    ~GlDevice();

    /// The device whose context is current on this thread, or else a new one. Throws NoOpenGl.
    static std::shared_ptr<GlDevice> of_this_thread();

    [[nodiscard]] const std::string& renderer() const { return context_.renderer(); }
    [[nodiscard]] bool is_software() const { return context_.is_software(); }
    [[nodiscard]] std::size_t largest_buffer() const { return largest_buffer_; }
    /// In bytes. A driver that does not say is taken to share the machine's.
    [[nodiscard]] double memory() const;
    static int largest_volume_side();

    std::unique_ptr<Buffer> make_buffer();
    /// One that also has a host address.
    std::unique_ptr<Buffer> make_mapped_buffer();

    using Source = std::function<std::string()>;

    /// The compute or drawing program of that name; sources are asked for only the first time.
    unsigned kernel(const std::string& name, const Source& source);
    unsigned program(const std::string& name, const Source& vertex, const Source& fragment);

    /// Fills uniform block 0 for the dispatches that follow.
    void set_constants(std::span<const std::byte> constants);
    /// The same from a struct, which std140 rounds up to whole vec4s.
    template <class Constants>
    void set_constants_to(const Constants& constants) {
        const struct alignas(16) { Constants values; } block{constants};
        set_constants(std::as_bytes(std::span(&block, 1)));
    }

    /// Runs `groups` work groups, which the kernel numbers with work_group() of compute/prelude.glsl.
    void dispatch(unsigned kernel, std::size_t groups, std::span<const Binding> bindings);

    /// Orders any use of textures after the dispatches that wrote to them as images.
    static void order_images();
    /// Orders a copy to or from a buffer after the dispatches so far.
    void before_transfer();
    /// Waits for those dispatches, so that the CPU may use a mapped buffer.
    void before_host_access();

    /// Waits until the current context has done all its work.
    static void finish();

    /// Throws Failure if the driver has reported an error.
    void throw_if_failed();

    /// How many barriers have been placed between dispatches.
    [[nodiscard]] std::size_t barriers() const { return barriers_; }

private:
    void set_up();
    unsigned link(const std::string& name, const std::map<unsigned, std::string>& stages);
    void order_after_earlier_dispatches(std::span<const Binding> bindings);

    GlContext context_;
    std::size_t largest_buffer_ = 0;
    unsigned constants_ = 0;
    std::map<std::string, unsigned> kernels_;
    std::map<unsigned, int> first_group_locations_;
    std::set<const Buffer*> read_since_barrier_;
    std::set<const Buffer*> written_since_barrier_;
    bool dispatched_since_transfer_ = false;
    bool dispatched_since_host_access_ = false;
    std::size_t barriers_ = 0;
    std::string first_error_;
};

}  // namespace scoria
