// Where lava has swollen under its crust, that breaks into slabs, which tilt and part. `slabs` is a sample of
// `plates`, and `width` is that sample's in metres.
#include "render/shaders/crust_form.glsl"

const float widest_slab_gape = 0.11;  // as a rank of the plates, on a swelling

// As a rank of the plates. Even level crust has some hairline cracks.
float gape_between_slabs(LavaState lava, CrustGrain grain) {
    const vec2 heaving_swellings = vec2(0.1, 1.2);  // m
    const float heave_of_collapse = 2.4;
    const float hairline = 0.012;
    const vec2 hairline_noise = vec2(-0.03, 0.08);
    const vec2 open_noise = vec2(-0.2, 0.1);
    const float heaved = max(ramp(heaving_swellings, lava.swelling), heave_of_collapse * lava.fallen);
    return (hairline * ramp(hairline_noise, grain.bands.z) + widest_slab_gape * heaved) *
           max(ramp(open_noise, grain.swirl.y + grain.bands.x), lava.fallen);
}

// 1 in a cleft. One that is narrower than a sample fades.
float cleft_between_slabs(float rank, float gape, float width) {
    const float rank_per_metre = 0.25;
    const float softness = 0.3;  // of its gape
    const float blur = rank_per_metre * width + softness * gape + 1e-4;
    return ramp(gape + blur, gape - blur, rank) * gape / (gape + rank_per_metre * width);
}

// The two flanks of a swelling hinge apart along its crest. This is half of the gap, in metres.
float axial_half_gape(LavaState lava, CrustGrain grain) {
    const float usual = 0.32;                        // m
    const vec2 parting_swellings = vec2(0.45, 1.4);  // m
    const float unevenness = 2.5;
    return usual * ramp(parting_swellings, lava.swelling) * exp(unevenness * grain.swirl.z);
}

// 1 in that gap.
float axial_cleft(float half_gape, LavaState lava, CrustGrain grain, float width) {
    const vec2 wander = vec2(2.2, 0.45);  // m for each unit of swirl and of grit
    const float blur_per_width = 0.6;
    const float least_blur = 0.03;  // m
    const float fading_per_width = 0.3;
    const float least_fading = 0.02;  // m
    const float to_axis = abs(lava.off_crest + wander.x * grain.swirl.w + wander.y * grain.grit.w);
    const float blur = blur_per_width * width + least_blur;
    return ramp(blur, -blur, to_axis - half_gape) * half_gape /
           (half_gape + fading_per_width * width + least_fading);
}

// In metres. Each slab dips and rises as its number says.
float slab_heave(vec4 slabs, float gape) {
    const float slab_tilt = 0.7;    // m across one
    const float slab_rise = 0.5;    // of that
    const float scrambling = 40.0;  // rad, so that the bearing of its dip does not follow its rise
    const float rank = slabs.x;
    const float number = slabs.y;
    const vec2 from_middle = slabs.zw - 0.5;
    const vec2 dip = vec2(cos(scrambling * number), sin(scrambling * number));
    return slab_tilt * saturate(gape / widest_slab_gape) * ramp(0.0, gape + 1e-3, rank) *
           (dot(from_middle, dip) + slab_rise * (number - 0.5));
}

// It gives how far a place lies within a cleft, from 0 to 1.
float break_into_slabs(inout Form form, vec4 slabs, LavaState lava, CrustGrain grain, float width) {
    const float deepest_cleft = 0.9;   // m
    const float depth_per_gape = 9.0;  // m for each unit of rank
    const float axial_depth = 4.0;     // half gapes
    const float sky_lost_in_cleft = 0.96;
    const float sky_lost_in_collapse = 0.3;
    const float gape = gape_between_slabs(lava, grain);
    const float lesser = cleft_between_slabs(slabs.x, gape, width);
    const float half_axial = axial_half_gape(lava, grain);
    const float axial = axial_cleft(half_axial, lava, grain, width);
    const float cleft = max(lesser, axial);
    form.relief += slab_heave(slabs, gape) -
                   max(lesser * min(deepest_cleft, depth_per_gape * gape), axial * axial_depth * half_axial);
    form.cavity *= (1.0 - sky_lost_in_cleft * cleft) * (1.0 - sky_lost_in_collapse * lava.fallen);
    return cleft;
}
