#pragma once

#include <functional>

#include "viewer/sound/synth.hpp"

namespace scoria::viewer {

/// Plays a Synth on the default sound device. Without one it is silent, and that is no error.
class Speaker {
public:
    /// It must not outlive the Window.
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    [[nodiscard]] bool has_device() const { return device_ != 0; }

    /// Calls `change` while the device is not reading.
    void play(const std::function<void(Synth&)>& change);

private:
    Synth synth_;
    unsigned device_ = 0;
};

}  // namespace scoria::viewer
