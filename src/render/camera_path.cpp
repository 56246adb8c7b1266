// How the camera moves through a film.

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "render/framing.hpp"
#include "world/heights.hpp"

namespace scoria {
namespace {

// A cubic through values at `times`, which starts and ends at rest and never overshoots (Fritsch and Butland
// 1984).
double eased(std::span<const double> times, std::span<const double> values, double time) {
    const std::size_t next = std::ranges::upper_bound(times, time) - times.begin();
    if (next == 0 || next == times.size()) return values[next == 0 ? 0 : next - 1];
    const auto speed = [&](std::size_t key) {
        if (key == 0 || key + 1 == times.size()) return 0.0;
        const double before = (values[key] - values[key - 1]) / (times[key] - times[key - 1]);
        const double after = (values[key + 1] - values[key]) / (times[key + 1] - times[key]);
        return before * after > 0 ? 2 * before * after / (before + after) : 0.0;
    };
    const double span = times[next] - times[next - 1];
    const double t = (time - times[next - 1]) / span;
    return std::lerp(values[next - 1], values[next], t * t * (3 - 2 * t)) +
           span * t * (1 - t) * ((1 - t) * speed(next - 1) - t * speed(next));
}

}  // namespace

Shot shot_at(const World& world, const Look& look, const Camera& framed, double time, double progress) {
    Shot shot{framed, look.sky};
    if (look.camera.keys.empty()) {
        shot.camera.bearing -= look.camera.orbit * (1 - progress);
        return {above_ground(shot.camera, world), shot.sky};
    }
    std::vector<double> times;
    std::array<std::vector<double>, 7> tracks;
    for (const CameraKey& key : look.camera.keys) {
        const Camera& camera = shot.camera = placed_camera(shot.camera, key, world);
        shot.sky.time_of_day = key.time_of_day.value_or(shot.sky.time_of_day);
        // On the ground before the eruption, or the camera would jump as lava arrives under its target.
        const double height = terrain_height(*world.terrain, {camera.target.x, camera.target.y});
        const std::array values = {camera.target.x,           camera.target.y, height,
                                   std::log(camera.distance), camera.bearing,  camera.pitch,
                                   shot.sky.time_of_day};
        times.push_back(key.time);
        for (std::size_t i = 0; i < tracks.size(); ++i) tracks.at(i).push_back(values.at(i));
    }
    const auto now = [&](std::size_t track) { return eased(times, tracks.at(track), time); };
    shot.sky.time_of_day = now(6);
    return {above_ground({{now(0), now(1), now(2)}, std::exp(now(3)), now(4), now(5), framed.field_of_view},
                         world),
            shot.sky};
}

}  // namespace scoria
