#include "hazard/briefing/handouts.hpp"

#include <fmt/format.h>

#include "scenario/tables/delimited_text.hpp"

namespace scoria {
namespace {

std::string exposure_csv(const Outlook& outlook) {
    const std::optional<DateTime>& time_zero = outlook.scenario().time_zero;
    std::string text = fmt::format(
        "{},layer,probability,earliest_arrival_s,likely_arrival_s,latest_arrival_s,"
        "earliest_arrival_date,likely_arrival_date,latest_arrival_date,already_reached\n",
        target_headings);
    for (const Exposure& one : exposures_of(outlook)) {
        text += fmt::format("{},{},{}", target_cells(*one.target), text_cell(one.target->layer),
                            number_cell(one.chance));
        const std::array<float, 3> times = {one.earliest, one.likely, one.latest};
        for (const float time : times) text += "," + number_cell(time);
        for (const float time : times)
            text += "," + (time_zero && !std::isnan(time) ? format_date(*time_zero, time) : "");
        text += fmt::format(",{}\n", one.is_reached);
    }
    return text;
}

}  // namespace

Raster Outlook::mapped() const {
    Raster mask(grid(), 0);
    if (last_seen != nullptr) std::copy(last_seen->lava.begin(), last_seen->lava.end(), mask.values.begin());
    return mask;
}

double Outlook::new_area(double chance) const {
    double area = 0;
    for (std::size_t cell = 0; cell < grid().size(); ++cell) {
        if (odds.probability[cell] >= single(chance) && (last_seen == nullptr || !last_seen->lava[cell]))
            area += grid().cell_area();
    }
    return area;
}

std::vector<Exposure> exposures_of(const Outlook& outlook) {
    const Odds& odds = outlook.odds;
    std::vector<Exposure> all;
    std::size_t place = outlook.grid().size();
    for (const Target& target : outlook.targets) {
        const auto is_lava = [&outlook](std::uint32_t cell) {
            return outlook.last_seen != nullptr && outlook.last_seen->lava[cell];
        };
        all.push_back({&target, target.is_known() ? odds.probability[place] : no_data, odds.earliest[place],
                       odds.likely[place], odds.latest[place], std::ranges::any_of(target.cells, is_lava)});
        ++place;
    }
    std::ranges::stable_sort(all, {}, [](const Exposure& one) {
        return std::tuple(!(one.chance > 0), one.is_reached, -std::fmax(one.chance, -1.0F),
                          std::fmin(one.earliest, 1e30F));
    });
    return all;
}

void write_handouts(ResultFolder& folder, const Outlook& outlook, const Phrases& phrases, bool pictures) {
    folder.write("exposure.csv", exposure_csv(outlook));
    folder.write("briefing.pdf", briefing_pdf(outlook, phrases));
    if (!outlook.grid().crs.empty()) folder.write("forecast.kmz", forecast_kmz(outlook, phrases));
    if (pictures) write_forecast_report(folder, outlook);
}

}  // namespace scoria
