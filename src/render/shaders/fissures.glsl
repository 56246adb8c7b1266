// The crack that a line vent erupts from. Lava and tephra bury it, so it shows mostly where it runs on beyond
// them.

const float fissure_reach = 30.0;  // m from a crack, beyond which the ground is as it was

struct Fissure {
    float inside;  // 1 in the crack
    float relief;  // m
};

// Where a place lies from the nearest leg of any crack: metres along it, metres to its side, and its gape
// there in metres.
// It reads the block itself, since an index into `frame` would make each invocation copy that.
vec3 beside_fissure(vec2 place) {
    vec3 nearest = vec3(0.0, 1e6, 0.0);
    for (int i = 0; i < int(frame.fissure_legs); ++i) {
        const vec2 from = given_frame[0].fissures[i].xy;
        const vec2 leg = given_frame[0].fissures[i].zw - from;
        const float along = dot(place - from, leg) / dot(leg, leg);
        const vec2 off = place - from - saturate(along) * leg;
        const float aside = length(off) * (leg.x * off.y > leg.y * off.x ? 1.0 : -1.0);
        const float gape =
            mix(given_frame[0].fissure_gapes[i].x, given_frame[0].fissure_gapes[i].y, saturate(along));
        if (abs(aside) < abs(nearest.y)) nearest = vec3(along * length(leg), aside, gape);
    }
    return nearest;
}

// The crack wanders along the joints of the rock, and its lips are heaved up and split by lesser cracks.
Fissure fissure_at(vec2 place, Grain grain, float width) {
    const float depth_over_gape = 2.2;
    const float heave_reach = 7.0;  // gapes
    if (all_bare) return Fissure(0.0, 0.0);
    const vec3 beside = beside_fissure(place);
    const float gape = beside.z * exp(3.0 * grain.middle.x + 1.5 * grain.fine.y);
    const float aside = beside.y + 7.0 * grain.middle.y + 2.4 * grain.fine.w;
    const float blur = 0.7 * width + 0.08 * gape + 1e-3;
    const float lesser = 0.22 * gape * ramp(-0.05, 0.1, grain.middle.z);
    const float to_lesser = abs(abs(aside) - 3.0 * beside.z * (1.0 + 4.0 * grain.middle.w));
    const float in_main = ramp(blur, -blur, abs(aside) - 0.5 * gape) * gape / (gape + width + 1e-3);
    const float in_lesser = ramp(blur, -blur, to_lesser - 0.5 * lesser) * lesser / (lesser + width + 1e-3);
    const float heave = 0.35 * beside.z * exp(-abs(aside) / (heave_reach * beside.z + 1e-3)) *
                        ramp(fissure_reach, 0.5 * fissure_reach, abs(beside.y));
    return Fissure(max(in_main, in_lesser),
                   heave - depth_over_gape * (beside.z * in_main + lesser * in_lesser));
}
