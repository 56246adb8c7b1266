#include "validation/forecast_validation.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "hazard/skill.hpp"
#include "io/outline.hpp"
#include "run/folder/run_record.hpp"
#include "simulation/fields.hpp"
#include "validation/real_eruptions.hpp"

namespace scoria {
namespace {

constexpr int hidden_runs = 4;
constexpr std::int64_t first_hidden_member = 1000;

std::filesystem::path dated_outlines(const std::filesystem::path& data) {
    return std::filesystem::absolute(data / "lapalma2021/outlines_dated.geojson");
}

class ForecastTrials {
public:
    ForecastTrials(std::filesystem::path data, const EnsembleOptions& options)
        : data_(std::move(data)), options_(options) {}

    void cover_real_flows() {
        say("\nForecasts without observations\n{:<16}{:>22}{:>22}\n", "", "the 5% contour holds",
            "its area, times");
        std::vector<Contour> contours;
        for (const Observed& observed : observed_eruptions()) {
            if (!observed.has_outline) continue;
            const ResultRasters result = forecast(observed.name, observed.name, {});
            const Observation seen =
                read(data_ / observed.name / "outline.geojson", result, result.duration).back();
            const Contour& contour =
                contours.emplace_back(score_chances(result.probability, seen).contours.front());
            say("{:<16}{:>21.0f}%{:>22.2f}\n", observed.name, 100 * contour.share_of_flow,
                contour.area_ratio);
        }
        const auto mean = [&contours](double Contour::*figure) {
            double sum = 0;
            for (const Contour& contour : contours) sum += contour.*figure;
            return sum / static_cast<double>(contours.size());
        };
        result_.bounds.push_back(
            {"forecasts", "share in the 5% contour", mean(&Contour::share_of_flow), 0.85, 1});
        result_.bounds.push_back({"forecasts", "its area over the flow's", mean(&Contour::area_ratio), 0, 5});
    }

    // Each forecast ends at the next outline, and continues from the one before it.
    void replay_la_palma() {
        say("\nLa Palma, from each outline to the next: Brier score for each cell of real lava\n");
        say("{:>8}{:>8}{:>12}{:>18}{:>18}\n", "from day", "to day", "forecast", "nothing changes",
            "no observations");
        const ResultRasters blind = forecast("lapalma2021", "lapalma2021", {});
        const std::vector<Observation> outlines = read(dated_outlines(data_), blind, std::nullopt);
        std::array<double, 3> sums{};
        for (std::size_t i = 1; i < outlines.size(); ++i) {
            const Observation& next = outlines[i];
            std::vector<std::string> overrides = la_palma_outlines(data_, outlines[i - 1].time);
            overrides.push_back(fmt::format("duration={}", next.time));
            Raster unchanged(blind.grid(), 0);
            std::copy(outlines[i - 1].lava.begin(), outlines[i - 1].lava.end(), unchanged.values.begin());
            const std::array<double, 3> scores = {
                brier(forecast("lapalma2021", "replay", overrides).probability, next), brier(unchanged, next),
                brier(blind.probability_by(next.time), next)};
            say("{:>8.1f}{:>8.1f}{:>12.3f}{:>18.3f}{:>18.3f}\n", outlines[i - 1].time / seconds_per_day,
                next.time / seconds_per_day, scores[0], scores[1], scores[2]);
            for (std::size_t k = 0; k < sums.size(); ++k)
                sums.at(k) += scores.at(k) / static_cast<double>(outlines.size() - 1);
        }
        say("{:>16}{:>12.3f}{:>18.3f}{:>18.3f}\n", "mean", sums[0], sums[1], sums[2]);
        result_.bounds.push_back(
            {"La Palma replayed", "Brier over nothing changes", sums[0] / sums[1], 0, 1});
        result_.bounds.push_back(
            {"La Palma replayed", "Brier over no observations", sums[0] / sums[2], 0, 1});
    }

    // The truth is one more member of the forecast without observations, mapped at a fifth and two fifths of
    // its time.
    void follow_hidden_runs() {
        say("Hidden runs of Etna 2006 on 20 m cells, at their end: Brier score for each cell of real lava\n");
        say("{:>8}{:>12}{:>18}{:>18}\n", "member", "forecast", "nothing changes", "no observations");
        const std::string coarse = "terrain.cell_size=20";
        const ResultRasters blind = forecast("etna2006", "twin", {coarse});
        const std::string source = (blind.folder / "scenario.toml").string();
        const Family family(load_document(source), source);
        double with = 0;
        double without = 0;
        for (std::int64_t number = first_hidden_member; number < first_hidden_member + hidden_runs;
             ++number) {
            const Raster arrival = arrival_raster(
                simulated(family.prepared(family.member(number)), {}, [] { return true; })->world());
            const auto mapped_by = [&](double share) {
                Raster mask = arrival;
                for (float& value : mask.values) value = value <= share * blind.duration ? 1 : 0;
                return mask;
            };
            const auto file_of = [&](double share) {
                std::filesystem::path file =
                    options_.folder / fmt::format("twin-{}-at-{:g}.geojson", number, share);
                write_file(file, outline_geojson(mapped_by(share), share * blind.duration));
                return file;
            };
            const Observation truth = read(file_of(1), blind, std::nullopt).back();
            const ResultRasters learned = forecast("etna2006", fmt::format("twin-{}", number), {coarse},
                                                   {file_of(0.2).string(), file_of(0.4).string()});
            with += brier(learned.probability, truth);
            without += brier(blind.probability, truth);
            say("{:>8}{:>12.3f}{:>18.3f}{:>18.3f}\n", number, brier(learned.probability, truth),
                brier(mapped_by(0.4), truth), brier(blind.probability, truth));
        }
        result_.bounds.push_back({"hidden runs", "Brier over no observations", with / without, 0, 0.6});
    }

    [[nodiscard]] const ForecastValidation& result() const { return result_; }

private:
    template <class... Figures>
    void say(fmt::format_string<Figures...> format, Figures&&... figures) {
        result_.tables += fmt::format(format, std::forward<Figures>(figures)...);
    }

    static double brier(const Raster& probability, const Observation& seen) {
        return score_chances(probability, seen).relative_brier;
    }

    static std::vector<Observation> read(const std::filesystem::path& file, const ResultRasters& result,
                                         std::optional<double> time) {
        std::vector<std::string> warnings;
        return read_observation_file({file, time, "", {}, "", "", ""}, result.grid(), {}, {}, warnings);
    }

    [[nodiscard]] ResultRasters forecast(const std::string& eruption, const std::string& name,
                                         const std::vector<std::string>& overrides,
                                         const std::vector<std::string>& observed = {}) const {
        options_.on_note("Forecasting " + name);
        const std::filesystem::path file = options_.folder / (eruption + ".toml");
        write_scenario(real_eruption(eruption, data_), file);
        const EnsembleOptions options{
            .folder = options_.folder / name, .runs = options_.runs, .backend = options_.backend};
        return ResultRasters(run_forecast(file.string(), overrides, {options, observed}).folder);
    }

    std::filesystem::path data_;
    const EnsembleOptions& options_;
    ForecastValidation result_;
};

}  // namespace

std::vector<std::string> la_palma_outlines(const std::filesystem::path& data, double until) {
    return {"observation.0.file=" + toml_string(dated_outlines(data).string()),
            fmt::format("observation.0.where=time_s <= {}", until)};
}

ForecastValidation validate_forecasts(const std::filesystem::path& data, const EnsembleOptions& options) {
    if (!std::filesystem::exists(dated_outlines(data)))
        throw InputError("{} does not exist", dated_outlines(data).string());
    // Members of an earlier build would otherwise be reused.
    for (std::error_code missing; const std::filesystem::directory_entry& entry :
                                  std::filesystem::directory_iterator(options.folder, missing)) {
        if (holds_an_ensemble(entry.path())) ResultFolder(entry.path()).clear({});
    }
    ForecastTrials trials(data, options);
    trials.follow_hidden_runs();
    trials.cover_real_flows();
    trials.replay_la_palma();
    ResultFolder(options.folder).write("forecasts.txt", trials.result().tables);
    return trials.result();
}

}  // namespace scoria
