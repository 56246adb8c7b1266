#include "hazard/forecast/assimilation.hpp"

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "run/report/report_parts.hpp"
#include "scenario/alternatives.hpp"
#include "world/regions.hpp"

namespace scoria {
namespace {

// A run cannot change its density or its heat, and a choice has no values in between.
std::vector<std::string> adjustable_keys(const Scenario& scenario) {
    std::vector<std::string> keys;
    for (const DrawnValue& draw : scenario.draws) {
        const std::string last = draw.key.substr(draw.key.rfind('.') + 1);
        const bool is_of_lava =
            draw.key.starts_with("lava.") && !among({"density", "heat_capacity", "latent_heat"}, last);
        if ((is_of_lava || among({"rate", "rate_scale", "temperature"}, last)) &&
            draw.distribution.find("choice") == std::string::npos && !draw.key.starts_with("event"))
            keys.push_back(draw.key);
    }
    return keys;
}

// The ways in which an observation lies outside all members. `reached` has the cells of any.
std::vector<std::string> surprises(const Comparison& comparison, std::span<const Candidate> candidates,
                                   const std::vector<bool>& reached) {
    const Observation& seen = comparison.observation();
    const Grid& grid = comparison.grid();
    const double slack = seen.place_error + 2 * grid.cell_size;
    std::vector<std::string> found;
    const auto check = [&](const char* what, double FlowSize::*kind, double margin,
                           std::string (*text)(double)) {
        const auto size_of = [kind](const Candidate& one) { return one.misfit.size.*kind; };
        const auto [least, most] = std::ranges::minmax_element(candidates, {}, size_of);
        const double real = comparison.observed_size().*kind;
        if (real > size_of(*most) + margin || (seen.is_a_map() && real < size_of(*least) - margin))
            found.push_back(fmt::format("its {} is {}, and theirs {} to {}", what, text(real),
                                        text(size_of(*least)), text(size_of(*most))));
    };
    const FlowSize& size = comparison.observed_size();
    check("reach", &FlowSize::reach, slack, length_text);
    if (seen.is_a_map())
        check("area", &FlowSize::area, 0.03 * size.area + seen.place_error * size.reach, area_text);
    if (size.volume > 0)
        check("volume", &FlowSize::volume, seen.thickness_error * size.area / 2, volume_text);
    const Raster away = distances(grid, reached, false);
    double unreached = 0;
    for (std::size_t cell = 0; cell < grid.size(); ++cell)
        unreached += seen.lava[cell] && away.values[cell] * grid.cell_size > slack ? grid.cell_area() : 0;
    if (unreached > (seen.is_a_map() ? 0.05 * size.area : 0))
        found.push_back(fmt::format("{} of its lava is where none of them came", area_text(unreached)));
    return found;
}

}  // namespace

Assimilation::Assimilation(const Family& family, std::span<const Observation> observations,
                           const Lineage& lineage, ResultFolder& folder, const EnsembleOptions& options,
                           std::string briefing)
    : family_(family),
      observations_(observations),
      folder_(folder),
      options_(options),
      briefing_(std::move(briefing)) {
    for (std::size_t i = 0; i <= observations.size(); ++i) identities_.push_back(lineage.of_leg(i));
}

std::vector<std::int64_t> Assimilation::missing_members(const std::string& stage) const {
    std::vector<std::int64_t> missing;
    for (std::int64_t number = 0; number < options_.runs; ++number) {
        if (!member_in_file(folder_.path() / stage_name(stage, number), number)) missing.push_back(number);
    }
    return missing;
}

// A member that fails is kept too, so that the stage is whole without the one before it.
bool Assimilation::complete_stage(Ranks& ranks, const LegPlan& plan) {
    options_.on_note(fmt::format("Towards observation {} of {}, at {}", plan.index + 1, observations_.size(),
                                 time_text(family_.as_written(), observations_[plan.index].time)));
    const std::vector<std::int64_t> pending = missing_members(plan.identity);
    std::size_t kept = 0;
    ranks.brief(plan.encoded() + "\n" + briefing_);
    lead_members(ranks, Leg(family_, observations_, plan, folder_.path()), pending, options_,
                 [&](const Member& member, const std::string& bytes) {
                     folder_.write(stage_name(plan.identity, member.number), bytes);
                     ++kept;
                 });
    return kept == pending.size();
}

LegPlan Assimilation::learn_from(std::size_t index, std::vector<std::string>& warnings) {
    const Setup& setup = family_.median().setup;
    const Grid& grid = setup.terrain->grid;
    const Observation& seen = observations_[index];
    const std::string when = time_text(family_.as_written(), seen.time);
    const Comparison comparison(seen, grid, setup.vents);
    std::vector<Candidate> candidates;
    std::vector<bool> reached(grid.size());
    std::string failure;
    for (std::int64_t number = 0; number < options_.runs; ++number) {
        const std::string name = stage_name(identities_[index], number);
        const std::optional<Member> stored = member_in_file(folder_.path() / name, number);
        if (!stored)
            throw Failure("{} has gone or is damaged; run the forecast again",
                          (folder_.path() / name).string());
        const Member& member = *stored;
        if (!member.failure.empty()) failure = member.failure;
        if (member.failure.empty())
            candidates.push_back({number, member.quantiles, comparison.misfit_of(member.cells)});
        for (const ReachedCell& cell : member.cells) reached.at(cell.cell) = true;
    }
    if (candidates.empty()) {
        remove_stages([&](const std::string& stage) { return stage == identities_[index]; });
        throw Failure("every member failed before the observation at {}: {}", when, failure);
    }
    const auto warn = [&](const std::string& text) { options_.on_warning(warnings.emplace_back(text)); };
    if (!failure.empty())
        warn(fmt::format("{} members failed before the observation at {}, and others took their place: {}",
                         options_.runs - std::ssize(candidates), when, failure));
    const std::vector<std::string> outside = surprises(comparison, candidates, reached);
    was_surprised_ = !outside.empty();
    if (was_surprised_)
        warn(
            fmt::format("the observation at {} lies outside what any member did: {}. The members were "
                        "brought into line with it, but check it, the vents and the rate",
                        when, joined(outside, "; ")));
    const FlowSize before =
        index > 0 ? Comparison(observations_[index - 1], grid, setup.vents).observed_size() : FlowSize();
    const Evidence evidence{comparison.observed_size(), before, seen.is_a_map(), grid.cell_size / 2,
                            scramble(setup.seed) + scramble(index)};
    return {index + 1, identities_[index + 1], identities_[index],
            analyse(candidates, evidence, adjustable_keys(family_.as_written()), options_.runs)};
}

std::optional<LegPlan> Assimilation::run(Ranks& ranks, std::vector<std::string>& warnings) {
    std::size_t whole = observations_.size();
    while (whole > 0 && !missing_members(identities_[whole - 1]).empty()) --whole;
    if (whole > 0)
        options_.on_note("Continuing from the members at " +
                         time_text(family_.as_written(), observations_[whole - 1].time));
    LegPlan plan = whole > 0 ? learn_from(whole - 1, warnings) : LegPlan{0, identities_[0]};
    while (plan.index < observations_.size()) {
        if (!complete_stage(ranks, plan)) return std::nullopt;
        if (plan.index > whole + 1)
            remove_stages([&](const std::string& stage) { return stage == identities_[plan.index - 2]; });
        plan = learn_from(plan.index, warnings);
    }
    ranks.brief(plan.encoded() + "\n" + briefing_);
    return plan;
}

void Assimilation::remove_stages(const std::function<bool(const std::string&)>& is_old) {
    constexpr std::string_view start = "stages/";
    for (const std::string& name : folder_.written()) {
        if (name.starts_with(start) && is_old(name.substr(start.size(), name.find('_') - start.size())))
            folder_.remove(name);
    }
}

void Assimilation::remove_old_stages(const std::string& kept) {
    const std::span<const std::string> last =
        std::span(identities_).last(std::min<std::size_t>(identities_.size(), 3));
    remove_stages(
        [&](const std::string& stage) { return stage != kept && std::ranges::count(last, stage) == 0; });
}

}  // namespace scoria
