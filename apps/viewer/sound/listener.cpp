#include "viewer/sound/listener.hpp"

#include <glm/geometric.hpp>

namespace scoria::viewer {

void Heard::play(Synth& synth) const {
    synth.set_roar(roar);
    for (const Burst& burst : bursts) synth.boom(burst.distance, burst.strength);
}

Heard listen(const World& world, glm::dvec3 ear, double from, double to) {
    constexpr double lava_density = 2600;  // kg/m³
    constexpr double longest_frame = 2;    // s; more is a jump in time
    Heard heard;
    if (to <= from || to > from + longest_frame) return heard;
    for (std::size_t i = 0; i < world.conduits.size(); ++i) {
        const Vent& vent = world.vents[i];
        const std::vector<Stretch> stretches = stretches_of(vent);
        const std::vector<Segment>& segments = world.conduits[i].segments;
        double power = 0;
        double distance = infinity;
        for (std::size_t j = 0; j < segments.size(); ++j) {
            if (segments[j].share == 0) continue;
            const Point mouth = stretches[j].middle();
            power += 0.5 * lava_density * vent.trend(world.clock.time) * segments[j].share *
                     std::pow(segments[j].speed, 2);
            distance = std::min(distance, glm::distance(ear, {mouth.x, mouth.y, segments[j].height}));
        }
        if (power == 0) continue;
        const double pulse = vent.cycle.kind == Cycle::Kind::waxing ? 1 : vent.cycle.mean(from, to);
        heard.roar = std::hypot(heard.roar, Synth::roar_of(power * pulse, distance));
        if (vent.cycle.kind == Cycle::Kind::strombolian && vent.cycle.factor(from) == 0 && pulse > 0)
            heard.bursts.push_back({distance, std::pow(power * vent.cycle.period / 1e8, 0.2)});
    }
    return heard;
}

}  // namespace scoria::viewer
