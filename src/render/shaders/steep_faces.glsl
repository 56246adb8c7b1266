// Clots, boughs and broken walls are too steep for the map's patterns. They take the mesh's own normal, and
// noise that fills space.
#include "render/shaders/deposit_looks.glsl"
#include "render/shaders/ground_pixel.glsl"
#include "render/shaders/lumps.glsl"
#include "render/shaders/packed_normal.glsl"

struct SteepFace {
    float share;  // of the pixel
    float lumpy;  // 1 on lumps, and 0 on a broken wall
    float matt;   // 1 on leaves and rubble, and 0 on glass
    vec4 clots;   // noise: x is height, and yzw lean the normal
    vec4 pores;   // the same, finer
};

// To the nearer of two opposite neighbours, since the other may lie across a silhouette.
vec3 step_on_mesh(ivec2 pixel, ivec2 aside, vec3 here) {
    const ivec2 last = ivec2(frame.size) - 1;
    const vec3 ahead = texelFetch(position, min(pixel + aside, last), 0).xyz - here;
    const vec3 behind = here - texelFetch(position, max(pixel - aside, 0), 0).xyz;
    return behind == vec3(0.0) || (ahead != vec3(0.0) && dot(ahead, ahead) < dot(behind, behind)) ? ahead
                                                                                                  : behind;
}

// On the side of the eye.
vec3 mesh_normal_at(GroundPixel pixel) {
    const ivec2 at = ivec2(gl_FragCoord.xy);
    const vec3 across =
        cross(step_on_mesh(at, ivec2(1, 0), pixel.place), step_on_mesh(at, ivec2(0, 1), pixel.place));
    return normalize(across * sign(dot(across, -pixel.sight)) + 1e-15);
}

// 1 where the mesh stands steeply, and is near enough for that to show.
float broken_wall(vec3 mesh_normal, float width) {
    const vec2 wall_cosines = vec2(0.5, 0.3);
    const vec2 seen_widths = vec2(0.5, 0.1);  // m
    return ramp(wall_cosines, mesh_normal.z) * ramp(seen_widths, width);
}

// `broken` is the share of the pixel that is a broken wall.
SteepFace steep_face_at(GroundPixel pixel, Surface surface, float broken) {
    const float wall_bedding = 2.2;                 // how many times flatter a wall's clots are
    const float on_blocks = 0.35;                   // of the noise
    const float pore_size = 0.21;                   // of a clot's
    const vec2 pores_resolved = vec2(0.05, 0.012);  // a pixel's width over the lumps' period
    const Lumps lumps = lumps_on(surface, pixel.tilt, pixel.width);
    const vec3 bedded = (pixel.place - vec3(surface.moved, dot(surface.moved, pixel.tilt))) *
                        vec3(1.0, 1.0, lumps.share > 0.0 ? 1.0 : wall_bedding);
    vec4 clots = billows_at(bedded, lumps.period);
    vec4 pores =
        billows_at(bedded, pore_size * lumps.period) * ramp(pores_resolved, pixel.width / lumps.period);
    // Only lumps and leaves are billowy.
    clots.x = mix(clots.z, clots.x, lumps.share);
    pores.x = mix(pores.y, pores.x, surface.leafy);
    // The blocks of a'a have faces of their own, which this only roughens.
    const float strength = mix(1.0, on_blocks, surface.rubbly);
    return SteepFace(max(lumps.share * (1.0 - surface.rubbly), broken), lumps.share,
                     max(surface.leafy, surface.rubbly), strength * clots, strength * pores);
}

// `under` is the albedo that the map's patterns gave.
vec4 steep_material(SteepFace face, vec3 under) {
    const vec3 clot_tint = vec3(1.15, 0.97, 0.88);
    const float least_kept = 0.3;          // of `under`
    const vec2 mottling = vec2(2.5, 4.0);  // of clots and of pores
    const float roughness = 0.8;
    const vec3 albedo = mix(fresh_glass_albedo * clot_tint, under, max(face.matt, least_kept));
    return vec4(albedo * exp(mottling.x * face.clots.y + mottling.y * face.pores.x), roughness);
}

// `under` is the cavity that the map's patterns gave, of which clots keep nothing.
float steep_cavity(SteepFace face, float under, float gaping) {
    const float mean_openness = 0.75;
    const vec2 depths = vec2(3.2, 3.0);  // of clots and of pores
    const float fissure_depth = 0.9;     // share of the sky that it hides
    const float least_kept = 0.25;
    const float kept_contrast = 1.5;
    const float open = saturate(mean_openness + depths.x * face.clots.x + depths.y * face.pores.x) *
                       (1.0 - fissure_depth * gaping);
    return open * mix(1.0, saturate(least_kept + kept_contrast * under), max(face.matt, 1.0 - face.lumpy));
}

// A factor that gathers the glow into the chinks between clots.
float glow_between_clots(SteepFace face) {
    const float gain = 3.2;
    const vec2 chink_heights = vec2(-0.03, -0.15);
    const float pore_weight = 0.4;
    return gain * ramp(chink_heights, face.clots.x + pore_weight * face.pores.x);
}

vec4 steep_lie(SteepFace face, vec3 mesh_normal, float leafy) {
    const float leaves_upturn = 0.4;  // leaves face the sky
    const float pore_lean = 2.4;
    const float clot_lean = 1.2;
    const float glassy_reflectance = 0.015;
    const float matt_reflectance = 0.003;
    const vec3 normal = mix(mesh_normal, vec3(0.0, 0.0, 1.0), leaves_upturn * leafy) +
                        pore_lean * face.pores.yzw + clot_lean * face.clots.yzw;
    return lie_of_normal(normalize(normal), mix(glassy_reflectance, matt_reflectance, face.matt));
}

// Changes what has been written. `sheer` and `water` are the shares of cliff and of sea.
void write_steep_faces(GroundPixel pixel, Surface surface, float sheer, float water) {
    const vec3 mesh_normal = mesh_normal_at(pixel);
    const float broken = broken_wall(mesh_normal, pixel.width) * (1.0 - sheer) * (1.0 - water);
    const SteepFace face = steep_face_at(pixel, surface, broken);
    material = mix(material, steep_material(face, material.rgb), face.share);
    relief.w = mix(relief.w, steep_cavity(face, relief.w, surface.gaping), face.share);
    glow *= mix(1.0, glow_between_clots(face), face.share * (1.0 - max(surface.opening, surface.rubbly)));
    // A slope and a packed normal cannot be mixed, so chance picks one.
    const vec4 turned = steep_lie(face, mesh_normal, surface.leafy);
    lie = face.share > dither(gl_FragCoord.xy, frame.chance.x) ? turned : lie;
}
