#include "hazard/forecast/forecast_folder.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "hazard/briefing/handouts.hpp"
#include "run/folder/summary.hpp"

namespace scoria {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ForecastRecord, runs, observation_times, digest, scenario_digest,
                                   observations_digest, stage, earlier_stage, outside_the_members)

namespace {

// The summary is last, since it makes previous/ a result.
constexpr std::array kept_results = {"probability.tif",      "arrival_time_p10.tif", "arrival_time_p50.tif",
                                     "arrival_time_p90.tif", "thickness_p10.tif",    "thickness_p50.tif",
                                     "thickness_p90.tif",    "targets.csv",          "briefing.pdf",
                                     "summary.json"};

void keep_as_previous(ResultFolder& folder) {
    for (const std::string name : kept_results) {
        if (folder.has(name)) folder.write("previous/" + name, read_file(folder.path() / name));
        if (!folder.has(name)) folder.remove("previous/" + name);
    }
}

double last_of(const std::vector<double>& times) {
    return times.empty() ? 0 : times.back();
}

void refuse_another_past(const ForecastRecord& earlier, const ForecastRecord& now, const Lineage& lineage,
                         const ResultFolder& folder) {
    const double known_until = last_of(earlier.observation_times);
    const bool has_observations = known_until > 0 || !now.observation_times.empty();
    if (has_observations && earlier.scenario_digest == lineage.of_scenario(known_until)) return;
    const std::string what = known_until == 0 ? "a different scenario"
                             : now.observation_times.empty()
                                 ? "a forecast that has learned from observations, and none is given now"
                             : earlier.runs != now.runs
                                 ? fmt::format("a forecast with --runs {}", earlier.runs)
                                 : fmt::format("a scenario that differs before its observation at {}",
                                               format_duration(known_until));
    throw InputError(
        "{} holds the members of {}; use --overwrite to replace them, or choose another folder with -o",
        folder.path().string(), what);
}

}  // namespace

std::string ForecastRecord::json() const {
    return nlohmann::json(*this).dump();
}

std::optional<ForecastRecord> ForecastRecord::in(const std::filesystem::path& folder) try {
    if (!read_summary(folder)) return std::nullopt;
    return nlohmann::json::parse(std::ifstream(folder / "summary.json")).at("forecast").get<ForecastRecord>();
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

ForecastRecord claim_for_forecast(ResultFolder& folder, const Family& family,
                                  std::span<const Observation> observations, const Lineage& lineage,
                                  const RunRecord& record, const EnsembleOptions& options,
                                  std::vector<std::string>& warnings) {
    const Scenario& scenario = family.as_written();
    const std::size_t count = observations.size();
    ForecastRecord now{options.runs,
                       {},
                       lineage.of_leg(count),
                       "",
                       lineage.of_observations(count),
                       count > 0 ? lineage.of_leg(count - 1) : "",
                       ""};
    for (const Observation& seen : observations) now.observation_times.push_back(seen.time);
    now.scenario_digest = lineage.of_scenario(last_of(now.observation_times));

    check_inputs_are_safe(scenario, folder, options.resume);
    refuse_other_results(folder, forecast_digest, options.overwrite);
    const std::optional<ForecastRecord> earlier = ForecastRecord::in(folder.path());
    const bool was_finished = read_summary(folder.path()).value_or(Summary()).is_finished;
    const bool is_the_same = earlier && earlier->digest == now.digest;
    if (earlier && !is_the_same && !options.overwrite) refuse_another_past(*earlier, now, lineage, folder);
    std::vector<std::string> names = ensemble_result_names(scenario, options.pictures);
    names.insert(names.end(), handout_names.begin(), handout_names.end());
    std::ranges::copy(record.names(), std::back_inserter(names));
    for (const std::string name : kept_results) names.push_back("previous/" + name);
    folder.refuse_to_replace_others(names);

    // The same command must go on after an interrupt, also if it says --overwrite.
    if (options.overwrite && (was_finished || !is_the_same)) {
        folder.clear(input_files(scenario));
    } else if (earlier) {
        now.earlier_stage = is_the_same || !was_finished ? earlier->earlier_stage : earlier->stage;
        if (was_finished && !is_the_same) keep_as_previous(folder);
        const std::size_t known = earlier->observation_times.size();
        if (known > count || lineage.of_observations(known) != earlier->observations_digest)
            warnings.emplace_back(
                "observations that the folder's forecast had learned from are now changed or left out");
    }
    return now;
}

}  // namespace scoria
