// A'a: heaps of broken blocks. surfaces.glsl says what the channels of `blocks` and `heaps` hold.
#include "render/shaders/crust_form.glsl"
#include "render/shaders/surfaces.glsl"

// In metres. Blocks stand taller in some patches than in others.
float aa_relief(vec4 blocks, vec4 heaps, CrustGrain grain) {
    const float mean_height = 0.85;  // of the pattern's own
    const float patchiness = 3.5;
    const float lowest = 0.3;
    const float tallest = 1.4;
    const float heap_height = 0.45;   // of what their size would give them
    const float grit_height = 0.07;   // m for each unit of noise
    const float dust_height = 0.015;  // likewise
    const float of_blocks =
        (blocks.x - 0.5) * clamp(mean_height + patchiness * (grain.swirl.x + grain.bands.y), lowest, tallest);
    const float of_heaps = (heaps.x - 0.5) * sheets_over_lobes * heap_height * unresolved_sheets();
    return clinker_height * (of_blocks + of_heaps) + grit_height * grain.grit.z + dust_height * grain.dust.z;
}

float aa_cavity(vec4 blocks, vec4 heaps, CrustGrain grain) {
    const float gain = 1.5;
    const float pitting = 1.5;
    return blocks.y * heaps.y * (gain + pitting * grain.grit.w);
}

float aa_tone(vec4 blocks, vec4 heaps, CrustGrain grain) {
    const float darkest = 0.4;
    const float block_contrast = 0.45;
    const float heap_contrast = 0.3;
    const vec2 mottling = vec2(2.0, 2.5);  // of grit and of dust
    return (darkest + block_contrast * blocks.w * blocks.w + heap_contrast * heaps.w) *
           (1.0 + mottling.x * grain.grit.z + mottling.y * grain.dust.z);
}

Form aa_at(vec4 blocks, vec4 heaps, CrustGrain grain) {
    const float sheen = 1.0;
    const float glow_raggedness = 3.0;
    return Form(aa_relief(blocks, heaps, grain), aa_cavity(blocks, heaps, grain),
                aa_tone(blocks, heaps, grain), sheen, blocks.z * exp(-glow_raggedness * grain.grit.z));
}
