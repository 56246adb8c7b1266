// The light and heat that a pixel of lava or of hot tephra gives off: radiance, and in w thermal power.
// Luminance is in cd/m², and `width` is a pixel's in metres.
#include "render/shaders/black_body.glsl"
#include "render/shaders/surface.glsl"

// The lava at a margin's foot is always fresh, since the crust rolls under there. This is the share of a
// pixel that it takes.
float fresh_foot(Surface surface, float width) {
    const float inset = 0.055;       // m from the margin
    const float half_width = 0.014;  // m
    const float least_blur = 0.02;   // m
    const vec2 open_noise = vec2(-0.05, 0.1);
    const vec2 seen_widths = vec2(2.0, 0.5);  // m
    const float line = exp(-square((surface.flow.inside - inset) / (half_width + width))) * half_width /
                       (least_blur + width);
    return line * ramp(open_noise, surface.grain.fine.z) * (1.0 - surface.flow.clinker) *
           ramp(seen_widths, width) * (1.0 - surface.ashen);
}

// `melt` is the luminance of bare melt. A dim pixel is a thin, hot crack rather than a cool surface, so it
// keeps the melt's hue.
vec4 glow_of_cracks(float luminance, float melt) {
    const float hue_of_melt = 0.3;
    const float hue_of_pixel = 0.6;
    const float most_over_melt = 4.0;
    const float brightest = most_over_melt * melt;
    const float hottest = min(hue_of_melt * melt + hue_of_pixel * luminance, brightest);
    return vec4(glow_of(hottest).rgb / max(hottest, 1e-9), glow_of(melt).a / max(melt, luminance + 1e-9)) *
           min(luminance, brightest);
}

// The dull glow of the crust itself, whose creases are warmer than its tops.
vec4 glow_of_skin(Surface surface) {
    const float mottling = 5.0;
    const float in_creases = 1.5;  // over the mean power
    const float open_cooling = 0.6;
    const float luminance = surface.heat.z;
    const float power = surface.heat.w;
    const float mottle = exp(mottling * surface.grain.fine.x) * surface.crust.thin_skin;
    return vec4(glow_of(luminance).rgb * mottle, power * (in_creases - open_cooling * surface.crust.cavity));
}

vec4 glow_of_lava(Surface surface, float width) {
    const float foot_per_open = 25.0;  // a foot fades as the last of the flow's cracks close
    const float open = surface.heat.x;
    const float mean_luminance = surface.heat.y;
    const float melt = mean_luminance / max(open, 1e-9);
    const float of_cracks = mean_luminance * mix(surface.crust.fire, surface.crust.clots, surface.fallen);
    const float of_foot =
        surface.crust.pitted * melt * fresh_foot(surface, width) * min(foot_per_open * open, 1.0);
    return glow_of_cracks(of_cracks + of_foot, melt) + glow_of_skin(surface);
}

// The share of its glow that is left, since the sea blackens a crust at once.
float unquenched_share(vec3 place) {
    const float fading_depth = 0.3;  // m
    return exp(min(place.z - water_level_at(place.xy), 0.0) / fading_depth);
}
