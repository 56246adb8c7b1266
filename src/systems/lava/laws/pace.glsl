// A tile whose lava is slow takes `step_ratio` of the macro step's steps as one.

SHARED LavaConstants paced(IN(LavaConstants) k, int step_ratio) {
    LavaConstants own = k;
    float steps = min(float(step_ratio), k.steps_left + 1.0f);
    int index = int(k.steps_done) / step_ratio;
    own.step = steps * k.step;
    // A last step that is short slows the lava as much as the others, or each would send a wave down the
    // flow.
    own.courant_limit =
        k.courant_limit * (steps / min(float(step_ratio), k.steps_done + k.steps_left + 1.0f));
    own.time = k.time + (steps - 1.0f) * k.step;
    own.next_span = float(2 * (index & -index));
    return own;
}
