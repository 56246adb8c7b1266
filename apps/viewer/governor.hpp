#pragma once

#include "render/renderer.hpp"

namespace scoria::viewer {

/// Trades quality for frames while things move.
class Governor {
public:
    /// `aim` is the seconds that a frame's work should take. A slow device starts at the lowest quality.
    Governor(double aim, bool start_low);

    /// For a window of this size. It is never under 480 x 270, unless the window is.
    [[nodiscard]] Quality quality(int width, int height) const;

    /// Tells it how long a frame at that quality took in all, and how much of that was drawing.
    void learn(double frame_seconds, double drawing_seconds);

private:
    double aim_;
    int level_;      // each takes a fifth off the pixels
    int trend_ = 0;  // frames in a row that were too slow, or if negative had time to spare
    mutable int lowest_ = 40;
};

}  // namespace scoria::viewer
