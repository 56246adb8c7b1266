// A cliff cuts through the flows that built it. A map's patterns would streak down it, so it has its own:
// beds, and the blocks that joints have cut them into.
#include "render/shaders/patterns.glsl"

const vec2 bare_cliff_slopes = vec2(0.7, 1.05);  // over which rock comes through whatever lies on it

struct Face {
    float tone;
    float cavity;
    vec2 lean;  // sideways and upward, of its normal
};

// Metres along the face, by whichever of the map's axes lies nearer to it, and metres up.
vec2 place_on_face(vec3 place, vec2 tilt, Grain grain) {
    const float bed_warp = 14.0;  // m for each unit of noise
    const vec2 on_map = place.xy + frame.origin;
    return vec2(abs(tilt.x) > abs(tilt.y) ? on_map.y : on_map.x, place.z + bed_warp * grain.broad.x);
}

// 1 in a joint. Only some stretches are open.
float joint_between(vec4 blocks, vec4 beds, vec4 grit) {
    const vec2 joint_ranks = vec2(0.3, 0.0);  // of the distance from a block's edge
    const vec2 open_noise = vec2(-0.2, 0.1);
    return ramp(joint_ranks, blocks.x) * ramp(open_noise, grit.z + beds.x);
}

float face_tone(vec4 blocks, vec4 beds, vec4 grit, float joint) {
    const float mean_bed = 0.75;
    const vec2 bed_contrast = vec2(1.3, 1.2);  // of plain noise and of billowy
    const float darkest_block = 0.6;
    const float block_contrast = 0.6;
    const float grit_contrast = 1.8;
    const float joint_darkening = 0.75;
    const float of_bed = mean_bed + bed_contrast.x * beds.z + bed_contrast.y * beds.w;
    const float of_block = darkest_block + block_contrast * blocks.y + grit_contrast * grit.w;
    return of_bed * of_block * (1.0 - joint_darkening * joint);
}

// Each block bulges and is turned its own way, and beds stand out as ledges.
vec2 face_lean(vec4 blocks, vec4 beds, vec4 grit) {
    const float block_bulge = 1.3;  // rad for each unit of the pattern, as are the rest
    const float grit_lean = 3.0;
    const float block_turn = 1.2;
    const float ledge_lean = 1.5;
    return block_bulge * (blocks.zw - 0.5) + grit_lean * grit.xy +
           vec2(block_turn * (blocks.y - 0.5), ledge_lean * beds.y);
}

Face face_at(vec3 place, vec2 tilt, Grain grain, float detail) {
    const float beds_period = 90.0;           // m
    const float grit_period = 5.0;            // m
    const float blocks_period = 10.0;         // m
    const vec2 bed_scale = vec2(0.25, 1.0);   // beds are long
    const vec2 block_scale = vec2(1.0, 0.6);  // and blocks are tall
    const float bed_sharpening = 1.0;         // octaves
    const float joint_warp = 0.35;            // m for each unit of noise
    const float joint_depth = 0.8;            // share of the sky that it hides
    const vec2 at = place_on_face(place, tilt, grain);
    const vec4 beds = noise_at(at * bed_scale - frame.origin, beds_period, 0.0, detail - bed_sharpening);
    const vec4 grit = noise_at(at - frame.origin, grit_period, 0.0, detail);
    const vec4 blocks =
        pattern(plates, at * block_scale + joint_warp * grit.xy - frame.origin, blocks_period, 0.0, detail);
    const float joint = joint_between(blocks, beds, grit);
    return Face(face_tone(blocks, beds, grit, joint), 1.0 - joint_depth * joint,
                face_lean(blocks, beds, grit));
}

// The slope of a face whose normal leans so.
vec2 leant(vec2 tilt, vec2 lean) {
    const float steepest = 1.53;  // rad, just short of upright
    const vec2 uphill = normalize(tilt + 1e-6);
    const float steepness = tan(clamp(atan(length(tilt)) - lean.y, 0.0, steepest));
    return steepness * normalize(uphill + lean.x * vec2(-uphill.y, uphill.x));
}
