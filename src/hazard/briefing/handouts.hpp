// What a forecast hands on: a briefing, a file for Google Earth, a list of what is at risk, and its report.
#pragma once

#include "hazard/briefing/phrases.hpp"
#include "hazard/ensemble/ensemble_results.hpp"
#include "run/observations.hpp"

namespace scoria {

/// A finished forecast.
struct Outlook {
    const Family& family;
    std::span<const Target> targets;
    const Tally& tally;
    const Odds& odds;              // whose last places are the targets
    const Observation* last_seen;  // null if there is none
    bool was_surprised;            // by that

    [[nodiscard]] const Scenario& scenario() const { return family.as_written(); }
    [[nodiscard]] const Grid& grid() const { return family.median().setup.terrain->grid; }
    [[nodiscard]] double known_until() const { return last_seen != nullptr ? last_seen->time : 0; }
    /// 1 where lava has been mapped, and 0 elsewhere.
    [[nodiscard]] Raster mapped() const;
    /// m² that are not yet mapped as lava, and have at least that chance.
    [[nodiscard]] double new_area(double chance) const;
};

/// What a forecast says of one target. Times are NaN for never.
struct Exposure {
    const Target* target;
    float chance;
    float earliest;
    float likely;
    float latest;
    bool is_reached;  // as it was observed
};

/// Those that are not reached yet come first, from the likeliest and the soonest.
std::vector<Exposure> exposures_of(const Outlook& outlook);

inline constexpr std::array handout_names = {"briefing.pdf", "forecast.kmz", "exposure.csv"};

/// Writes those, and with `pictures` the maps and report.html.
void write_handouts(ResultFolder& folder, const Outlook& outlook, const Phrases& phrases, bool pictures);

// Each gives a file's bytes.
std::string briefing_pdf(const Outlook& outlook, const Phrases& phrases);
std::string forecast_kmz(const Outlook& outlook, const Phrases& phrases);

void write_forecast_report(ResultFolder& folder, const Outlook& outlook);

}  // namespace scoria
