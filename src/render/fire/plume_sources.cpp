#include "render/fire/plume_sources.hpp"

#include <algorithm>

#include "render/spray_plan.hpp"
#include "world/heights.hpp"

namespace scoria {
namespace {

// For each cubic metre that erupts. The heat is that of cooling lava by 5 K, and clasts by 30 K more.
constexpr double lava_heat = 1.5e7;    // J
constexpr double clast_heat = 9e7;     // J
constexpr double lava_fume = 50;       // m² of extinction
constexpr double fountain_fume = 330;  // m²
constexpr double clast_ash = 90;       // m²

// For each kilogram of steam.
constexpr double steam_heat = 1.5e5;  // J, most of it from the droplets that condense
constexpr double steam_mist = 1.6;    // m²

// For a tree 12 m tall.
constexpr double crown_power = 7e6;    // W at its fiercest
constexpr double trunk_power = 3e5;    // W
constexpr double wood_smoke = 1.4e-7;  // m² for each joule

PlumeSource vent_source(const Vent& vent, double time, glm::dvec3 foot, double radius, double share) {
    const bool live = is_live(vent.cycle);
    const double rate = share * vent.rate.peak_of_trend(time, time) * (live ? 1 : vent.cycle.factor(time));
    return {{.foot = foot, .radius = radius, .heat = lava_heat * rate, .smoke = rate},
            live ? vent.cycle : Cycle()};
}

void add_vent(const World& world, std::size_t index, const PlumeSettings& settings, SurfaceHeights& heights,
              std::vector<PlumeSource>& sources) {
    const Vent& vent = world.vents[index];
    const double time = std::nextafter(world.clock.time, 0.0);
    const std::vector<Stretch> stretches = stretches_of(vent);
    const bool fountains =
        index < world.conduits.size() && world.conduits[index].segments.size() == stretches.size();
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        const Segment segment = fountains ? world.conduits[index].segments[i] : Segment{};
        const Point middle = stretches[i].middle();
        const double fountain = segment.speed * segment.speed / (2 * gravity);
        const double radius = std::max(
            {vent.radius, 0.15 * fountain, vent.length() / 2 / static_cast<double>(stretches.size())});
        PlumeSource source =
            vent_source(vent, time, {middle.x, middle.y, heights.at(middle)}, radius,
                        fountains ? segment.share : 1 / static_cast<double>(stretches.size()));
        const double rate = source.mean.smoke;
        const double ash = settings.ash * clast_ash * segment.clasts;
        const double fume = settings.gas * (fountains ? fountain_fume : lava_fume);
        if (rate <= 0 || ash + fume == 0) continue;
        source.mean.height = 0.7 * fountain;
        source.mean.heat += clast_heat * segment.clasts * rate;
        source.mean.smoke *= ash + fume;
        source.ash = ash / (ash + fume);
        source.fountain = fountain;
        sources.push_back(source);
    }
}

std::vector<PlumeSource> steam_sources(const World& world, double density) {
    std::vector<PlumeSource> sources;
    if (!world.pool.holds(LayerGroup::shore) || density == 0) return sources;
    const Grid& grid = world.grid();
    const std::vector<float> steam = world.pool.read_all(layer_steam);
    const float faintest = steam.empty() ? 0 : std::max(1e-3F * std::ranges::max(steam), 1e-4F);
    SurfaceHeights heights(world);
    for (std::size_t i = 0; i < steam.size(); ++i) {
        if (steam[i] <= faintest) continue;
        const CellIndex cell = world.pool.tiles()[i / tile_cells].cell(static_cast<int>(i % tile_cells));
        const Point place = grid.centre(cell.column, cell.row);
        const double rate = steam[i] * grid.cell_size * grid.cell_size;
        sources.push_back({{.foot = {place.x, place.y, std::max(heights.at(place), world.sea_level_at(cell))},
                            .radius = grid.cell_size,
                            .heat = steam_heat * rate,
                            .smoke = density * steam_mist * rate}});
    }
    return sources;
}

// The crown flares as its leaves go, and then the trunk burns low.
std::vector<PlumeSource> tree_sources(const World& world, double strength) {
    std::vector<PlumeSource> sources;
    for (const Body& tree : world.bodies.read()) {
        if (tree.kind != shader::body_tree || tree.heat <= shader::tree_scorched ||
            tree.state >= shader::body_frozen)
            continue;
        const double height = 2.0 * tree.half_size.z;
        const double stage = tree.heat - shader::tree_scorched;
        const double blaze = std::pow(std::max(4 * stage * (1 - stage), 0.0), 2) * (0.3 + 1.4 * tree.variety);
        const double power = strength * std::pow(height / 12, 2) * (trunk_power + crown_power * blaze);
        const bool stands = tree.state == shader::body_rooted;
        const double foot = stands ? tree.place.z - height * (blaze > 0.1 ? 0.3 : 0.5) : tree.place.z;
        if (power > 0) {
            sources.push_back(
                {{.foot = {world.grid().west + tree.place.x, world.grid().north + tree.place.y, foot},
                  .radius = 0.1 * height * (0.5 + blaze),
                  .height = stands ? 0.4 * height * std::min(blaze, 1.0) : 0,
                  .fuel = power,
                  .smoke = wood_smoke * power}});
        }
    }
    return sources;
}

}  // namespace

std::vector<PlumeSource> plume_sources(const World& world, const PlumeSettings& settings, PlumeKind kind) {
    if (kind == PlumeKind::steam) return steam_sources(world, settings.steam);
    if (kind == PlumeKind::trees) return tree_sources(world, settings.trees);
    std::vector<PlumeSource> sources;
    SurfaceHeights heights(world);
    for (std::size_t i = 0; i < world.vents.size(); ++i) add_vent(world, i, settings, heights, sources);
    return sources;
}

}  // namespace scoria
