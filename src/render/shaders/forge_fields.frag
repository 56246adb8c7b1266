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

const int view_age = 4;
const int view_obstacles = 6;
const int view_transmittance = 7;

// The most that the ray meets; for age, the mean of its smoke. y is how much there is to show.
vec2 field_along(Sight sight, int view) {
    const int steps = steps_in(sight.span);
    const float step_length = (sight.span.y - sight.span.x) / float(max(steps, 1));
    const float chance = dither(gl_FragCoord.xy, frame.chance.y);
    float most = parameters.y;
    vec2 smoke = vec2(1e-9, 0.0);
    for (int i = 0; i < steps; ++i) {
        const vec3 here = frame.eye + sight.ray * (sight.span.x + step_length * (float(i) + chance));
        const vec4 contents = gas_at(here);
        const float fields[5] = {contents.z, gas_temperature(contents, volume.ambient) - 273.15, contents.x,
                                 0.0, length(textureLod(centred, volume_coordinate(here), 0.0).xyz)};
        most = max(most, fields[min(view - 1, 4)]);
        smoke += step_length * contents.zw;
    }
    const float along =
        ((view == view_age ? smoke.y / smoke.x : most) - parameters.y) / (parameters.z - parameters.y);
    return vec2(along, ramp(0.0, 0.04, view == view_age ? 2.0 * smoke.x : along));
}

// The first solid voxel, found face by face (Amanatides and Woo 1987), as a chequer.
vec4 obstacle_along(vec3 ray) {
    const vec2 span = span_in_volume(frame.eye, ray, 1e9);
    const vec3 per_ray = 1.0 / (ray + 1e-9);
    const vec3 from = (frame.eye + span.x * ray - volume.low) / volume.voxel;
    const ivec3 size = textureSize(solid, 0);
    ivec3 voxel = clamp(ivec3(from), ivec3(0), size - 1);
    float shade = 0.5;
    while (span.y > span.x && all(lessThan(uvec3(voxel), uvec3(size)))) {
        if (texelFetch(solid, voxel, 0).x > 0.0)
            return vec4(
                vec3(0.1, 0.55, 0.75) * shade * (0.75 + 0.25 * float((voxel.x + voxel.y + voxel.z) & 1)),
                1.0);
        const vec3 exits = (vec3(voxel) + step(0.0, per_ray) - from) * per_ray;
        const vec3 axis = step(exits, exits.yzx) * step(exits, exits.zxy);
        voxel += ivec3(axis * sign(per_ray));
        shade = dot(axis, vec3(0.45, 0.7, 1.0));
    }
    return vec4(0.0);
}

void main() {
    const int view = int(parameters.x);
    const Sight sight = sight_through(at);
    const vec4 surface = texelFetch(position, ivec2(gl_FragCoord.xy), 0);
    const vec3 across = cross(dFdx(surface.xyz), dFdy(surface.xyz));
    const float facing = dot(abs(across) / (length(across) + 1e-20), vec3(0.2, 0.55, 1.0));
    const vec3 grey = vec3(0.004 + 0.03 * surface.w * facing * exp(-0.2 * length(surface.xy)));

    vec4 shown = vec4(0.0);
    if (view == view_transmittance) {
        shown =
            vec4(palette_colour(palette_layers, march(sight, dither(gl_FragCoord.xy, frame.chance.y)).passed),
                 1.0);
    } else if (view == view_obstacles) {
        shown = obstacle_along(sight.ray);
    } else {
        const vec2 field = field_along(sight, view);
        shown = vec4(palette_colour(palette_layers, field.x), field.y);
    }
    radiance = vec4(mix(grey, shown.rgb, shown.a), 0.0);
}
