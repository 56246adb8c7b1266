#include "viewer/sound/volcano_sound.hpp"

#include <glm/geometric.hpp>

#include "viewer/sound/listener.hpp"

namespace scoria::viewer {

void VolcanoSound::follow(State& state) {
    const std::optional<PlumeSettings>& fire = state.scene.look.fire;
    const bool wanted = fire && fire->sound;
    const glm::dvec3 ear = state.scene.camera.eye();
    const double now = state.scene.spray_time.value_or(0);
    const double before = std::exchange(heard_until_, now);
    Heard heard = listen(state.sandbox->world(), ear, before, now);
    // The world moves in ticks, and is not silent between them.
    if (now == before && !state.pacer.paused) heard.roar = roar_;
    roar_ = heard.roar;
    if (!state.pacer.paused) {
        for (const glm::dvec3 place : std::exchange(state.unheard_blasts, {}))
            heard.bursts.push_back({glm::distance(place, ear), 1.5});
    }
    if (wanted && !speaker_) speaker_.emplace();
    if (!speaker_) return;
    speaker_->play([&](Synth& synth) {
        synth.muted = state.muted || !wanted;
        heard.play(synth);
    });
}

}  // namespace scoria::viewer
