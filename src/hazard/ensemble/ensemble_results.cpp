#include "hazard/ensemble/ensemble_results.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/crs.hpp"
#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "run/folder/stale_files.hpp"
#include "run/result_files.hpp"
#include "scenario/tables/delimited_text.hpp"

namespace scoria {
namespace {

// A target is one more place, after the grid's cells. It has the first arrival and the thickest lava of its
// own.
std::vector<ReachedCell> with_targets(std::vector<ReachedCell> cells, std::span<const Target> targets,
                                      std::size_t first_place) {
    std::vector<ReachedCell> more;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        ReachedCell whole{static_cast<std::uint32_t>(first_place + i), 0, no_data};
        for (const std::uint32_t cell : targets[i].cells) {
            const auto found = std::ranges::lower_bound(cells, cell, {}, &ReachedCell::cell);
            if (found == cells.end() || found->cell != cell) continue;
            whole.thickness = std::max(whole.thickness, found->thickness);
            whole.arrival = std::fmin(whole.arrival, found->arrival);
        }
        if (!std::isnan(whole.arrival)) more.push_back(whole);
    }
    cells.insert(cells.end(), more.begin(), more.end());
    return cells;
}

std::string member_row(const Member& member, const Tally& tally) {
    std::string row = fmt::format("{},{}", member.number, member.failure.empty() ? "finished" : "failed");
    for (const auto& [key, values] : tally.inputs) {
        const auto found = std::ranges::find(member.inputs, key, &std::pair<std::string, double>::first);
        row += member.labels.contains(key)    ? "," + text_cell(member.labels.at(key))
               : found == member.inputs.end() ? ","
                                              : fmt::format(",{:.12g}", found->second);
    }
    const Measures& flow = member.flow;
    for (const double value : {flow.erupted, flow.area, flow.runout, flow.max_thickness, flow.left_domain,
                               flow.balance_error, member.solver_seconds})
        row += "," + (member.failure.empty() ? number_cell(value) : "");
    return row + "," + text_cell(member.failure.empty() ? joined(member.warnings, "; ") : member.failure) +
           "\n";
}

void count_in(const Member& member, Tally& tally) {
    tally.areas.push_back(member.flow.area);
    tally.runouts.push_back(member.flow.runout);
    tally.solver_seconds += member.solver_seconds;
    tally.balance_error = std::max(tally.balance_error, member.flow.balance_error);
    tally.leaving_the_map += member.flow.left_domain > 0 ? 1 : 0;
    for (auto& [key, values] : tally.inputs) {
        const auto found = std::ranges::find(member.inputs, key, &std::pair<std::string, double>::first);
        values.push_back(found == member.inputs.end() ? NAN : found->second);
    }
}

// Returns the members' own warnings, with how many gave each.
std::map<std::string, std::int64_t> write_members(ResultFolder& folder, const Family& family, Tally& tally) {
    const auto add_input = [&tally](const std::string& key) {
        if (std::ranges::none_of(tally.inputs, [&key](const auto& input) { return input.first == key; }))
            tally.inputs.push_back({key, {}});
    };
    for (const DrawnValue& draw : family.as_written().draws) add_input(draw.key);
    // Drawn vents come next, and the keys of classes other than the median's.
    for (const std::int64_t number : tally.done) {
        for (const auto& [key, value] : finished_member(folder.path(), number).inputs) add_input(key);
    }
    std::string text = "member,status";
    for (const auto& [key, values] : tally.inputs) text += "," + key;
    text +=
        ",erupted_m3,area_m2,runout_m,max_thickness_m,left_domain_m3,balance_error,solver_seconds,message\n";
    std::map<std::string, std::int64_t> warnings;
    for (std::int64_t number = 0; number < tally.runs; ++number) {
        const Member member =
            tally.failed.contains(number) ? tally.failed.at(number) : finished_member(folder.path(), number);
        text += member_row(member, tally);
        if (member.failure.empty()) count_in(member, tally);
        for (const std::string& warning : member.warnings) ++warnings[warning];
    }
    folder.write("members.csv", text);
    return warnings;
}

std::string target_odds_csv(const Scenario& scenario, std::span<const Target> targets, const Odds& odds) {
    std::string text =
        fmt::format("{},probability,earliest_arrival_s,earliest_arrival_date", target_headings);
    for (const int percent : percentiles) text += fmt::format(",arrival_time_p{}_s", percent);
    for (const int percent : percentiles) text += fmt::format(",thickness_p{}_m", percent);
    std::size_t place = odds.probability.size() - targets.size();
    for (const Target& target : targets) {
        const auto cell = [&](const std::vector<float>& values) {
            return "," + (target.is_known() ? number_cell(values[place]) : "");
        };
        text += "\n" + target_cells(target) + cell(odds.probability) + cell(odds.earliest) + ",";
        if (scenario.time_zero && odds.probability[place] > 0)
            text += format_date(*scenario.time_zero, odds.earliest[place]);
        for (const std::vector<float>& values : odds.arrival) text += cell(values);
        for (const std::vector<float>& values : odds.thickness) text += cell(values);
        ++place;
    }
    return text + "\n";
}

void write_odds(ResultFolder& folder, const Family& family, const Odds& odds, std::size_t members) {
    const Scenario& scenario = family.as_written();
    const Setup& setup = family.median().setup;
    const Grid& grid = setup.terrain->grid;
    std::map<std::string, std::string> metadata = {{"SCORIA_MEMBERS", std::to_string(members)}};
    if (!setup.vents.empty() && !scenario.vents[0].is_drawn())
        metadata[vent_metadata_key] =
            fmt::format("{} {}", setup.vents[0].middle().x, setup.vents[0].middle().y);
    const auto write = [&](const std::string& name, const std::vector<float>& values,
                           const std::string& meaning, const char* unit) {
        folder.write_raster(name, raster_of(values, grid), {meaning, unit, metadata});
    };
    write("probability", odds.probability, "Share of the members in which lava stood 0.1 m deep", "1");
    if (scenario.recurrence)
        write("inundation", inundation_of(odds, scenario),
              "Chance of lava within " + format_duration(scenario.outlook), "1");
    for (std::size_t i = 0; i < percentiles.size(); ++i) {
        const int percent = percentiles.at(i);
        write(fmt::format("thickness_p{}", percent), odds.thickness.at(i),
              fmt::format("Thickness that {}% of the members do not exceed", percent), "m");
        write(fmt::format("arrival_time_p{}", percent), odds.arrival.at(i),
              fmt::format("Time by which lava has arrived in {}% of the members", percent), "s");
    }
}

}  // namespace

double percentile_of(std::vector<double> values, int percent) {
    std::sort(values.begin(), values.end());
    return values.at(percentile_rank(percent, std::ssize(values)));
}

std::vector<float> inundation_of(const Odds& odds, const Scenario& scenario) {
    const double eruptions = scenario.outlook / scenario.recurrence.value_or(infinity);
    std::vector<float> chances = odds.probability;
    for (float& chance : chances) chance = single(-std::expm1(-eruptions * chance));
    return chances;
}

std::vector<std::string> ensemble_result_names(const Scenario& scenario, bool pictures) {
    std::vector<std::string> names = {"summary.json", "members.csv", "probability.tif"};
    for (const int percent : percentiles)
        names.insert(names.end(), {fmt::format("thickness_p{}.tif", percent),
                                   fmt::format("arrival_time_p{}.tif", percent)});
    if (!scenario.targets.empty()) names.emplace_back("targets.csv");
    if (scenario.recurrence) names.emplace_back("inundation.tif");
    if (scenario.recurrence && pictures) names.emplace_back("inundation.png");
    if (pictures)
        names.insert(names.end(), {"report.html", "probability.png", "arrival_time_p10.png",
                                   "arrival_time_p50.png", "thickness_p90.png"});
    return names;
}

void write_ensemble_results(ResultFolder& folder, const EnsembleOptions& options, const Family& family,
                            std::span<Target> targets, Tally& tally,
                            const std::function<void(const Odds&)>& write_more) {
    const std::size_t known = tally.warnings.size();
    for (const auto& [warning, count] : write_members(folder, family, tally)) {
        if (std::ranges::count(tally.warnings, warning) == 0 && tally.warnings.size() < known + 10)
            tally.warnings.push_back(fmt::format("in {} of {} members, {}", count, tally.runs, warning));
    }
    if (!tally.failed.empty()) {
        tally.warnings.push_back(fmt::format(
            "{} of {} members failed, so the results are those of the other {}; members.csv has each cause",
            tally.failed.size(), tally.runs, tally.done.size()));
    }
    for (const std::string& warning : std::span(tally.warnings).subspan(known)) options.on_warning(warning);
    const StaleFiles stale(folder,
                           {"targets.csv", "report.html", "probability.png", "arrival_time_p10.png",
                            "arrival_time_p50.png", "thickness_p90.png", "inundation.tif", "inundation.png"});
    if (tally.done.empty()) return;

    const Grid& grid = family.median().setup.terrain->grid;
    const Odds odds = odds_of(
        grid.size() + targets.size(), std::ssize(tally.done),
        [&](std::int64_t i) {
            return with_targets(finished_member(folder.path(), tally.done[i]).cells, targets, grid.size());
        },
        folder.path());
    const std::size_t told = tally.warnings.size();
    mark_doubtful_targets(
        targets, *family.median().setup.terrain,
        [&odds](std::size_t cell) { return odds.probability[cell] > 0; }, tally.warnings);
    for (const std::string& warning : std::span(tally.warnings).subspan(told)) options.on_warning(warning);
    write_odds(folder, family, odds, tally.done.size());
    if (!targets.empty()) folder.write("targets.csv", target_odds_csv(family.as_written(), targets, odds));
    write_more(odds);
    stale.tell_of_lost(options.on_note);
}

void write_ensemble_summary(ResultFolder& folder, const Family& family, const Tally& tally) {
    const Grid& grid = family.median().setup.terrain->grid;
    nlohmann::json summary = {
        {"status", tally.status},
        {"version", version()},
        {"crs", crs_identifier(grid.crs)},
        {"warnings", tally.warnings},
        {"runs", tally.runs},
        {"finished_members", tally.done.size()},
        {"failed_members", nlohmann::json::array()},
        {"simulated_seconds", family.as_written().duration},
        {"solver_seconds", tally.solver_seconds},
        {"balance_error", tally.balance_error},
        {"scenario_digest", tally.forecast.empty() ? ensemble_digest : forecast_digest},
        {"grid", {{"columns", grid.columns}, {"rows", grid.rows}, {"cell_size_m", grid.cell_size}}}};
    if (const std::optional<double> sea_level = family.median().setup.sea_level)
        summary["sea_level_m"] = *sea_level;
    if (!tally.forecast.empty()) summary["forecast"] = nlohmann::json::parse(tally.forecast);
    for (const auto& [number, member] : tally.failed)
        summary["failed_members"].push_back({{"member", number}, {"cause", member.failure}});
    for (const int percent : percentiles) {
        if (tally.areas.empty()) break;
        summary["area_percentiles_m2"][fmt::format("p{}", percent)] = percentile_of(tally.areas, percent);
        summary["runout_percentiles_m"][fmt::format("p{}", percent)] = percentile_of(tally.runouts, percent);
    }
    folder.write("summary.json",
                 summary.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

}  // namespace scoria
