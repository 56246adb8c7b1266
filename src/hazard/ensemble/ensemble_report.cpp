#include "hazard/ensemble/ensemble_report.hpp"

#include <fmt/format.h>

#include <numeric>

#include "io/files.hpp"
#include "io/map/hazard_maps.hpp"
#include "run/report/report_parts.hpp"

namespace scoria {
namespace {

// With Wilson's 95% interval for a share of so many members.
std::string chance_text(double share, double members) {
    constexpr double z2 = 1.96 * 1.96;
    const double middle = (share + z2 / 2 / members) / (1 + z2 / members);
    const double half =
        std::sqrt(z2 * (share * (1 - share) + z2 / 4 / members) / members) / (1 + z2 / members);
    return fmt::format("{:.3g}% ({:.0f} to {:.0f}%)", 100 * share, 100 * std::max(middle - half, 0.0),
                       100 * (middle + half));
}

void add_target_odds(Page& page, const Scenario& scenario, std::span<const Target> targets, const Odds& odds,
                     std::size_t members) {
    if (targets.empty()) return;
    const std::size_t first = odds.probability.size() - targets.size();
    std::vector<std::size_t> places(targets.size());
    std::iota(places.begin(), places.end(), first);
    std::stable_sort(places.begin(), places.end(), [&odds](std::size_t a, std::size_t b) {
        return odds.probability[a] != odds.probability[b] ? odds.probability[a] > odds.probability[b]
                                                          : odds.earliest[a] < odds.earliest[b];
    });
    std::vector<PageRow> rows = {
        {"Target", "Chance", "Earliest arrival", "10% have arrived by", "Half have arrived by"}};
    for (const std::size_t place : places) {
        const Target& target = targets[place - first];
        PageRow& row = rows.emplace_back(
            PageRow{target.name, !target.is_known()
                                     ? target.why_unknown()
                                     : chance_text(odds.probability[place], static_cast<double>(members))});
        for (const float time : {odds.earliest[place], odds.arrival[0][place], odds.arrival[1][place]})
            row.push_back(std::isnan(time) ? "–" : time_text(scenario, time));
    }
    page.heading("Roads and buildings");
    page.table(rows, "targets.csv");
    page.paragraph(
        "A chance is the share of the members that reach the target within the run. In brackets is the 95% "
        "range that so many members leave for it; errors of the model and its inputs come on top.");
}

void add_hazard_maps(Page& page, ResultFolder& folder, MapContent sheet, const Odds& odds,
                     const std::string& extent) {
    const Grid& grid = sheet.terrain->grid;
    const auto add = [&](const std::string& name, const std::string& meaning, const auto& draw,
                         const std::vector<float>& values) {
        sheet.subtitle = meaning + "  ·  " + extent;
        const std::string png = draw(sheet, raster_of(values, grid));
        folder.write(name + ".png", png);
        page.picture(png, fmt::format("{} ({}.tif)", meaning, name));
    };
    page.heading("Maps");
    add("probability", "Chance that lava arrives", probability_map, odds.probability);
    add("arrival_time_p10", "Early arrival, as in the fastest 10%", arrival_map, odds.arrival[0]);
    add("arrival_time_p50", "Median arrival", arrival_map, odds.arrival[1]);
    add("thickness_p90", "Thickness that only 10% exceed", depth_map, odds.thickness[2]);
}

void add_inundation_map(Page& page, ResultFolder& folder, MapContent sheet, const Odds& odds,
                        const Scenario& scenario) {
    const Raster chances = raster_of(inundation_of(odds, scenario), sheet.terrain->grid);
    sheet.subtitle =
        fmt::format("Chance of lava within {}  ·  an eruption every {} on average",
                    format_duration(scenario.outlook), format_duration(scenario.recurrence.value_or(0)));
    const std::string png = probability_map(sheet, chances);
    folder.write("inundation.png", png);
    page.picture(png, sheet.subtitle + " (inundation.tif)");
}

Plot exceedance(const char* label, std::vector<double> values, double unit) {
    std::sort(values.begin(), values.end());
    Plot plot{label, "Members that exceed it (%)", {{0, 100}}};
    const double share = 100 / static_cast<double>(values.size());
    for (const double value : values) {
        const double before = plot.points.back().y;
        plot.points.insert(plot.points.end(),
                           {{value / unit, before}, {value / unit, std::max(before - share, 0.0)}});
    }
    return plot;
}

void add_what_varies(Page& page, const Scenario& scenario) {
    std::vector<PageRow> rows = {{"What varies", "Distribution"}};
    for (const DrawnValue& draw : scenario.draws) rows.push_back({draw.key, draw.distribution});
    for (std::size_t i = 0; i < scenario.vents.size(); ++i) {
        const VentSettings& vent = scenario.vents[i];
        if (vent.is_drawn())
            rows.push_back({fmt::format("The place of vent {}", i), vent.drawn_from().filename().string()});
        if (vent.position_error.value_or(0) > 0)
            rows.push_back({fmt::format("The place of vent {}", i),
                            fmt::format("a standard deviation of {:g} m", vent.position_error.value_or(0))});
    }
    if (scenario.terrain.error)
        rows.push_back({"The terrain's heights",
                        fmt::format("a standard deviation of {:g} m", *scenario.terrain.error)});
    if (rows.size() > 1) page.table(rows, "scenario.toml");
}

void add_spread(Page& page, const Scenario& scenario, const Tally& tally) {
    page.heading("How the members differ");
    add_what_varies(page, scenario);
    std::vector<Plot> plots = {exceedance("Run-out (km)", tally.runouts, 1e3),
                               exceedance("Area (km²)", tally.areas, 1e6)};
    for (const auto& [key, values] : tally.inputs) {
        if (key.ends_with(".x") || key.ends_with(".y")) continue;  // the maps show those
        const auto draw = std::ranges::find(scenario.draws, key, &DrawnValue::key);
        const Quantity quantity = draw == scenario.draws.end() ? Quantity::number : draw->quantity;
        const bool celsius = quantity == Quantity::temperature;
        Plot& plot = plots.emplace_back(Plot{
            quantity == Quantity::number ? key
                                         : fmt::format("{} ({})", key, celsius ? "°C" : si_unit(quantity)),
            "Run-out (km)",
            {},
            false});
        for (std::size_t i = 0; i < std::min<std::size_t>(values.size(), 2000); ++i) {
            if (!std::isnan(values[i]))
                plot.points.push_back({values[i] - (celsius ? zero_celsius : 0), tally.runouts[i] / 1e3});
        }
    }
    page.plots(plots);
}

}  // namespace

MapContent ensemble_sheet(const Family& family, std::span<const Target> targets) {
    const Variant& median = family.median();
    MapContent sheet = base_sheet(family.as_written(), median.setup, targets);
    for (std::size_t i = sheet.vents.size(); i-- > 0;) {
        if (median.scenario.vents[i].is_drawn())
            sheet.vents.erase(sheet.vents.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return sheet;
}

void add_ensemble_details(Page& page, ResultFolder& folder, const Family& family,
                          std::span<const Target> targets, const Tally& tally, const Odds& odds) {
    const Scenario& scenario = family.as_written();
    MapContent sheet = ensemble_sheet(family, targets);
    MapMarks drawn{"Members' vents", ink, 1.5};
    for (std::size_t i = 0; i + 1 < tally.inputs.size(); ++i) {
        for (std::size_t k = 0;
             tally.inputs[i].first.ends_with(".x") && k < std::min<std::size_t>(tally.done.size(), 2000); ++k)
            drawn.paths.push_back({{tally.inputs[i].second[k], tally.inputs[i + 1].second[k]}});
    }
    if (!drawn.paths.empty()) sheet.marks.push_back(drawn);
    add_hazard_maps(
        page, folder, sheet, odds,
        fmt::format("{} members  ·  within {}", tally.done.size(), format_duration(scenario.duration)));
    if (scenario.recurrence) add_inundation_map(page, folder, sheet, odds, scenario);
    add_spread(page, scenario, tally);
    if (!tally.failed.empty()) {
        page.heading("Members that failed");
        std::vector<PageRow> rows = {{"Member", "Cause"}};
        for (const auto& [number, member] : tally.failed)
            rows.push_back({std::to_string(number), member.failure});
        page.table(rows, "members.csv");
    }
    add_inputs_and_limits(page, folder.path(), scenario, sheet.terrain->grid);
}

void write_ensemble_report(ResultFolder& folder, const Family& family, std::span<const Target> targets,
                           const Tally& tally, const Odds& odds) {
    const Scenario& scenario = family.as_written();
    const Grid& grid = family.median().setup.terrain->grid;
    Page page(scenario.heading(), fmt::format("An ensemble of {} simulated flows, each until {}",
                                              tally.done.size(), time_text(scenario, scenario.duration)));
    const auto area_over = [&](float chance) {
        const std::span<const float> cells = std::span(odds.probability).first(grid.size());
        return area_text(grid.cell_area() * static_cast<double>(std::ranges::count_if(
                                                cells, [chance](float share) { return share > chance; })));
    };
    page.figures({{length_text(percentile_of(tally.runouts, 50)), "median run-out"},
                  {length_text(percentile_of(tally.runouts, 90)), "run-out that 10% exceed"},
                  {area_over(0.5F), "more likely covered than not"},
                  {area_over(0), "reached by any member"}});
    page.list(tally.warnings, true);
    add_target_odds(page, scenario, targets, odds, tally.done.size());

    add_ensemble_details(page, folder, family, targets, tally, odds);
    folder.write("report.html", page.html());
}

}  // namespace scoria
