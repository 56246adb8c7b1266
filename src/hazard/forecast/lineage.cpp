#include "hazard/forecast/lineage.hpp"

#include "core/error.hpp"
#include "run/provenance.hpp"

namespace scoria {
namespace {

// A change to a class or to a map of vents may not show in the median.
constexpr int sampled_members = 12;

std::string chained_digest(const Observation& seen, const std::string& earlier) {
    std::string cells(seen.lava.size(), '.');
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = seen.lava[i] ? 'x' : seen.bare[i] ? '.' : '?';
    for (const auto& [cell, thickness] : seen.thickness) cells += fmt::format(" {:.2f}", thickness);
    return digest_of(
        {{"earlier", earlier},
         {"cells", cells},
         {"figures", fmt::format("{} {} {}", seen.time, seen.place_error, seen.thickness_error)}});
}

}  // namespace

Lineage::Lineage(const Family& family, std::span<const Observation> observations, std::int64_t runs)
    : family_(family), observations_(observations), runs_(runs), seen_{""} {
    for (const Observation& seen : observations) seen_.push_back(chained_digest(seen, seen_.back()));
    timeless_ = family.median().start.branch;
    for (const DrawnValue& draw : family.as_written().draws) {
        if (!draw.key.starts_with("duration")) timeless_[draw.key] = draw.distribution;
    }
    for (int number = 0; number < sampled_members; ++number) {
        std::string& entry = timeless_[fmt::format("member {}", number)];
        try {
            Scenario drawn = family.member(number);
            drawn.known_until = infinity;
            Setup& setup = samples_.emplace_back(family.prepared(drawn).setup);
            entry = described(*setup.terrain);
            setup.terrain = family.median().setup.terrain;
        } catch (const InputError&) {
            entry = "fails";
        }
    }
}

std::string Lineage::of_scenario(double time) const {
    Provenance all = timeless_;
    for (const Setup& setup : samples_)
        all[fmt::format("past {}", setup.member)] = digest_of(provenance_of(setup, time));
    // Members depend on each other only once they have learned.
    if (time > 0 && !observations_.empty()) all["runs"] = std::to_string(runs_);
    return digest_of(all);
}

std::string Lineage::of_leg(std::size_t index) const {
    const Scenario& scenario = family_.as_written();
    const bool is_last = index == observations_.size();
    const double end = is_last ? scenario.duration : observations_[index].time;
    Provenance all = {
        {"scenario", of_scenario(end)}, {"observations", seen_.at(index)}, {"end", fmt::format("{}", end)}};
    if (!is_last) return digest_of(all);
    all["duration_scale"] = fmt::format("{}", scenario.duration_scale);
    for (const DrawnValue& draw : scenario.draws) all[draw.key] = draw.distribution;
    return digest_of(all);
}

}  // namespace scoria
