#include "render/fountains.hpp"

#include <bit>

#include "compute/kernel_run.hpp"
#include "render/spray_plan.hpp"

namespace scoria {
namespace {

constexpr int shadow_side = 128;
constexpr int most_shadow_points = 60000;
constexpr std::size_t group_size = 64;
constexpr float drawn_step = 0.7F;    // s; the picture needs less than the deposit
constexpr float hurried_step = 1.5F;  // s

}  // namespace

double SprayClock::follow(double world_time, double elapsed) {
    const double passed = world_time - std::exchange(world_time_, world_time);
    // The world moves in ticks, so even in real time it may jump by a fraction of a second.
    const bool keeps_up = passed >= 0 && passed <= 2 * elapsed + 0.3;
    if (passed < 0 || (keeps_up && passed > 0) || shown_ == 0) return shown_ = world_time;
    if (passed > 0 || shown_ != world_time) shown_ += elapsed;
    return shown_;
}

Fountains::Fountains(Passes& passes)
    : passes_(passes), jets_(passes.device().make_buffer()), moments_(passes.device().make_buffer()) {
    jets_->reserve(sizeof(shader::SprayJet));
    moments_->reserve(sizeof(glm::vec2));
    passes.make(Texture::fountain_lights, {TexelFormat::rgba32f, shader::fountain_light_count, 2});
    passes.make(Texture::clast_shadows, {TexelFormat::rg32f, shadow_side, shadow_side});
}

void Fountains::prepare(const WorldFrame& shown, double spray_time, int most, bool in_a_hurry, Frame& frame) {
    const World& world = shown.world;
    const std::tuple plan_for(world.pool.identity(), shown.world.revision, spray_time, most, in_a_hurry);
    if (std::exchange(planned_, plan_for) != plan_for) {
        const SprayPlan plan = plan_spray(shown, spray_time, most);
        jets_->assign<shader::SprayJet>(plan.jets);
        moments_->assign<glm::vec2>(plan.moments);
        jet_count_ = static_cast<int>(plan.jets.size());
        spray_ = plan.count;
        ball_ = plan.ball;

        // A GPU has time for every parcel.
        const int parcels = static_cast<int>(world.parcels.count);
        parcel_stride_ = parcels / (passes_.device().is_software() ? most : 32 * most) + 1;
        count_ = spray_ + parcels / parcel_stride_;
        constants_ = shown.flight;
        constants_.longest_step = in_a_hurry ? hurried_step : drawn_step;
        stale_ = true;
    }
    frame.spray_ball = ball_ - glm::vec4(frame.origin, 0, 0);
}

void Fountains::update(const World& world) {
    if (std::exchange(stale_, false)) {
        passes_[Texture::fountain_lights].clear();
        passes_[Texture::clast_shadows].clear();
        if (count_ == 0) return;
        // In steps, so that the textures are not made anew for every frame.
        const int rows =
            static_cast<int>(std::bit_ceil(static_cast<unsigned>(count_ / shader::clast_row + 1)));
        for (const Texture name : {Texture::clast_places, Texture::clast_motions, Texture::clast_heats})
            passes_.make(name, {TexelFormat::rgba32f, shader::clast_row, rows});

        const std::array<Binding, 3> bindings = {{{0, jets_.get(), Access::read},
                                                  {1, moments_.get(), Access::read},
                                                  {2, world.parcels.buffer.get(), Access::read}}};
        passes_.device().set_constants(std::as_bytes(std::span(&constants_, 1)));
        passes_.compute(Shader::spray, groups_for(count_, group_size), bindings,
                        {spray_, count_, jet_count_, parcel_stride_});
        if (spray_ > 0)
            passes_.compute(Shader::fountain_lights, 1, {}, glm::vec4(static_cast<float>(spray_)));
    }
    const int stride = spray_ / most_shadow_points + 1;
    if (spray_ > 0) passes_.draw_clast_shadows(spray_ / stride, {stride, shadow_side, 0, 0});
}

std::vector<DrawnClast> Fountains::flying() const {
    std::vector<DrawnClast> clasts;
    if (count_ == 0) return clasts;
    const std::vector<float> places = passes_[Texture::clast_places].read();
    const std::vector<float> motions = passes_[Texture::clast_motions].read();
    const std::vector<float> heats = passes_[Texture::clast_heats].read();
    for (std::size_t i = 0; i < std::size_t{4} * count_; i += 4) {
        const float section = std::numbers::pi_v<float> * places[i + 3] * places[i + 3] * motions[i + 3];
        if (section > 0 && std::hypot(motions[i], motions[i + 1], motions[i + 2]) > 0)
            clasts.push_back({{places[i], places[i + 1], places[i + 2]}, section, heats[i]});
    }
    return clasts;
}

void Fountains::draw() {
    if (count_ > 0) passes_.draw_clasts(count_, glm::vec4(0));
}

}  // namespace scoria
