// A tile whose lava is slow takes `stride` of the burst's steps as one: 1, 2, 4 or 8.

SHARED bool is_due(IN(LavaConstants) k, int stride) {
    return int(k.steps_done) % stride == 0;
}

SHARED LavaConstants paced(IN(LavaConstants) k, int stride) {
    LavaConstants own = k;
    float steps = min(float(stride), k.steps_left + 1.0f);
    int index = int(k.steps_done) / stride;
    own.step = steps * k.step;
    own.time = k.time + (steps - 1.0f) * k.step;
    own.next_span = float(2 * (index & -index));
    return own;
}
