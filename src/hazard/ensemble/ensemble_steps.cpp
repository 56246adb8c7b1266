#include "hazard/ensemble/ensemble_steps.hpp"

#include "core/error.hpp"

namespace scoria {

Node ensemble_document(const std::string& source, const RunSettings& settings,
                       const EnsembleOptions& options) {
    if (options.runs < 1 || options.runs > most_members)
        throw InputError("an ensemble has from 1 to {} members", most_members);
    Node document = settings.document_of(source);
    if (const Node* const member = document.find("member"))
        throw InputError("{}: member picks one run of an ensemble; leave it out for the whole",
                         member->origin);
    return document;
}

RunRecord record_of(const Family& family, const EnsembleOptions& options, std::string_view command) {
    const Variant& median = family.median();
    return {family.as_written(), median.setup, options.folder,
            fmt::format("{} --runs {}", command, options.runs),
            std::span(median.warnings).subspan(median.scenario.warnings.size())};
}

EnsembleOutcome complete_members(Ranks& ranks, const MemberSource& source, ResultFolder& folder,
                                 const EnsembleOptions& options, const std::string& identity, Tally& tally) {
    std::vector<std::int64_t> pending;
    for (std::int64_t number = 0; number < options.runs; ++number) {
        const std::optional<Member> member = stored_member(folder.path(), number);
        (member && (identity.empty() || member->identity == identity) ? tally.done : pending)
            .push_back(number);
    }
    const std::int64_t reused = std::ssize(tally.done);
    write_ensemble_summary(folder, source.family(), tally);
    if (reused > 0) options.on_note(fmt::format("Resuming with {} of {} members done", reused, options.runs));
    lead_members(ranks, source, pending, options, [&](const Member& member, const std::string& bytes) {
        if (!member.failure.empty()) {
            tally.failed[member.number] = member;
            return;
        }
        folder.write(member_name(member.number), bytes);
        tally.done.push_back(member.number);
    });
    std::sort(tally.done.begin(), tally.done.end());
    const bool finished = std::ssize(tally.done) + std::ssize(tally.failed) == options.runs;
    tally.status = !finished ? "interrupted" : tally.done.empty() ? "failed" : "finished";
    return {finished, std::ssize(tally.done), reused, std::ssize(tally.failed), options.folder, options.runs};
}

}  // namespace scoria
