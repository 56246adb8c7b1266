#include "hazard/scorecard.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "run/folder/summary.hpp"

namespace scoria {
namespace {

std::optional<double> time_in(const std::string& text, const std::optional<DateTime>& time_zero) try {
    if (text.empty()) return std::nullopt;
    const double time = parse_time(text, time_zero);
    if (time <= 0) throw InputError("it must be after the start");
    return time;
} catch (const InputError& error) {
    throw InputError("--time {}: {}", text, error.what());
}

// Whether one run's final footprint and one outline are all that there is to compare.
bool is_plain(const ScoreRequest& request) {
    if (!request.time.empty() || !request.time_field.empty() || holds_an_ensemble(request.simulated))
        return false;
    const VectorSource& observed = request.observed;
    if (!read_summary(request.simulated) || !std::filesystem::is_regular_file(observed.file) ||
        is_raster_file(observed.file))
        return true;
    std::vector<std::string> told_later;
    const std::vector<Feature> features =
        read_features(observed, told_later, {.points_are_of_use = false, .with_attributes = true});
    return are_outlines(features) || !have_times(features);
}

using nlohmann::ordered_json;

ordered_json or_null(std::optional<double> value) {
    return value ? ordered_json(*value) : ordered_json();
}

ordered_json json_of(const Score& score) {
    ordered_json figures = {{"jaccard", score.jaccard()},
                            {"precision", score.precision()},
                            {"recall", score.recall()},
                            {"simulated_runout_m", or_null(score.simulated_runout)},
                            {"observed_runout_m", or_null(score.observed_runout)},
                            {"simulated_area_m2", score.simulated_area},
                            {"observed_area_m2", score.observed_area},
                            {"shared_area_m2", score.shared_area},
                            {"observed_area_off_grid_m2", score.observed_area_off_grid}};
    if (score.thickness_error)
        figures.update({{"thickness_bias_m", score.thickness_error->mean},
                        {"thickness_rmse_m", score.thickness_error->root_mean_square}});
    return figures;
}

ordered_json json_of(const IntervalScore& score) {
    return {{"cells", score.count()},
            {"under", score.under},
            {"within", score.within},
            {"over", score.over},
            {"median_ratio", or_null(score.median_ratio)}};
}

ordered_json json_of(const Skill& skill) {
    ordered_json figures = {{"time_s", skill.time}};
    if (skill.overlap) figures.update(json_of(*skill.overlap));
    if (skill.chances) {
        figures.update({{"brier", skill.chances->brier}, {"relative_brier", skill.chances->relative_brier}});
        for (const Contour& contour : skill.chances->contours)
            figures["contours"].push_back({{"probability", contour.chance},
                                           {"share_of_flow", contour.share_of_flow},
                                           {"area_ratio", contour.area_ratio}});
        for (const ReliabilityClass& one : skill.chances->reliability)
            figures["reliability"].push_back({{"up_to", one.most},
                                              {"cells", one.cells},
                                              {"mean_probability", one.mean_chance},
                                              {"share_covered", one.share_covered}});
    }
    figures["arrival"] = json_of(skill.arrival);
    if (skill.thickness.count() > 0) figures["thickness"] = json_of(skill.thickness);
    return figures;
}

}  // namespace

std::string Scorecard::json() const {
    ordered_json figures = plain ? json_of(*plain) : json_of(skills.back());
    for (const Skill& skill : skills) figures["times"].push_back(json_of(skill));
    return figures.dump(2);
}

Scorecard scorecard_of(const ScoreRequest& request) {
    Scorecard card;
    const VectorSource& file = request.observed;
    if (is_plain(request)) {
        card.plain = score_files(request.simulated, file, request.vent, card.warnings);
        return card;
    }
    const ResultRasters result(request.simulated);
    card.has_chances = result.is_an_ensemble;
    card.skills = score_result(
        result, {file.file, {}, request.time_field, {}, file.layer, file.where, file.crs},
        time_in(request.time, result.time_zero), request.vent ? request.vent : result.vent, card.warnings);
    return card;
}

}  // namespace scoria
