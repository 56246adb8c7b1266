// One of the solver's fields in false colour, over the masonry in grey. parameters: the view's number in
// ForgeView, and the ends of its scale.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/volume_march.glsl"
#include "render/shaders/palette.glsl"

uniform sampler3D centred;
uniform sampler3D solid;

in vec2 at;

layout(location = 0) out vec4 radiance;

const int view_density = 1;
const int view_age = 4;
const int view_velocity = 5;
const int view_obstacles = 6;
const int view_transmittance = 7;

// In the units of the view's scale. Age is not a value at one place, and reads 0.
float field_at(vec3 place, vec4 contents, int view) {
    const float freezing = 273.15;  // K
    const float fuel = contents.x;
    const float density = contents.z;
    const float celsius = gas_temperature(contents, volume.ambient) - freezing;
    const float speed = length(textureLod(centred, volume_coordinate(place), 0.0).xyz);
    const float fields[5] = {density, celsius, fuel, 0.0, speed};  // in the order of ForgeView
    return fields[min(view - view_density, view_velocity - view_density)];
}

// The colour of the most that the ray meets; for age, of the mean of its smoke. Alpha is how much there is to
// show.
vec4 field_along(Sight sight, int view) {
    const float scale_least = parameters.y;
    const float scale_most = parameters.z;
    const float opaque_from = 0.04;  // of the scale
    const float smoke_weight = 2.0;  // for age, the share of the scale that unit optical depth counts as

    const int steps = steps_in(sight.span);
    const float step_length = (sight.span.y - sight.span.x) / float(max(steps, 1));
    const float chance = dither(gl_FragCoord.xy, frame.chance.y);
    float most = scale_least;
    vec2 smoke = vec2(1e-9, 0.0);  // optical depth, and that times its age
    for (int i = 0; i < steps; ++i) {
        const vec3 here = frame.eye + sight.ray * (sight.span.x + step_length * (float(i) + chance));
        const vec4 contents = gas_at(here);
        most = max(most, field_at(here, contents, view));
        smoke += step_length * contents.zw;
    }
    const float value = view == view_age ? smoke.y / smoke.x : most;
    const float along = (value - scale_least) / (scale_most - scale_least);
    const float opacity = ramp(0.0, opaque_from, view == view_age ? smoke_weight * smoke.x : along);
    return vec4(palette_colour(palette_layers, along), opacity);
}

vec4 transmittance_along(Sight sight) {
    const float passed = march(sight, dither(gl_FragCoord.xy, frame.chance.y)).passed;
    return vec4(palette_colour(palette_layers, passed), 1.0);
}

vec3 chequer_colour(ivec3 voxel, float shade) {
    const vec3 blue = vec3(0.1, 0.55, 0.75);
    const float contrast = 0.25;
    return blue * shade * (1.0 - contrast + contrast * float((voxel.x + voxel.y + voxel.z) & 1));
}

// The first solid voxel, found face by face (Amanatides and Woo 1987), as a chequer.
vec4 obstacle_along(vec3 ray) {
    const vec3 face_shades = vec3(0.45, 0.7, 1.0);  // by the axis of the face
    const float cut_shade = 0.5;                    // where the volume's side cuts a solid
    const float unlimited = 1e9;                    // m
    const vec2 span = span_in_volume(frame.eye, ray, unlimited);
    const vec3 per_ray = 1.0 / (ray + 1e-9);
    const vec3 from = (frame.eye + span.x * ray - volume.low) / volume.voxel;
    const ivec3 size = textureSize(solid, 0);
    ivec3 voxel = clamp(ivec3(from), ivec3(0), size - 1);
    float shade = cut_shade;
    while (span.y > span.x && all(lessThan(uvec3(voxel), uvec3(size)))) {
        if (texelFetch(solid, voxel, 0).x > 0.0) return vec4(chequer_colour(voxel, shade), 1.0);
        const vec3 exits = (vec3(voxel) + step(0.0, per_ray) - from) * per_ray;
        const vec3 axis = step(exits, exits.yzx) * step(exits, exits.zxy);
        voxel += ivec3(axis * sign(per_ray));
        shade = dot(axis, face_shades);
    }
    return vec4(0.0);
}

// Dim, so that the field stands out, and fading away from the hearth.
vec3 masonry_grey() {
    const vec3 face_shades = vec3(0.2, 0.55, 1.0);  // by the axis of the face
    const float background = 0.004;
    const float brightest = 0.03;
    const float fading = 0.2;  // 1/m
    const vec4 surface = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const vec3 across = cross(dFdx(surface.xyz), dFdy(surface.xyz));
    const float facing = dot(abs(across) / (length(across) + 1e-20), face_shades);
    return vec3(background + brightest * surface.w * facing * exp(-fading * length(surface.xy)));
}

void main() {
    const int view = int(parameters.x);
    const Sight sight = sight_through(at);
    const vec3 grey = masonry_grey();

    vec4 shown;
    if (view == view_transmittance) {
        shown = transmittance_along(sight);
    } else if (view == view_obstacles) {
        shown = obstacle_along(sight.ray);
    } else {
        shown = field_along(sight, view);
    }
    radiance = vec4(mix(grey, shown.rgb, shown.a), 0.0);
}
