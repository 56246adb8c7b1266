#pragma once

#include "viewer/sound/speaker.hpp"
#include "viewer/state.hpp"

namespace scoria::viewer {

/// Plays what the camera would hear. It opens the sound device only once a scenario asks for sound.
class VolcanoSound {
public:
    /// Once for each frame.
    void follow(State& state);

private:
    std::optional<Speaker> speaker_;
    double heard_until_ = 0;
    double roar_ = 0;
};

}  // namespace scoria::viewer
