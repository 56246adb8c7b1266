#include "hazard/ensemble/ensemble.hpp"

#include <atomic>

#include "core/error.hpp"
#include "core/stopwatch.hpp"
#include "hazard/ensemble/ensemble_results.hpp"
#include "hazard/ensemble/ranks.hpp"
#include "io/features.hpp"
#include "run/run_record.hpp"
#include "run/summary.hpp"

namespace scoria {
namespace {

Node ensemble_document(const std::string& source, std::span<const std::string> overrides) {
    Node document = load_document(source, overrides);
    if (const Node* const member = document.find("member"))
        throw InputError("{}: member picks one run of an ensemble; leave it out for the whole",
                         member->origin);
    return document;
}

// A result is empty if its member was dropped.
Work member_work(const Family& family, const EnsembleOptions& options, int threads_each,
                 const std::atomic<bool>& abandoned) {
    return [&, threads_each](std::int64_t number) {
        const std::optional<Member> member = run_member(
            family, number,
            [&] {
                return options.backend == BackendRequest::gpu ? choose_backend(options.backend).backend
                                                              : Backend{nullptr, threads_each};
            },
            [&] { return !abandoned && options.going(); });
        return member ? encoded(*member) : "";
    };
}

// Each member knows the digest of its inputs. A change to the scenario shows in the first few.
bool holds_other_members(const std::filesystem::path& folder, const Family& family) {
    int compared = 0;
    std::error_code missing;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(folder / "members", missing)) {
        const std::optional<Member> member =
            entry.path().extension() == ".cbor" ? decoded_member(read_file(entry.path())) : std::nullopt;
        if (!member) continue;
        try {
            if (identity_of(family.prepared(family.member(member->number))) != member->identity) return true;
        } catch (const InputError&) {
            return true;
        }
        if (++compared == 16) break;
    }
    return false;
}

void claim_for_ensemble(const ResultFolder& folder, const Family& family, bool overwrite) {
    refuse_foreign_files(folder);
    check_inputs_are_safe(family.as_written(), folder, false);
    if (!overwrite)
        refuse_other_results(folder, holds_other_members(folder.path(), family) ? "" : ensemble_digest,
                             false);
    if (overwrite) folder.clear(input_files(family.as_written()));
}

bool anything_varies(const Scenario& scenario) {
    return !scenario.draws.empty() || scenario.terrain.error.value_or(0) > 0 ||
           std::ranges::any_of(scenario.vents, &VentSettings::is_drawn);
}

class Leader {
public:
    Leader(const Family& family, const EnsembleOptions& options)
        : family_(family),
          options_(options),
          tally_{.runs = options.runs, .warnings = family.median().warnings},
          targets_(
              read_targets(family.median().scenario, family.median().setup.terrain->grid, tally_.warnings)),
          folder_(options.folder) {
        claim_for_ensemble(folder_, family, options.overwrite);
        for (const VentSettings& vent : family.median().scenario.vents) {
            if (!vent.area.empty()) read_features(vent.area, "", tally_.warnings);
        }
        if (!anything_varies(family.as_written()) && options.runs > 1)
            tally_.warnings.emplace_back(
                "nothing in the scenario varies, so all members are alike; give a key such as rate_scale = { "
                "uniform = [0.5, 2] }");
        for (const std::string& warning : tally_.warnings) options.on_warning(warning);
        for (std::int64_t number = 0; number < options.runs; ++number)
            (stored_member(options.folder, number) ? tally_.done : pending_).push_back(number);
        reused_ = std::ssize(tally_.done);
        write_ensemble_summary(options.folder, family, tally_);
        record_run(family.as_written(), *family.median().setup.terrain, folder_,
                   fmt::format("ensemble --runs {}", options.runs),
                   std::span(family.median().warnings).subspan(family.median().scenario.warnings.size()));
        if (reused_ > 0)
            options.on_note(fmt::format("Resuming with {} of {} members done", reused_, options.runs));
    }

    EnsembleOutcome run(Ranks& ranks) {
        const int cores = options_.threads > 0 ? options_.threads : ranks.cores();
        const int workers =
            static_cast<int>(std::clamp<std::int64_t>(std::ssize(pending_) / ranks.count(), 1, cores));
        options_.on_note(fmt::format(
            "Running {} members, {} at a time{}", pending_.size(), workers,
            ranks.count() > 1 ? fmt::format(" here, and others on {} more ranks", ranks.count() - 1) : ""));
        std::size_t given = 0;
        ranks.lead(
            workers, member_work(family_, options_, cores / workers, abandoned_),
            [&] {
                return given < pending_.size() && !abandoned_ && options_.going()
                           ? std::optional(pending_[given++])
                           : std::nullopt;
            },
            [this](const std::string& bytes) { collect(bytes); });
        if (trouble_) std::rethrow_exception(trouble_);
        std::sort(tally_.done.begin(), tally_.done.end());
        const bool finished = std::ssize(tally_.done) + std::ssize(tally_.failed) == options_.runs;
        tally_.status = !finished ? "interrupted" : tally_.done.empty() ? "failed" : "finished";
        if (finished) write_ensemble_results(options_, family_, targets_, tally_);
        write_ensemble_summary(options_.folder, family_, tally_);
        return {finished, std::ssize(tally_.done), reused_, std::ssize(tally_.failed), options_.folder};
    }

private:
    // A full disk winds the work down, so that the other ranks end in good order.
    void collect(const std::string& bytes) try {
        const std::optional<Member> member = decoded_member(bytes);
        if (!member) return;
        if (member->failure.empty()) {
            write_file(member_file(options_.folder, member->number), bytes);
            tally_.done.push_back(member->number);
        } else {
            options_.on_warning(fmt::format("member {} failed: {}", member->number, member->failure));
            tally_.failed[member->number] = *member;
        }
        const double ended =
            static_cast<double>(std::ssize(tally_.done) + std::ssize(tally_.failed) - reused_);
        const double left = static_cast<double>(pending_.size()) - ended;
        if (clock_.wall_seconds() < shown_at_ + 5 || left == 0) return;
        shown_at_ = clock_.wall_seconds();
        options_.on_note(fmt::format("{} of {} members done, about {} left", tally_.done.size(),
                                     options_.runs, format_duration(std::ceil(shown_at_ * left / ended))));
    } catch (const Failure&) {
        trouble_ = std::current_exception();
        abandoned_ = true;
    }

    const Family& family_;
    const EnsembleOptions& options_;
    Tally tally_;
    std::vector<Target> targets_;
    ResultFolder folder_;
    std::vector<std::int64_t> pending_;
    std::int64_t reused_ = 0;
    std::atomic<bool> abandoned_ = false;
    std::exception_ptr trouble_;
    Stopwatch clock_;
    double shown_at_ = 0;
};

}  // namespace

EnsembleOutcome run_ensemble(const std::string& source, std::span<const std::string> overrides,
                             EnsembleOptions options) {
    Ranks ranks(options.alone);
    if (!ranks.leads() && !ranks.await_leader()) return {};
    if (options.runs < 1 || options.runs > most_members)
        throw InputError("an ensemble has from 1 to {} members", most_members);
    const Family family(ensemble_document(source, overrides), source);
    if (!ranks.leads()) {
        const std::atomic<bool> never = false;
        ranks.follow(options.threads > 0 ? options.threads : ranks.cores(),
                     member_work(family, options, 1, never));
        return {};
    }
    if (options.folder.empty()) options.folder = family.as_written().name + ".out";
    return Leader(family, options).run(ranks);
}

}  // namespace scoria
