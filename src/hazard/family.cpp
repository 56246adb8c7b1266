#include "hazard/family.hpp"

#include "core/error.hpp"
#include "run/places/feature_tables.hpp"
#include "run/prepare.hpp"
#include "scenario/alternatives.hpp"

namespace scoria {
namespace {

// Whether the key changes the heights. Throws InputError if it would change the grid.
bool shapes_terrain(const DrawnValue& draw, bool generated) {
    if (draw.key == "seed") return generated;
    if (!draw.key.starts_with("terrain.") || draw.key.starts_with("terrain.error")) return false;
    const std::string key = draw.key.substr(8, draw.key.find('.', 8) - 8);
    if (among({"cell_size", "bounds", "radius", "pixel_size", "size"}, key))
        throw InputError("terrain.{} cannot be a distribution, since all runs must share one grid", key);
    return true;
}

}  // namespace

Family::Family(Node document, std::string source, RunSettings settings)
    : document_(std::move(document)), source_(std::move(source)), settings_(std::move(settings)) {
    Scenario middle = at([](const std::string&) { return 0.5; });
    for (const DrawnValue& draw : middle.draws) {
        if (draw.key.starts_with("observation."))
            throw InputError("{} cannot be a distribution; give its uncertainty as error", draw.key);
        if (!shapes_terrain(draw, middle.terrain.dem.empty())) continue;
        terrain_varies_ = true;
        if (!middle.start_from.empty() && draw.key != "terrain.sea_level")
            throw InputError(
                "{} cannot be a distribution in a branch, whose terrain is its trunk's; terrain.error can",
                draw.key);
    }
    as_written_ = middle;
    for (const DrawnValue& draw : middle.draws)
        apply_override(as_written_.document, draw.key + "=" + draw.distribution);

    Scenario& scenario = median_.scenario = with_features_written_out(std::move(middle));
    scenario.member = scenario.member.value_or(0);
    median_.warnings = scenario.warnings;
    std::vector<std::string> told_by_members;
    Scenario in_place = scenario;
    for (VentSettings& vent : in_place.vents) vent.position_error.reset();
    median_.setup = setup_on(in_place, prepare_ground(scenario, median_.warnings), told_by_members);
    median_.start = find_start(scenario, median_.setup, "", false);
    as_written_.start_from = scenario.start_from;
}

Scenario Family::member(std::int64_t number, const Quantiles& learned) const {
    Node document = document_;
    apply_override(document, fmt::format("member={}", number));
    Scenario scenario = read_scenario(std::move(document), learned);
    settings_.label(scenario, source_);
    return scenario;
}

Scenario Family::at(const QuantileOf& quantile_of) const {
    Scenario scenario = read_scenario(document_, quantile_of);
    settings_.label(scenario, source_);
    return scenario;
}

Variant Family::prepared(const Scenario& drawn) const {
    Variant variant{with_features_written_out(drawn), {}, {}, {}};
    Scenario& scenario = variant.scenario;
    variant.warnings = scenario.warnings;
    Ground ground = ground_of(median_.setup);
    std::unique_lock lock(reading_, std::defer_lock);
    if (!scenario.start_from.empty()) lock.lock();
    if (terrain_varies_) {
        Scenario cropped_alike = scenario;
        cropped_alike.vents = median_.scenario.vents;
        ground = prepare_ground(cropped_alike, variant.warnings);
    }
    ground = with_error(scenario, ground);
    if (!lock) lock.lock();
    variant.setup = setup_on(scenario, ground, variant.warnings);
    variant.start = find_start(scenario, variant.setup, "", false);
    return variant;
}

std::unique_ptr<Simulation> simulated(const Variant& variant, const Backend& backend,
                                      const std::function<bool()>& going) {
    std::unique_ptr<Simulation> simulation =
        std::make_unique<Simulation>(simulation_at(variant.start, variant.setup, backend));
    while (simulation->advance(variant.scenario.duration)) {
        if (!going()) return nullptr;
    }
    simulation->run_until(variant.scenario.duration);
    return simulation;
}

}  // namespace scoria
