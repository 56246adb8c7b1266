#include "hazard/forecast/forecast.hpp"

#include "core/error.hpp"
#include "hazard/briefing/handouts.hpp"
#include "hazard/forecast/assimilation.hpp"
#include "hazard/forecast/default_uncertainty.hpp"
#include "hazard/forecast/forecast_folder.hpp"
#include "run/places/drawn_vents.hpp"
#include "run/report/report_parts.hpp"

namespace scoria {
namespace {

// Those of --observed follow the scenario's own observations, unless they are among them.
RunSettings forecast_settings(const std::string& source, std::span<const std::string> overrides,
                              const ForecastOptions& options) {
    const EnsembleOptions& ensemble = options.ensemble;
    const Keep keep = keep_for(ensemble.resume, ensemble.overwrite);
    std::vector<std::string> all(overrides.begin(), overrides.end());
    const Node document = settings_for(source, all, ensemble.folder, keep).document_of(source);
    std::vector<std::filesystem::path> files;
    const Node* const listed = document.find("observation");
    for (std::size_t i = 0; listed != nullptr && i < listed->children.size(); ++i) {
        if (const Node* const file = listed->children[i].find("file"))
            files.push_back(file->folder / file->text);
    }
    for (const std::string& file : options.observed) {
        if (std::ranges::any_of(
                files, [&file](const std::filesystem::path& known) { return same_file(known, file); }))
            continue;
        all.push_back(fmt::format("observation.{}.file={}", files.size(), toml_string(file)));
        files.emplace_back(file);
    }
    return settings_for(source, all, ensemble.folder, keep);
}

// What every rank reads.
struct ForecastInputs {
    ForecastInputs(const std::string& source, const RunSettings& settings, const EnsembleOptions& options)
        : family(uncertain(ensemble_document(source, settings, options), source, settings), source, settings),
          warnings(family.median().warnings),
          observations(read_observations(family.as_written(), family.median().setup,
                                         family.median().start.branch_time, warnings)) {}

    static Node uncertain(const Node& document, const std::string& source, const RunSettings& settings) {
        return with_default_uncertainty(document, Family(document, source, settings));
    }

    Family family;
    std::vector<std::string> warnings;
    std::vector<Observation> observations;
};

EnsembleOutcome lead_forecast(Ranks& ranks, const ForecastInputs& inputs, const std::string& briefing,
                              const ForecastOptions& all_options) {
    const EnsembleOptions& options = all_options.ensemble;
    const Family& family = inputs.family;
    const Variant& median = family.median();
    const Phrases& phrases = phrases_in(all_options.language);
    Tally tally{.runs = options.runs, .warnings = inputs.warnings};
    std::vector<Target> targets = read_targets(median.scenario, *median.setup.terrain, tally.warnings);
    warn_of_drawn_places(median.scenario, *median.setup.terrain, tally.warnings);
    if (median.setup.terrain->grid.crs.empty())
        tally.warnings.emplace_back(
            "the terrain has no coordinate system, so there is no forecast.kmz; set terrain.crs");
    const RunRecord record = record_of(family, options, "forecast");
    const Lineage lineage(family, inputs.observations, options.runs);
    ResultFolder folder(options.folder);
    ForecastRecord now =
        claim_for_forecast(folder, family, inputs.observations, lineage, record, options, tally.warnings);
    for (const std::string& warning : tally.warnings) options.on_warning(warning);
    tally.forecast = now.json();
    write_ensemble_summary(folder, family, tally);
    record.write(folder);

    Assimilation assimilation(family, inputs.observations, lineage, folder, options, briefing);
    const std::optional<LegPlan> plan = assimilation.run(ranks, tally.warnings);
    EnsembleOutcome outcome{.finished = false, .folder = options.folder, .runs = options.runs};
    tally.status = "interrupted";
    if (plan) {
        now.outside_the_members = assimilation.was_surprised();
        tally.forecast = now.json();
        tally.status = "running";
        options.on_note("Forecasting until " + time_text(family.as_written(), family.as_written().duration));
        outcome = complete_members(ranks, Leg(family, inputs.observations, *plan, folder.path()), folder,
                                   options, plan->identity, tally);
    }
    if (outcome.finished) {
        write_ensemble_results(folder, options, family, targets, tally, [&](const Odds& odds) {
            write_handouts(folder,
                           {family, targets, tally, odds,
                            inputs.observations.empty() ? nullptr : &inputs.observations.back(),
                            now.outside_the_members},
                           phrases, options.pictures);
        });
        assimilation.remove_old_stages(now.earlier_stage);
    }
    write_ensemble_summary(folder, family, tally);
    return outcome;
}

void follow_forecast(Ranks& ranks, const std::string& source, const EnsembleOptions& options) {
    std::optional<ForecastInputs> inputs;
    while (const std::optional<std::string> briefing = ranks.await_leader()) {
        const std::size_t cut = briefing->find('\n');
        if (!inputs) inputs.emplace(source, RunSettings::decoded(briefing->substr(cut + 1)), options);
        follow_members(ranks,
                       Leg(inputs->family, inputs->observations, LegPlan::decoded(briefing->substr(0, cut)),
                           options.folder),
                       options);
    }
}

}  // namespace

EnsembleOutcome run_forecast(const std::string& source, std::span<const std::string> overrides,
                             ForecastOptions options) {
    EnsembleOptions& ensemble = options.ensemble;
    Ranks ranks(ensemble.alone);
    if (ensemble.folder.empty()) ensemble.folder = default_folder(source);
    if (ensemble.runs == 0) {
        const std::optional<ForecastRecord> earlier =
            ensemble.overwrite ? std::nullopt : ForecastRecord::in(ensemble.folder);
        ensemble.runs = earlier ? earlier->runs : usual_forecast_members;
    }
    if (!ranks.leads()) {
        follow_forecast(ranks, source, ensemble);
        return {};
    }
    const RunSettings settings = forecast_settings(source, overrides, options);
    return lead_forecast(ranks, ForecastInputs(source, settings, ensemble), settings.encoded(), options);
}

}  // namespace scoria
