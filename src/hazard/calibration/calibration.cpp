#include "hazard/calibration/calibration.hpp"

#include <nlohmann/json.hpp>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/resources.hpp"
#include "hazard/calibration/fit_ranges.hpp"
#include "hazard/calibration/search.hpp"
#include "hazard/calibration/trials.hpp"
#include "hazard/ensemble/member.hpp"
#include "hazard/workers.hpp"
#include "run/folder/run_record.hpp"
#include "run/folder/summary.hpp"
#include "run/provenance.hpp"
#include "simulation/fields.hpp"

namespace scoria {
namespace {

class Calibrator {
public:
    Calibrator(const Family& family, const CalibrationOptions& options)
        : family_(family),
          options_(options),
          fitted_(family.as_written().draws),
          observed_(read_mapped_flow(options.observed, family.median().setup.terrain->grid, warnings_)) {
        if (std::ranges::any_of(family.as_written().vents, &VentSettings::is_drawn))
            throw InputError(
                "a calibration needs each vent's place; to fit one, give its position a range, as in --fit "
                "vent.0.position.0=LEAST,MOST");
        const Score alone =
            score_flow(Raster(family.median().setup.terrain->grid, 0), observed_, std::nullopt);
        if (alone.observed_area_off_grid >= alone.observed_area)
            throw InputError("{} covers no cell of the terrain; longitude or x comes first",
                             options.observed.file.string());
        Digest digest;
        for (const float cell : observed_.mask.values) digest.add(cell);
        observed_digest_ = digest.text();
    }

    Calibration run() {
        std::optional<ResultFolder> folder(options_.run.folder);
        claim(*folder);
        Trials trials(*folder, fitted_);
        search_cube(
            static_cast<int>(fitted_.size()), options_.trials,
            options_.run.threads > 0 ? options_.run.threads : usable_cores(),
            [&](const std::vector<double>& point, int cores) { return attempt(point, cores, trials); });
        if (trouble_) std::rethrow_exception(trouble_);
        if (!going()) return {.folder = folder->path()};
        const std::vector<Trial> ranked = trials.ranked();
        if (ranked[0].jaccard == 0) {
            throw Failure("no trial overlaps the mapped flow; {}",
                          ranked[0].failure.empty() ? "check the vent's place and rate" : ranked[0].failure);
        }
        trials.tidy();
        // With this the same command goes on, if the best run never ends.
        folder->write("calibration.json",
                      nlohmann::json({{"status", "running"}, {"digest", identity()}}).dump(2) + "\n");
        folder.reset();
        return run_best(ranked);
    }

private:
    [[nodiscard]] bool going() const { return options_.run.on_progress(0); }

    static std::string searching_summary() {
        return nlohmann::json(
                   {{"status", "running"}, {"version", version()}, {"scenario_digest", searching_digest}})
                   .dump(2) +
               "\n";
    }

    [[nodiscard]] std::string identity() const {
        Provenance parts = {{"median", identity_of(family_.median())}, {"observed", observed_digest_}};
        for (const DrawnValue& draw : fitted_) parts[draw.key] = draw.distribution;
        return digest_of(parts);
    }

    // Earlier results stay until the search has ended.
    void claim(ResultFolder& folder) const {
        Scenario inputs = family_.as_written();
        inputs.other_inputs.push_back(options_.observed.file);
        inputs.document.overridden = true;  // since the fitted scenario takes the place of the folder's
        check_inputs_are_safe(inputs, folder, false);
        std::error_code error;
        const std::filesystem::path earlier = folder.path() / "calibration.json";
        const bool is_the_same = std::filesystem::exists(earlier, error) &&
                                 read_file(earlier).find(identity()) != std::string::npos;
        refuse_other_results(folder, searching_digest, options_.run.overwrite || is_the_same);
        std::vector<std::string> names =
            names_of_run(family_.as_written(), family_.median().setup, options_.run);
        names.insert(names.end(), {"scenario.toml", "trials.csv", "calibration.json", "comparison.png"});
        folder.refuse_to_replace_others(names);
        if (!read_summary(folder.path())) folder.write("summary.json", searching_summary());
    }

    [[nodiscard]] Scenario scenario_at(const std::vector<double>& point) const {
        return family_.at([&](const std::string& key) {
            const std::size_t index = std::ranges::find(fitted_, key, &DrawnValue::key) - fitted_.begin();
            // A normal distribution has no ends, so it is searched over three deviations each way.
            const double tail =
                fitted_.at(index).distribution.find("normal") == std::string::npos ? 0 : 0.00135;
            return std::lerp(tail, 1 - tail, point.at(index));
        });
    }

    // Nothing if it was interrupted.
    [[nodiscard]] std::optional<Trial> tried(const std::vector<double>& point, int cores,
                                             const Trials& trials) const {
        Trial trial{"", point, std::vector<double>(point.size())};
        try {
            const Scenario scenario = scenario_at(point);
            std::ranges::transform(scenario.draws, trial.values.begin(), &DrawnValue::value);
            const Variant variant = family_.prepared(scenario);
            trial.identity =
                digest_of({{identity_of(variant), observed_digest_}, {"version", std::string(version())}});
            std::optional<double> jaccard = trials.known(trial.identity);
            if (!jaccard) {
                const std::unique_ptr<Simulation> simulation =
                    simulated(variant, {nullptr, cores}, [this] { return going(); });
                if (!simulation) return std::nullopt;
                jaccard =
                    score_flow(thickness_raster(simulation->world()), observed_, std::nullopt).jaccard();
            }
            trial.jaccard = jaccard.value_or(0);
        } catch (const std::exception& error) {
            trial.failure = error.what();
            Digest digest;
            for (const double part : point) digest.add(part);
            trial.identity = digest.text();
        }
        return trial;
    }

    std::optional<double> attempt(const std::vector<double>& point, int cores, Trials& trials) {
        const std::optional<Trial> trial = going() ? tried(point, cores, trials) : std::nullopt;
        const std::lock_guard lock(telling_);
        if (!trial || trouble_) return std::nullopt;
        try {
            if (const std::size_t count = trials.add(*trial); count > std::exchange(told_, count)) {
                options_.on_trial(count);
                options_.run.on_note(fmt::format("Trial {} of at most {}: Jaccard {:.3f}, the best {:.3f}",
                                                 count, options_.trials, trial->jaccard,
                                                 trials.ranked()[0].jaccard));
            }
        } catch (const Failure&) {
            trouble_ = std::current_exception();
        }
        if (!trial->failure.empty())
            options_.run.on_warning("a trial failed, and counts as 0: " + trial->failure);
        return trial->jaccard;
    }

    Calibration run_best(const std::vector<Trial>& ranked) {
        Scenario best = scenario_at(ranked[0].point);
        Calibration result{false, best.draws, {}, 0, static_cast<int>(ranked.size()), options_.run.folder};
        for (const Trial& trial : ranked) {
            if (std::ranges::count(trial.point, 0.5) == std::ssize(trial.point))
                result.first_jaccard = trial.jaccard;
        }
        best.warnings.insert(best.warnings.end(), warnings_.begin(), warnings_.end());
        for (std::size_t i = 0; i < fitted_.size(); ++i) {
            if (std::abs(ranked[0].point[i] - 0.5) > 0.48)
                best.warnings.push_back(fmt::format(
                    "{} is fitted at the end of its range, so a wider one may fit better", fitted_[i].key));
        }
        best.other_inputs.push_back(options_.observed.file);
        RunOptions options = options_.run;
        options.backend = BackendRequest::cpu;
        options.overwrite = true;
        options.callers_files = {"trials.csv", "calibration.json"};
        options.on_end = [&](const Simulation& simulation, ResultFolder& folder) {
            if (simulation.time() < best.duration) return;
            result.score = write_comparison(folder, simulation.world(), observed_, best.heading());
            write_calibration(folder, result);
        };
        result.finished = run_scenario(best, options).finished;
        return result;
    }

    void write_calibration(ResultFolder& folder, const Calibration& result) const {
        nlohmann::json record = {{"version", version()},
                                 {"observed", options_.observed.file.filename().string()},
                                 {"trials", result.trials},
                                 {"jaccard", result.score.jaccard()},
                                 {"precision", result.score.precision()},
                                 {"recall", result.score.recall()},
                                 {"first_jaccard", result.first_jaccard},
                                 {"digest", identity()}};
        for (const DrawnValue& draw : result.fitted)
            record["fitted"][draw.key] = {
                {"value", draw.value}, {"unit", si_unit(draw.quantity)}, {"range", draw.distribution}};
        folder.write("calibration.json",
                     record.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
    }

    const Family& family_;
    const CalibrationOptions& options_;
    const std::vector<DrawnValue>& fitted_;
    std::vector<std::string> warnings_;
    MappedFlow observed_;
    std::string observed_digest_;
    std::mutex telling_;
    std::size_t told_ = 0;
    std::exception_ptr trouble_;
};

}  // namespace

Calibration calibrate(const std::string& source, std::span<const std::string> overrides,
                      CalibrationOptions options) {
    const RunSettings settings = settings_for(source, overrides);
    Node document = settings.document_of(source);
    add_fit_ranges(document, options.fits);
    const Family family(std::move(document), source, settings);
    if (options.run.folder.empty()) options.run.folder = family.as_written().name + ".out";
    Calibrator calibrator(family, options);
    for (const DrawnValue& draw : family.as_written().draws)
        options.run.on_note(fmt::format("Fitting {} in {}", draw.key, draw.distribution));
    return calibrator.run();
}

}  // namespace scoria
