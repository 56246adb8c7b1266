#include "hazard/ensemble/ensemble.hpp"

#include <atomic>

#include "compute/threads.hpp"
#include "core/error.hpp"
#include "hazard/ensemble/ensemble_report.hpp"
#include "hazard/ensemble/ensemble_steps.hpp"
#include "run/folder/result_names.hpp"
#include "run/folder/summary.hpp"
#include "run/prepare.hpp"
#include "run/provenance.hpp"

namespace scoria {
namespace {

// Each member knows the digest of its inputs, and a change to the scenario may show in only one of them.
// Those whose draws have changed without effect are put into `redrawn`, with the new ones. `older` counts
// those of the earlier lava model.
bool holds_other_members(const std::filesystem::path& folder, const Family& family, int threads,
                         std::vector<Member>& redrawn, std::atomic<int>& older) {
    std::vector<std::string> names = files_named_like_results(folder);
    std::erase_if(names, [](const std::string& name) { return !name.starts_with("members/"); });
    std::atomic<bool> found = false;
    std::mutex listing;
    Threads(threads).for_ranges(names.size(), 1, [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last && !found; ++i) {
            std::optional<Member> member = decoded_member(read_file(folder / names[i]));
            if (!member) continue;
            try {
                const Variant variant = family.prepared(family.member(member->number));
                if (identity_of(variant) != member->identity) {
                    ++older;
                    if (!was_identity_of(member->identity, variant.setup, variant.scenario.duration,
                                         variant.start.branch))
                        found = true;
                }
                const std::vector<std::pair<std::string, double>> stored = member->inputs;
                note_inputs(variant, *member);
                const std::lock_guard lock(listing);
                if (member->inputs != stored && !found) redrawn.push_back(std::move(*member));
            } catch (const InputError&) {
                found = true;
            }
        }
    });
    return found;
}

void claim_for_ensemble(ResultFolder& folder, const Family& family, const RunRecord& record,
                        const EnsembleOptions& options, std::vector<std::string>& warnings) {
    std::atomic<int> older = 0;
    check_inputs_are_safe(family.as_written(), folder, options.resume);
    std::vector<Member> redrawn;
    const std::optional<Summary> earlier = read_summary(folder.path());
    // The same command must go on after an interrupt, also if it says --overwrite.
    const bool may_go_on = !options.overwrite ||
                           (earlier && earlier->scenario_digest == ensemble_digest && !earlier->is_finished);
    refuse_other_results(folder, ensemble_digest, options.overwrite);
    const bool goes_on =
        may_go_on && !holds_other_members(folder.path(), family, options.threads, redrawn, older);
    if (!goes_on && !options.overwrite)
        throw InputError(
            "{} holds the members of a different scenario; use --overwrite to replace them, or choose "
            "another folder with -o",
            folder.path().string());
    std::vector<std::string> names = ensemble_result_names(family.as_written(), options.pictures);
    std::ranges::copy(record.names(), std::back_inserter(names));
    folder.refuse_to_replace_others(names);
    if (!goes_on) return folder.clear(input_files(family.as_written()));
    if (older > 0)
        warnings.push_back(
            fmt::format("{} of the members are of an earlier lava model; --overwrite simulates them again",
                        older.load()));
    for (const Member& member : redrawn) folder.write(member_name(member.number), encoded(member));
}

bool anything_varies(const Scenario& scenario) {
    return !scenario.draws.empty() || scenario.terrain.error.value_or(0) > 0 ||
           std::ranges::any_of(scenario.vents, &VentSettings::moves);
}

EnsembleOutcome lead_ensemble(Ranks& ranks, const Family& family, const EnsembleOptions& options) {
    const Variant& median = family.median();
    Tally tally{.runs = options.runs, .warnings = median.warnings};
    std::vector<Target> targets = read_targets(median.scenario, *median.setup.terrain, tally.warnings);
    const RunRecord record = record_of(family, options, "ensemble");
    ResultFolder folder(options.folder);
    claim_for_ensemble(folder, family, record, options, tally.warnings);
    warn_of_drawn_places(median.scenario, *median.setup.terrain, tally.warnings);
    if (!anything_varies(family.as_written()) && options.runs > 1)
        tally.warnings.emplace_back(
            "nothing in the scenario varies, so all members are alike; give a key such as rate_scale = { "
            "uniform = [0.5, 2] }");
    if (!median.scenario.observations.empty()) tally.warnings.emplace_back(unused_observations_warning);
    for (const std::string& warning : tally.warnings) options.on_warning(warning);
    write_ensemble_summary(folder, family, tally);
    record.write(folder);
    EnsembleOutcome outcome = complete_members(ranks, MemberSource(family), folder, options, "", tally);
    if (outcome.finished) {
        write_ensemble_results(folder, options, family, targets, tally, [&](const Odds& odds) {
            if (options.pictures) write_ensemble_report(folder, family, targets, tally, odds);
        });
    }
    write_ensemble_summary(folder, family, tally);
    return outcome;
}

}  // namespace

void EnsembleOutcome::throw_if_any_failed() const {
    if (finished && failed > 0)
        throw Failure("{} of {} members failed; see {}", failed, runs, (folder / "members.csv").string());
}

EnsembleOutcome run_ensemble(const std::string& source, std::span<const std::string> overrides,
                             EnsembleOptions options) {
    Ranks ranks(options.alone);
    if (!ranks.leads()) {
        while (const std::optional<std::string> briefing = ranks.await_leader()) {
            const RunSettings settings = RunSettings::decoded(*briefing);
            const Family family(ensemble_document(source, settings, options), source, settings);
            follow_members(ranks, MemberSource(family), options);
        }
        return {};
    }
    if (options.folder.empty()) options.folder = default_folder(source);
    const RunSettings settings =
        settings_for(source, overrides, options.folder, keep_for(options.resume, options.overwrite));
    ranks.brief(settings.encoded());
    return lead_ensemble(ranks, Family(ensemble_document(source, settings, options), source, settings),
                         options);
}

}  // namespace scoria
