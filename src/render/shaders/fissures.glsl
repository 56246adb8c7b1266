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
    const float far_away = 1e6;  // m
    vec3 nearest = vec3(0.0, far_away, 0.0);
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

// 1 within a crack, which fades once it is narrower than a sample. All four are in metres.
float within_gape(float off_middle, float gape, float blur, float width) {
    return ramp(blur, -blur, off_middle - 0.5 * gape) * gape / (gape + width + 1e-3);
}

// The metres by which a crack's lips are heaved up. `aside` is from the crack as drawn, and `off_line` from
// its straight leg.
float fissure_heave(float aside, float off_line, float mean_gape) {
    const float height = 0.35;  // gapes
    const float reach = 7.0;    // gapes
    const vec2 fading = vec2(fissure_reach, 0.5 * fissure_reach);
    return height * mean_gape * exp(-abs(aside) / (reach * mean_gape + 1e-3)) * ramp(fading, abs(off_line));
}

// The crack wanders along the joints of the rock, and its lips are heaved up and split by lesser cracks.
Fissure fissure_at(vec2 place, Grain grain, float width) {
    const float depth_over_gape = 2.2;
    const float middle_unevenness = 3.0;
    const float fine_unevenness = 1.5;
    const float middle_wander = 7.0;  // m
    const float fine_wander = 2.4;    // m
    const float blur_per_width = 0.7;
    const float blur_per_gape = 0.08;
    const float lesser_gape = 0.22;                  // gapes
    const vec2 lesser_stretches = vec2(-0.05, 0.1);  // of the noise
    const float lesser_offset = 3.0;                 // gapes
    const float lesser_wander = 4.0;                 // of that offset
    if (all_bare) return Fissure(0.0, 0.0);
    const vec3 beside = beside_fissure(place);
    const float off_line = beside.y;
    const float mean_gape = beside.z;

    const float gape = mean_gape * exp(middle_unevenness * grain.middle.x + fine_unevenness * grain.fine.y);
    const float aside = off_line + middle_wander * grain.middle.y + fine_wander * grain.fine.w;
    const float blur = blur_per_width * width + blur_per_gape * gape + 1e-3;
    const float in_main = within_gape(abs(aside), gape, blur, width);

    const float lesser = lesser_gape * gape * ramp(lesser_stretches, grain.middle.z);
    const float to_lesser =
        abs(abs(aside) - lesser_offset * mean_gape * (1.0 + lesser_wander * grain.middle.w));
    const float in_lesser = within_gape(to_lesser, lesser, blur, width);

    const float depth = depth_over_gape * (mean_gape * in_main + lesser * in_lesser);
    return Fissure(max(in_main, in_lesser), fissure_heave(aside, off_line, mean_gape) - depth);
}
