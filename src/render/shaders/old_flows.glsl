// Made-up flows from before the eruption. Each square plot of the map has the vent of one.
#include "render/shaders/common.glsl"
#include "render/shaders/land.glsl"

// The half width in metres of a flow, `run` metres from its vent. `draw` is the hash of its plot.
float old_flow_girth(vec3 draw, float run) {
    const float shortest = 500.0;             // m
    const float length_span = 2000.0;         // m
    const float narrowest = 25.0;             // m
    const float girth_span = 85.0;            // m
    const float tapering = 3.0;               // its length over that of its tip
    const vec2 reshuffle = vec2(37.0, 53.0);  // makes new draws of those that placed the vent
    const float reach = shortest + length_span * fract(draw.x * reshuffle.x);
    return (narrowest + girth_span * fract(draw.y * reshuffle.y)) *
           sqrt(saturate(tapering - tapering * run / reach));
}

// The youth of the flow whose vent lies by one step of a walk uphill. It is 0 if that flow does not reach the
// place where the walk began.
float old_flow_beside(vec2 here, vec2 step, float walked) {
    const float vent_spacing = 420.0;  // m
    const float vent_inset = 0.3;      // plots
    const float vent_scatter = 0.4;    // plots
    const float least_square = 1.0;    // m², for a step on level ground
    const float blur = 8.0;            // m
    const vec2 plot = floor((here + 0.5 * step + frame.origin) / vent_spacing);
    const vec3 draw = hash(plot);
    const float youth = draw.z;
    const vec2 to_vent = (plot + vent_inset + vent_scatter * draw.xy) * vent_spacing - frame.origin - here;
    const float miss =
        length(to_vent - step * saturate(dot(to_vent, step) / (dot(step, step) + least_square)));
    const float girth = old_flow_girth(draw, walked);
    return youth * ramp(girth + blur, girth - blur, miss + blur);
}

// Walks uphill, and gives the youth of the latest old flow whose vent lies on the way. So tongues of
// different ages run down the real slopes.
float old_flow_youth_at(vec2 place) {
    const int steps = 14;
    const float first_step = 70.0;    // m
    const float step_growth = 14.0;   // m
    const float smoothing = 0.6;      // steps
    const float least_slope = 0.004;  // the walk slows on gentler ground
    float youth = 0.0;
    float walked = 0.0;
    vec2 here = place;
    for (int i = 0; i < steps; ++i) {
        const float step_length = first_step + step_growth * float(i);
        const vec2 tilt =
            textureLod(slope, land_coordinate(here), land_level(here, smoothing * step_length)).xy;
        const vec2 step = step_length * tilt / (length(tilt) + least_slope);
        youth = max(youth, old_flow_beside(here, step, walked));
        here += step;
        walked += step_length;
    }
    return youth;
}
