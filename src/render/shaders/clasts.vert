// One triangle around each clast, which is an ellipse drawn out along its path while the shutter is open.
// Clasts cover what is behind them, so a dense fountain is opaque and a cold one is darker than the sky.
#include "render/shaders/daylight.glsl"
#include "render/shaders/fountain_light.glsl"
#include "world/flight/flight_constants.glsl"
#include "render/shaders/spray_jet.glsl"

uniform sampler2D clast_places;
uniform sampler2D clast_motions;
uniform sampler2D clast_heats;

out vec2 within;        // the ellipse is the unit circle
flat out vec4 emitted;  // radiance, thermal power
flat out vec3 reflected;
flat out vec4 outline;  // cover, how ragged, how soft, a random number

// The long axis: about along its motion across the view, which is `aside` in m/s.
vec3 long_axis(vec3 aside, vec3 ray, vec3 draws) {
    const float wobble = 0.25;
    const float least_speed = 1e-3;  // m/s, so that one at rest has an axis too
    return normalize(aside + cross(ray, draws - 0.5) * (wobble * length(aside) + least_speed));
}

// A molten clot is a rag, longer than it is wide.
float elongation(float temperature, float speed, float draw) {
    const vec2 molten = vec2(900.0, 1200.0);  // K
    const vec2 flying = vec2(0.0, 5.0);       // m/s
    return 1.0 + draw * draw * ramp(molten, temperature) * ramp(flying, speed);
}

// In metres, along and across. `pixel` is the width of one there.
vec2 ellipse_radii(float radius, float drawn_out, float speed, float pixel) {
    const float narrowest = 0.62;  // pixels in radius
    return max(vec2(radius * drawn_out + 0.5 * frame.shutter * speed, radius / drawn_out), narrowest * pixel);
}

// Widened to a pixel or smeared, it covers that much less. `solid` is the share of its disc that is rock.
vec4 outline_of(float radius, float solid, vec2 radii, float pixel, float draw) {
    const vec2 shape_shows = vec2(1.0, 3.0);  // pixels in radius
    const float softest_solid = 0.3;          // of the radius
    const float swarm_softness = 0.8;         // likewise
    const float cover = solid * radius * radius / (radii.x * radii.y);
    const float ragged = ramp(shape_shows, radii.y / pixel) * solid;
    const float softness = max(min(0.5 * pixel / radii.y, softest_solid), swarm_softness * (1.0 - solid));
    return vec4(cover, ragged, softness, draw);
}

// The mean lux on the side that is seen.
vec3 light_on_clast(vec3 place, vec3 ray, float which_light) {
    const float side_lit = 0.35;  // the share of the key light, when that is at right angles to the view
    const float phase_swing = 0.3;
    const float overcast_loss = 0.7;
    const float sky_share = 0.6;
    const float fountain_share = 0.5;
    const float phase = side_lit + phase_swing * dot(ray, -frame.key);
    return key_light_at(place.z) * phase * clast_shadow(place) * (1.0 - overcast_loss * frame.clouds) +
           sky_share * sky_irradiance(vec3(0.0, 0.0, 1.0)) +
           fountain_light_at(place, which_light, 0.5).lux * fountain_share * lava_hue();
}

// Daylight's gain is held back for the hottest, so that a core is orange by day.
vec4 clast_emission(float temperature, vec3 clear) {
    const float half_gain = 260.0;  // cd/m²
    const float luminance = luminance_at(temperature);
    const float gain = mix(1.0, glow_gain(), 1.0 / (1.0 + luminance / half_gain));
    return vec4(clear * gain * glow_of(luminance).rgb, thermal_power(max(temperature, frame.ambient)));
}

// Of a triangle round the unit circle, with room for an edge that is so ragged or soft.
vec2 triangle_corner(int number, float fringe) {
    const float fringe_room = 1.2;  // radii
    const float turn = 2.0 * pi / 3.0 * float(number);
    return (2.0 + fringe_room * fringe) * vec2(cos(turn), sin(turn));
}

void main() {
    const vec3 albedo = vec3(0.05, 0.045, 0.043);
    const float least_depth = 1e-3;   // m in front of the eye
    const float nearest_drawn = 4.0;  // long radii in front of the eye
    const vec4 off_screen = vec4(2.0, 2.0, 2.0, 1.0);
    const int own = gl_VertexID / 3;
    const ivec2 texel = ivec2(own % clast_row, own / clast_row);
    const vec4 where = texelFetch(clast_places, texel, 0);
    const vec4 motion = texelFetch(clast_motions, texel, 0);
    const float temperature = texelFetch(clast_heats, texel, 0).x;
    const float radius = where.w;
    const float solid = motion.w;
    const vec3 place = where.xyz - vec3(frame.origin, 0.0);
    const vec3 sight = sight_to(place);
    const vec3 ray = normalize(sight);
    const vec3 draws = hash(vec2(texel));

    const vec3 aside = motion.xyz - ray * dot(motion.xyz, ray);
    const float speed = length(aside);
    const float depth = dot(sight, frame.forward);
    const float pixel = max(depth, least_depth) * frame.pixel_angle;
    const vec2 radii = ellipse_radii(radius, elongation(temperature, speed, draws.z), speed, pixel);
    outline = outline_of(radius, solid, radii, pixel, draws.x);

    const vec3 clear = clearness_to(place.z, length(sight));
    reflected =
        mix(veiled_sky(ray, clear_sky_mean()), albedo / pi * light_on_clast(place, ray, draws.y), clear);
    emitted = clast_emission(temperature, clear);

    within = triangle_corner(gl_VertexID % 3, max(outline.y, outline.z));
    const vec3 along = long_axis(aside, ray, draws);
    const vec3 corner = sight + radii.x * within.x * along + radii.y * within.y * cross(ray, along);
    gl_Position = radius > 0.0 && depth > nearest_drawn * radii.x ? frame.clip_from_sight * vec4(corner, 1.0)
                                                                  : off_screen;
}
