#include <fmt/format.h>

#include "compute/device.hpp"
#include "compute/shader_source.hpp"
#include "systems/lava/lava_passes.hpp"

namespace scoria {
namespace {

constexpr int lava_group_count = lava_groups.size();
constexpr int step_ratios_binding = lava_group_count + 2;
constexpr std::size_t cool_shader = 9;  // in lava_shader_names, after those of LavaPass

// What each shader does to each group of layers: ground, lava, lava_work, skin, shore.
constexpr std::array<std::array<Access, lava_groups.size()>, lava_shader_names.size()> shader_access = {{
    {Access::read, Access::read, Access::write, Access::read, Access::read},
    {Access::read, Access::read, Access::write, Access::read, Access::read},
    {Access::read, Access::write, Access::write, Access::read, Access::read},
    {Access::read, Access::write, Access::write, Access::read, Access::read},
    {Access::read, Access::read, Access::write, Access::read, Access::read},
    {Access::read, Access::read, Access::read, Access::write, Access::read},
    {Access::read, Access::read, Access::write, Access::read, Access::read},
    {Access::read, Access::write, Access::write, Access::read, Access::read},
    {Access::write, Access::write, Access::write, Access::read, Access::read},
    {Access::write, Access::write, Access::write, Access::read, Access::write},
}};

class GlLavaPasses final : public LavaPasses {
public:
    GlLavaPasses(TilePool& pool, Device& device)
        : pool_(pool),
          device_(device),
          tiles_(device.make_buffer()),
          step_ratios_(device.make_buffer()),
          report_buffer_(device.make_buffer()) {}

    void set_active_tiles(std::vector<Neighbourhood> tiles) override {
        reports_.resize(tiles.size());
        report_buffer_->reserve(tiles.size() * sizeof(TileReport));
        tiles_->assign<Neighbourhood>(tiles);
        set_step_ratios(std::vector<StepRatios>(tiles.size()));
    }

    void set_step_ratios(std::span<const StepRatios> step_ratios) override {
        step_ratios_->assign(step_ratios);
    }

    void set_constants(const LavaConstants& constants) override { device_.set_constants_to(constants); }

    void run(LavaPass pass) override { dispatch(static_cast<std::size_t>(pass)); }

    std::span<const TileReport> cool() override {
        dispatch(cool_shader);
        report_buffer_->read<TileReport>(0, reports_);
        return reports_;
    }

private:
    void dispatch(std::size_t shader) {
        std::vector<Binding> bindings = {{lava_group_count, tiles_.get(), Access::read},
                                         {step_ratios_binding, step_ratios_.get(), Access::read}};
        for (int group = 0; group < lava_group_count; ++group) {
            // A block that a kernel names must have a buffer, even if it is never read.
            const LayerGroup held =
                pool_.holds(lava_groups.at(group)) ? lava_groups.at(group) : lava_groups[0];
            bindings.push_back({group, &pool_.buffer(held), shader_access.at(shader).at(group)});
        }
        if (shader == cool_shader)
            bindings.push_back({lava_group_count + 1, report_buffer_.get(), Access::write});
        const std::string name = lava_shader_names.at(shader);
        device_.dispatch(device_.kernel(name, [&name] { return lava_shader_source(name); }), reports_.size(),
                         bindings);
    }

    TilePool& pool_;
    Device& device_;
    std::unique_ptr<Buffer> tiles_;
    std::unique_ptr<Buffer> step_ratios_;
    std::unique_ptr<Buffer> report_buffer_;
    std::vector<TileReport> reports_;
};

}  // namespace

std::string lava_shader_source(const std::string& name) {
    const std::string layers =
        layer_declarations() + fmt::format("#define STEP_RATIOS_BINDING {}\n", step_ratios_binding);
    if (name == lava_shader_names.at(cool_shader))
        return assemble_shader("systems/lava/lava_cool.comp", layers);
    constexpr std::array<const char*, 3> step_ratios = {"step_ratios[work_group()].x",
                                                        "step_ratios[work_group()].y", "1"};
    const LavaPass pass =
        static_cast<LavaPass>(std::ranges::find(lava_shader_names, name) - lava_shader_names.begin());
    return assemble_shader("systems/lava/lava_step.comp",
                           layers + fmt::format("#define KERNEL {}\n#define STEP_RATIO {}\n", name,
                                                step_ratios.at(static_cast<std::size_t>(pace_of(pass)))));
}

std::unique_ptr<LavaPasses> make_gl_lava_passes(TilePool& pool, const Backend& backend) {
    return std::make_unique<GlLavaPasses>(pool, *backend.device);
}

}  // namespace scoria
