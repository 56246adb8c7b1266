#include "render/fire/plumes.hpp"

#include <glm/geometric.hpp>

namespace scoria {
namespace {

constexpr double planning_interval = 1;  // s; a plan reads the world back

// The side of a cube of as many voxels.
double usual_side(bool software, bool live) {
    return software ? (live ? 28 : 52) : (live ? 96 : 160);
}

}  // namespace

void Plumes::advance(const WorldFrame& shown, const std::optional<PlumeSettings>& settings,
                     const Moment& now) {
    const double elapsed = std::max(now.seconds - std::exchange(seconds_, now.seconds), 0.0);
    live_ = live_.value_or(now.moving);
    const std::pair world = shown.stamp();
    const bool changed = settings != settings_;
    if (!settings || (changed && settings->voxels != settings_.value_or(*settings).voxels)) plumes_.clear();
    if (settings && (changed || (world != planned_for_ &&
                                 (!now.moving || now.seconds > planned_at_ + planning_interval)))) {
        planned_for_ = world;
        planned_at_ = now.seconds;
        plan(shown.world, *settings);
    }
    settings_ = settings;
    const int most = !now.moving ? std::numeric_limits<int>::max() : passes_.device().is_software() ? 2 : 4;
    for (Plume& plume : plumes_) {
        const std::int64_t before = plume.solver().steps();
        plume.solver().kernels().times = passes_.times;
        plume.advance(elapsed, now.spray_time, most);
        plume.solver().kernels().times = nullptr;  // they may not outlive this frame
        lit_ = lit_ && plume.solver().steps() == before;
    }
    // With no time to blow away in, a plume that has lost its sources is of another moment.
    std::erase_if(plumes_, [&](const Plume& plume) {
        return plume.is_spent() || (elapsed == 0 && !*live_ && plume.is_starved());
    });
}

void Plumes::plan(const World& world, const PlumeSettings& settings) {
    const double count = std::pow(
        settings.voxels.value_or(usual_side(passes_.device().is_software(), live_.value_or(false))), 3);
    std::list<Plume> kept;
    for (PlumePlan& plan : plan_plumes(world, settings)) {
        const auto old = std::find_if(plumes_.begin(), plumes_.end(),
                                      [&](const Plume& plume) { return plume.suits(plan, count); });
        if (old == plumes_.end()) {
            kept.emplace_back(passes_, world, std::move(plan), count);
        } else {
            old->follow(world, std::move(plan));
            kept.splice(kept.end(), plumes_, old);
        }
    }
    for (Plume& plume : plumes_) plume.starve();
    // In a time-lapse the starved could pile up.
    while (plumes_.size() > 2) plumes_.pop_back();
    plumes_.splice(plumes_.begin(), kept);
    lit_ = false;
}

void Plumes::describe(glm::dvec3 origin, Frame& frame) const {
    const auto found = std::ranges::find(plumes_, PlumeKind::vent, &Plume::kind);
    frame.plume_foot = {0, 0, 0, 1};
    frame.plume_lean = {1, 0};
    frame.plume_smoke = 0;
    if (found == plumes_.end()) return;
    const PlumePlan& plan = found->plan();
    glm::dvec3 moment(0);
    double smoke = 0;  // m²/s
    for (const PlumeSource& source : plan.sources) {
        moment += source.mean.smoke * source.mean.foot;
        smoke += source.mean.smoke;
    }
    if (smoke <= 0) return;
    const glm::dvec3 foot = moment / smoke;
    frame.plume_foot = {foot - origin, plan.high.z - plan.low.z};
    frame.plume_lean = glm::dvec2(plan.physics.wind) / plan.rise;
    frame.plume_ash = single(plan.ash);
    frame.plume_smoke = single(smoke / (glm::length(plan.physics.wind) + plan.rise));
}

void Plumes::light(glm::dvec3 origin, float effort, bool again) {
    origin_ = origin;
    effort_ = effort;
    if (std::exchange(lit_, true) && again) return;
    for (Plume& plume : plumes_) {
        const bool coarse = effort < 1 || (live_.value_or(false) && !again);
        plume.volume().light(plume.solver(), plume.style(origin, effort), Shader::plume_light,
                             coarse ? 2 : 1);
    }
}

void Plumes::cast_on_ground() {
    const TextureShape shape =
        plumes_.empty() ? TextureShape{TexelFormat::rgba32f} : passes_[Texture::gathered].shape();
    passes_.make(Texture::plume_cast, shape).fill(std::array{0.0F, 0.0F, 0.0F, 1.0F});
    for (Plume& plume : plumes_) {
        plume.volume().use(plume.solver(), plume.style(origin_, effort_));
        passes_.draw({.shader = Shader::plume_shadow, .targets = {Texture::plume_cast}, .blended = true});
        if (plume.kind() == PlumeKind::trees)
            passes_.draw(
                {.shader = Shader::plume_firelight, .targets = {Texture::plume_cast}, .blended = true});
    }
}

void Plumes::draw(glm::dvec3 eye) {
    std::vector<std::pair<double, Plume*>> by_range;
    for (Plume& plume : plumes_) {
        const FireGrid& grid = plume.solver().grid();
        by_range.emplace_back(-glm::distance(glm::dvec2(eye), glm::dvec2(grid.corner + grid.extent() / 2.0)),
                              &plume);
    }
    std::sort(by_range.begin(), by_range.end());
    for (const auto& [range, plume] : by_range) {
        plume->volume().use(plume->solver(), plume->style(origin_, effort_));
        for (const Texture name : {Texture::plume_radiance, Texture::plume_cover})
            passes_.make(name, passes_[Texture::radiance].shape());
        const glm::vec4 in_fours(effort_ < 1 ? 1 : 0);
        passes_.draw({plume->kind() == PlumeKind::trees ? Shader::flaming_plume : Shader::plume,
                      {Texture::plume_radiance, Texture::plume_cover},
                      Pixels::all,
                      in_fours});
        passes_.draw({.shader = Shader::plume_over,
                      .targets = {Texture::radiance},
                      .parameters = in_fours,
                      .blended = true});
    }
}

bool Plumes::has(PlumeKind kind) const {
    return std::ranges::any_of(plumes_, [kind](const Plume& plume) { return plume.kind() == kind; });
}

}  // namespace scoria
