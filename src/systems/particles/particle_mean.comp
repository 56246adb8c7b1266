// Turns each square's sums into means and clears them, and passes heat between its lava and its ground.
#include "systems/particles/particle_shader.glsl"

void main() {
    const int own = this_invocation();
    if (own >= k.squares) return;
    const int first = sums_in_a_square * own;
    const float count = float(sums[first]);
    const float depth = count * depth_of_one();
    squares[own].depth = depth;
    if (count == 0.0) return;

    const float temperature = k.hot + warmth_unit * float(sums[first + 4]) / count;
    const float touching = min(depth / k.size, 1.0);
    const float lava_share = k.ground_skin / (depth + k.ground_skin);
    const float passed = (temperature - k.ambient - squares[own].ground_warmth) *
                         relaxed(k.step * k.ground_loss * touching * (1.0 / depth + 1.0 / k.ground_skin));
    squares[own].velocity = velocity_unit * vec3(sums[first + 1], sums[first + 2], sums[first + 3]) / count;
    squares[own].temperature = temperature;
    squares[own].chill = passed * lava_share;
    squares[own].ground_warmth += passed * (1.0 - lava_share);
    for (int i = 0; i < sums_in_a_square; ++i) sums[first + i] = 0;
}
