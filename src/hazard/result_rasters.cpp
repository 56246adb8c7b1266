#include "hazard/result_rasters.hpp"

#include <fstream>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/error.hpp"
#include "hazard/ensemble/ensemble_results.hpp"
#include "hazard/score.hpp"
#include "io/map/footprint.hpp"
#include "run/folder/summary.hpp"

namespace scoria {
namespace {

// previous/ has no scenario of its own.
std::optional<DateTime> time_zero_in(const std::filesystem::path& folder) {
    for (const char* const name : {"scenario.toml", "../scenario.toml"}) {
        if (!std::filesystem::exists(folder / name)) continue;
        const Node document = load_document((folder / name).string());
        const Node* const start = document.find("start_time");
        return start != nullptr ? std::optional(parse_date(start->text)) : std::nullopt;
    }
    return std::nullopt;
}

std::vector<std::int64_t> finished_numbers(const std::filesystem::path& folder) {
    const nlohmann::json summary = nlohmann::json::parse(std::ifstream(folder / "summary.json"));
    std::vector<std::int64_t> numbers(summary.at("runs").get<std::size_t>());
    std::iota(numbers.begin(), numbers.end(), 0);
    for (const nlohmann::json& failed : summary.at("failed_members"))
        std::erase(numbers, failed.at("member").get<std::int64_t>());
    return numbers;
}

}  // namespace

bool holds_an_ensemble(const std::filesystem::path& folder) {
    const std::string digest = read_summary(folder).value_or(Summary()).scenario_digest;
    return digest == ensemble_digest || digest == forecast_digest;
}

ResultRasters::ResultRasters(std::filesystem::path path)
    : folder(std::move(path)), is_an_ensemble(holds_an_ensemble(folder)) {
    const std::optional<Summary> summary = read_summary(folder);
    if (!summary)
        throw InputError("{} is not the result folder of a run, an ensemble or a forecast", folder.string());
    if (is_an_ensemble && !summary->is_finished)
        throw InputError("the ensemble in {} has not finished; run its command again", folder.string());
    duration = summary->flow.time;
    time_zero = time_zero_in(folder);
    const auto read = [this](const char* name, int percent) {
        return read_raster(folder / (is_an_ensemble ? fmt::format("{}_p{}.tif", name, percent)
                                                    : fmt::format("{}.tif", name)))
            .raster;
    };
    for (std::size_t i = 0; i < percentiles.size(); ++i) {
        arrival.at(i) = read("arrival_time", percentiles.at(i));
        thickness.at(i) = read("thickness", percentiles.at(i));
    }
    const LabelledRaster main = read_raster(folder / (is_an_ensemble ? "probability.tif" : "thickness.tif"));
    vent = recorded_vent(main.label);
    probability = is_an_ensemble ? main.raster : footprint_of(main.raster);
}

Raster ResultRasters::probability_by(double time) const {
    if (time >= duration) return probability;
    Raster chance(grid(), 0);
    if (!is_an_ensemble) {
        std::ranges::transform(arrival[0].values, chance.values.begin(),
                               [time](float at) { return at <= single(time) ? 1.0F : 0.0F; });
        return chance;
    }
    if (!std::filesystem::exists(folder / "members"))
        throw InputError("{} has no members/, so it can be scored only at its end", folder.string());
    const std::vector<std::int64_t> numbers = finished_numbers(folder);
    for (const std::int64_t number : numbers) {
        for (const ReachedCell& reached : finished_member(folder, number).cells)
            chance.values.at(reached.cell) += reached.arrival <= single(time) ? 1 : 0;
    }
    for (float& value : chance.values) value /= static_cast<float>(numbers.size());
    return chance;
}

}  // namespace scoria
