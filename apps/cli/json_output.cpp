#include "cli/json_output.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace scoria::cli {
namespace {

using Json = nlohmann::ordered_json;

void print(const Json& value) {
    fmt::print("{}\n", value.dump(2, ' ', false, Json::error_handler_t::replace));
}

template <class Item, class Describe>
void print_list(std::span<const Item> items, const Describe& describe) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(describe(item));
    print(list);
}

Json or_null(std::optional<double> value) {
    return value ? Json(*value) : Json();
}

Json json_of(const Score& score) {
    Json figures = {{"jaccard", score.jaccard()},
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

Json json_of(const IntervalScore& score) {
    return {{"cells", score.count()},
            {"under", score.under},
            {"within", score.within},
            {"over", score.over},
            {"median_ratio", or_null(score.median_ratio)}};
}

Json json_of(const Skill& skill) {
    Json figures = {{"time_s", skill.time}};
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

void print_json(const Score& score) {
    print(json_of(score));
}

void print_json(std::span<const Skill> skills) {
    Json figures = json_of(skills.back());
    for (const Skill& skill : skills) figures["times"].push_back(json_of(skill));
    print(figures);
}

void print_json(std::span<const Check> checks) {
    print_list(checks, [](const Check& check) -> Json {
        return {{"group", check.group},         {"name", fmt::format("{} [{}]", check.name, check.backend)},
                {"expected", check.expected},   {"measured", check.measured},
                {"tolerance", check.tolerance}, {"passed", check.passed()},
                {"backend", check.backend}};
    });
}

void print_json(std::span<const Timing> timings) {
    print_list(timings, [](const Timing& timing) -> Json {
        return {{"name", timing.name}, {"value", timing.value}, {"unit", timing.unit}};
    });
}

void print_json(std::span<const Bound> bounds) {
    print_list(bounds, [](const Bound& bound) -> Json {
        return {{"eruption", bound.eruption}, {"name", bound.name}, {"measured", bound.measured},
                {"least", bound.least},       {"most", bound.most}, {"passed", bound.passed()}};
    });
}

}  // namespace scoria::cli
