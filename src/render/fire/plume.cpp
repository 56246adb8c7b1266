#include "render/fire/plume.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include "world/heights.hpp"

namespace scoria {
namespace {

constexpr double volume_slack = 1.5;  // by which a grid's voxel may differ from the best
constexpr float steps_along_a_ray = 40;

}  // namespace

Plume::Plume(Passes& passes, const World& world, PlumePlan plan, double voxel_count)
    : plan_(std::move(plan)),
      solver_(passes.device(), plan_.grid_of(voxel_count)),
      volume_(passes),
      behind_(plan_.lifetime()) {
    solver_.reset(plan_.physics);
    take_ground(world);
}

bool Plume::suits(const PlumePlan& plan, double voxel_count) const {
    const FireGrid& grid = solver_.grid();
    const bool overlaps = glm::all(glm::lessThan(plan.low, grid.corner + grid.extent())) &&
                          glm::all(glm::lessThan(grid.corner, plan.high));
    return plan.kind == plan_.kind && overlaps &&
           plan.grid_of(grid.voxels).voxel < volume_slack * plan.grid_of(voxel_count).voxel;
}

void Plume::follow(const World& world, PlumePlan plan) {
    plan_ = std::move(plan);
    starved_ = 0;
    // Each move blurs the gas, so the grid stays until the plume presses on it or is lost in it.
    const FireGrid& grid = solver_.grid();
    const FireGrid best = plan_.grid_of(grid.voxels);
    const glm::dvec3 give = glm::dvec3(0.06, 0.06, 0.03) * (plan_.high - plan_.low);
    if (glm::any(glm::lessThan(plan_.low + give, grid.corner)) ||
        glm::any(glm::greaterThan(plan_.high - 2.0 * give, grid.corner + grid.extent())) ||
        grid.voxel > volume_slack * best.voxel)
        solver_.move(best.corner, best.voxel, plan_.physics);
    take_ground(world);
}

void Plume::take_ground(const World& world) {
    const FireGrid& grid = solver_.grid();
    SurfaceHeights heights(world);
    std::vector<float> floor;
    for (int y = 0; y < grid.voxels.y; ++y) {
        for (int x = 0; x < grid.voxels.x; ++x) {
            const glm::dvec3 place = grid.corner + grid.voxel * glm::dvec3(x + 0.5, y + 0.5, 0);
            // Half a voxel low, so that no gap shows between the gas and the ground.
            floor.push_back(
                single(std::max(heights.at({place.x, place.y}), world.sea_level_at(Point{place.x, place.y})) -
                       grid.voxel / 2));
        }
    }
    solver_.set_obstacles({}, floor);
}

void Plume::advance(double elapsed, double time, int most) {
    const double longest = plan_.stable_step(solver_.grid().voxel);
    behind_ = std::min(behind_ + elapsed, plan_.lifetime());
    starved_ += plan_.sources.empty() ? elapsed : 0;
    for (int i = 0; i < most && behind_ > 1e-3 * longest; ++i) {
        const double step = behind_ / std::ceil(behind_ / longest);
        solver_.set_sources(plan_.sources_between(time - behind_, time - behind_ + step));
        solver_.step(plan_.physics, step);
        drift_ += step * (plan_.physics.wind + glm::dvec3(0, 0, 0.8 * plan_.rise));
        behind_ -= step;
    }
}

VolumeStyle Plume::style(glm::dvec3 origin, float effort) const {
    VolumeStyle style =
        plain_style(solver_, plan_.physics, origin, drift_, plan_.kind == PlumeKind::trees ? 0.45 : 1);
    style.samples = steps_along_a_ray * effort * effort;
    style.light_steps = std::max(9 * effort, 4.0F);
    style.margin = 0.14F;
    style.young_albedo = style.old_albedo = glm::vec3(0.99F);
    style.ageing = single(0.15 * plan_.lifetime());
    if (plan_.kind == PlumeKind::vent) {
        // Ash falls out, and leaves the gas.
        style.young_albedo =
            glm::mix(glm::vec3(0.96F), glm::vec3(0.3F, 0.25F, 0.21F), std::sqrt(single(plan_.ash)));
        style.old_albedo = glm::mix(glm::vec3(0.97F, 0.96F, 0.93F), glm::vec3(0.45F, 0.39F, 0.33F),
                                    single(plan_.ash * plan_.ash));
        style.blueness = 0.35F;
        style.condensing = single(0.16 * plan_.lifetime() * (1 - plan_.ash));
    }
    if (plan_.kind == PlumeKind::trees) {
        style.young_albedo = {0.38F, 0.35F, 0.32F};
        style.old_albedo = glm::vec3(0.9F);
        style.blueness = 0.3F;
        style.lamp_grid = {6, 4, 1};
        style.flame_absorption = 0.14F;
        style.flame_fuel = 0.08F;
        style.samples *= 1.6F;
        style.mottling = 1.5F;
        style.flame_temperature = 1560;
    }
    return style;
}

}  // namespace scoria
