// Runs passes as compute shaders, with one work group to a tile.

#include "world/passes/pass_backend.hpp"
#include "world/world.hpp"

namespace scoria {
namespace {

class GpuPasses final : public PassBackend {
public:
    GpuPasses(const PassSet& set, std::size_t report_size, const World& world, Device& device)
        : set_(set),
          report_size_(report_size),
          world_(world),
          device_(device),
          tiles_(device.make_buffer()),
          reports_(device.make_buffer()) {}

    void set_tiles(std::vector<Neighbourhood> tiles) override {
        count_ = tiles.size();
        tiles_->assign<Neighbourhood>(tiles);
        reports_->reserve(count_ * report_size_ * sizeof(float));
    }

    void run(std::span<const Stage> stages) override {
        const auto buffer_of = [this](LayerGroup group) {
            const TilePool* const pool = world_.pool_with(group);
            return pool != nullptr ? &pool->buffer(group) : nullptr;
        };
        const std::vector<Binding> bindings = pass_bindings(set_, buffer_of, *tiles_, *reports_);
        for (const Stage& stage : stages) dispatch(stage, bindings);
    }

    std::unique_ptr<Download> reports() override { return reports_->download({0, count_ * report_size_}); }

private:
    void dispatch(const Stage& stage, std::span<const Binding> bindings) {
        const PassInfo& pass = set_.passes[stage.pass];
        device_.set_constants(std::span(stage.constants).first(stage.size));
        device_.dispatch(device_.kernel(pass.kernel, [&] { return pass_shader(set_, pass); }), count_,
                         bindings);
    }

    const PassSet& set_;
    std::size_t report_size_;
    const World& world_;
    Device& device_;
    std::size_t count_ = 0;
    std::unique_ptr<Buffer> tiles_;
    std::unique_ptr<Buffer> reports_;
};

}  // namespace

// Each pass reads what the one before it wrote, so finer declarations would save no barrier.
std::vector<Binding> pass_bindings(const PassSet& set, const std::function<Buffer*(LayerGroup)>& group,
                                   Buffer& tiles, Buffer& reports) {
    std::vector<Binding> bindings;
    const auto bind = [&bindings](Buffer* buffer, Access access) {
        // A block that a kernel names must have a buffer, even if it is never read.
        bindings.push_back({static_cast<int>(bindings.size()),
                            buffer != nullptr ? buffer : bindings.front().buffer, access});
    };
    for (const LayerGroup which : set.groups) bind(group(which), Access::write);
    bind(&tiles, Access::read);
    bind(&reports, Access::write);
    return bindings;
}

std::string pass_shader(const PassSet& set, const PassInfo& pass, std::string_view declarations) {
    return assemble_shader(
        set.shader, fmt::format("{}#define KERNEL {}\n{}{}", layer_declarations(set.groups), pass.kernel,
                                pass.reports ? "#define REPORTS\n" : "", declarations));
}

ShaderSources shaders_of(const PassSet& set) {
    ShaderSources sources;
    for (const PassInfo& pass : set.passes)
        sources[pass.kernel] = [&set, &pass] { return pass_shader(set, pass); };
    return sources;
}

std::unique_ptr<PassBackend> make_passes(const PassSet& set, std::size_t report_size, const World& world,
                                         const Backend& backend) {
    if (backend.device) return std::make_unique<GpuPasses>(set, report_size, world, *backend.device);
    return make_cpu_passes(set, report_size, world, backend);
}

}  // namespace scoria
