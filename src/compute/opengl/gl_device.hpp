#pragma once

#include <map>
#include <set>

#include "compute/device.hpp"
#include "compute/opengl/gl_buffer.hpp"
#include "compute/opengl/gl_context.hpp"

namespace scoria {

/// A Device on OpenGL 4.5.
class GlDevice final : public Device, public std::enable_shared_from_this<GlDevice> {
public:
    /// Throws NoOpenGl.
    GlDevice();
    explicit GlDevice(GlContext::Current current);
    ~GlDevice() override;

    [[nodiscard]] const std::string& renderer() const override { return context_.renderer(); }
    [[nodiscard]] std::optional<int> number() const override { return context_.number(); }
    [[nodiscard]] bool is_software() const override { return context_.is_software(); }
    [[nodiscard]] std::size_t largest_buffer() const override { return largest_buffer_; }
    [[nodiscard]] double memory() const override;
    std::unique_ptr<Buffer> make_buffer() override;
    std::unique_ptr<Buffer> make_mapped_buffer() override;
    unsigned kernel(const std::string& name, const Source& source) override;
    unsigned program(const std::string& name, const Source& vertex, const Source& fragment) override;
    void set_constants(std::span<const std::byte> constants) override;
    void dispatch_in_parts(unsigned kernel, std::size_t groups, std::size_t groups_in_a_part,
                           std::span<const Binding> bindings) override;
    void dispatch_indirect(unsigned kernel, Buffer& sizes, std::size_t index, std::size_t first_group,
                           std::span<const Binding> bindings) override;
    void before_transfer() override;
    void before_host_access() override;
    void throw_if_failed() override;

    void wait_for_all();
    /// Reads with no dispatch between them count as one, since only the first waits.
    void note_blocking_read();

    /// Mapped buffers for downloads, which are slow to make.
    std::unique_ptr<GlBuffer> lend_staging();
    void return_staging(std::unique_ptr<GlBuffer> buffer) { staging_.push_back(std::move(buffer)); }

    static int largest_volume_side();

    /// Orders any use of textures after the dispatches that wrote to them as images.
    static void order_images();

    /// How many barriers have been placed between dispatches.
    [[nodiscard]] std::size_t barriers() const { return barriers_; }

private:
    void set_up();
    unsigned link(const std::string& name, const std::map<unsigned, std::string>& stages);
    void prepare_dispatch(unsigned kernel, std::span<const Binding> bindings);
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
    bool dispatched_since_indirect_ = false;
    std::size_t barriers_ = 0;
    std::int64_t waited_for_ = 0;  // dispatches
    std::vector<std::unique_ptr<GlBuffer>> staging_;
    std::string first_error_;
};

}  // namespace scoria
