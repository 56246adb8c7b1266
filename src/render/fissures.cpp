#include "render/fissures.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace scoria {
namespace {

constexpr double gape_over_width = 5;  // the walls cave in, so the crack is wider at the top than its conduit
constexpr double tip_length = 0.5;     // of the part that erupts; a dyke is longer than that
constexpr double longest_tip = 400;    // m
constexpr double narrowest_seen = 0.3;  // pixels

struct CrackLeg {
    glm::dvec2 from;
    glm::dvec2 to;
    glm::dvec2 gapes;  // m, at each end
};

void add_legs(const Vent& vent, glm::dvec2 origin, std::vector<CrackLeg>& legs) {
    const double gape = gape_over_width * vent.drive.value_or(VentDrive()).width;
    const std::size_t first = legs.size();
    for (std::size_t i = 1; i < vent.path.size(); ++i) {
        const glm::dvec2 from = glm::dvec2(vent.path[i - 1].x, vent.path[i - 1].y) - origin;
        const glm::dvec2 to = glm::dvec2(vent.path[i].x, vent.path[i].y) - origin;
        if (from != to) legs.push_back({from, to, glm::dvec2(gape)});
    }
    if (legs.size() == first) return;
    const auto tip = [&](glm::dvec2 end, glm::dvec2 before) {
        const double length = std::min(tip_length * vent.length(), longest_tip);
        return CrackLeg{end, end + length * glm::normalize(end - before), {gape, 0}};
    };
    legs.insert(legs.end(), {tip(legs[first].from, legs[first].to), tip(legs.back().to, legs.back().from)});
}

}  // namespace

void describe_fissures(const World& world, glm::dvec3 origin, Frame& frame) {
    std::vector<CrackLeg> legs;
    for (const Vent& vent : world.vents) {
        if (vent.opening() <= world.clock.time) add_legs(vent, origin, legs);
    }
    const auto range = [&frame](const CrackLeg& leg) {
        const double to_middle = glm::distance((leg.from + leg.to) / 2.0, glm::dvec2(frame.eye));
        return to_middle - glm::distance(leg.from, leg.to) / 2;
    };
    std::erase_if(legs, [&](const CrackLeg& leg) {
        return leg.gapes.x < narrowest_seen * frame.pixel_angle * range(leg);
    });
    std::ranges::stable_sort(legs, {}, range);
    legs.resize(std::min(legs.size(), std::size(frame.fissures)));
    for (std::size_t i = 0; i < legs.size(); ++i) {
        frame.fissures[i] = {legs[i].from, legs[i].to};
        frame.fissure_gapes[i] = {legs[i].gapes, 0, 0};
    }
    frame.fissure_legs = static_cast<float>(legs.size());
}

}  // namespace scoria
