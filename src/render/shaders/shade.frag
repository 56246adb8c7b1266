// Lights the ground, and puts the air in front of it. Radiance is in cd/m², with thermal power beside it.
// See also hurried_shade.frag.
#include "render/shaders/daylight.glsl"
#include "render/shaders/half_size.glsl"
#include "render/shaders/relief.glsl"
#include "render/shaders/body_light.glsl"
#include "render/shaders/facets.glsl"
#include "render/shaders/packed_normal.glsl"

uniform sampler2D body_shadows;
uniform sampler2D material;
uniform sampler2D glow;
uniform sampler2D plume_cast;  // the lux of flames, and the share of the key light that passes smoke

layout(location = 0) out vec4 radiance;

// A pixel as material.frag or solid_targets.glsl has left it.
struct ShadedPoint {
    ivec2 pixel;
    vec3 place;
    vec3 sight;
    float width;   // m
    vec3 relief;   // place, and height above the ground
    float cavity;  // 1 in the open
    vec2 tilt;     // of the ground
    float water;   // share
    bool on_a_body;
    Facet facet;
};

// Of waves too small to see, those that lean towards the eye hide the rest.
vec3 unseen_waves_lean(float water, float roughness, vec3 sight) {
    const float lean = 0.3;
    return lean * water * roughness * normalize(sight);
}

ShadedPoint shaded_point(ivec2 pixel) {
    const vec3 place = texelFetch(position, pixel, 0).xyz;
    const vec4 here = relief_at(pixel);
    const vec4 lies = texelFetch(lie, pixel, 0);
    const vec4 made_of = texelFetch(material, pixel, 0);
    const vec3 sight = sight_to(place);
    const float water = lies.z;
    const float roughness = made_of.a;
    const bool on_a_body = lies.w < 0.0;
    const vec3 normal = normalize(on_a_body ? unpacked_normal(lies.xy)
                                            : normal_at(pixel, here.xyz, lies.xy) -
                                                  unseen_waves_lean(water, roughness, sight));
    const Facet facet = Facet(normal, -normalize(sight), made_of.rgb, roughness, abs(lies.w));
    return ShadedPoint(pixel, place, sight, length(sight) * frame.pixel_angle, here.xyz, saturate(here.w),
                       lies.xy, water, on_a_body, facet);
}

// Shaken within two texels, so that the samples of a still soften it.
float body_shadow(vec3 place, vec3 normal, float chance) {
    const float least_lift = 0.05;  // m off the surface, so that it does not shadow itself
    const float lift_in_texels = 1.5;
    const float bias_in_texels = 2.0;
    const float inside_edge = 0.999;
    const vec2 fading_out = vec2(0.85, 1.0);  // radii of the ball
    const float ball_radius = frame.body_ball.w;
    if (ball_radius == 0.0) return 1.0;
    const float texel = 2.0 / float(textureSize(body_shadows, 0).x);
    const vec3 seen = in_body_light(place + normal * (least_lift + lift_in_texels * texel * ball_radius));
    const vec2 at = seen.xy + texel * vec2(cos(2.0 * pi * chance), sin(2.0 * pi * chance));
    const float reach =
        texelFetch(body_shadows, ivec2((clamp(at, -inside_edge, inside_edge) + 1.0) / texel), 0).x;
    return reach > seen.z + bias_in_texels * texel ? ramp(fading_out, max(abs(at.x), abs(at.y))) : 1.0;
}

// The share of the key light that gets past the land, its relief, and rocks and trees.
float solid_shadows(ShadedPoint point, float chance) {
    const float first_in_widths = 2.0;
    const float full_steps = 6.0;
    const float of_land = hurried ? 1.0 : land_shadow(point.place, point.width, 1.0, chance);
    const float of_relief =
        small_shadows(point.place, point.relief, point.tilt, first_in_widths * point.width,
                      int(full_steps * frame.effort), chance);
    return of_land * mix(of_relief, 1.0, point.on_a_body ? 1.0 : point.water) *
           body_shadow(point.place, point.facet.normal, chance);
}

// In lux, from the sky and from the sunlit ground that hides the rest of it.
vec3 ambient_light(ShadedPoint point, float open_sky) {
    const vec3 bounced =
        ground_albedo * (key_light_at(point.place.z) * saturate(frame.key.z) * (1.0 - frame.clouds));
    return mix(bounced, sky_irradiance(point.facet.normal), open_sky);
}

// In lux. Lava is a wide source, so its light wraps a little round the bumps.
vec3 light_from_lava(vec3 normal, vec3 vector_irradiance) {
    const float wrap = 0.12;
    return (max(dot(normal, vector_irradiance), 0.0) + wrap * length(vector_irradiance)) * lava_hue();
}

vec3 mirrored_radiance(ShadedPoint point, float open_sky, float chance) {
    const float full_steps = 7.0;
    const Facet facet = point.facet;
    return hurried ? sky_irradiance(reflect(-facet.view, facet.normal)) * open_sky / pi
                   : mirrored_light(facet, ray_start(point.place.xy, point.width),
                                    first_ray_reach(point.width), full_steps, chance);
}

// `key` and `flames` are in lux, and `openness` is what the relief leaves of the light from all sides.
vec3 reflected_radiance(ShadedPoint point, Surroundings around, vec3 key, vec3 flames, float openness,
                        float chance) {
    const float key_in_cavities = 0.35;
    const Facet facet = point.facet;
    const vec3 diffuse =
        ambient_light(point, around.open_sky) + light_from_lava(facet.normal, around.lava_light) + flames;
    return key * reflected_from(frame.key, facet) * mix(openness, 1.0, key_in_cavities) +
           openness * facet.albedo / pi * diffuse +
           openness * sqrt(openness) * mirrored_share(facet) *
               mirrored_radiance(point, around.open_sky, chance);
}

// In kelvin, of ground that no lava heats. The sun warms it, and it cools less where it sees less sky.
float cold_ground_temperature(ShadedPoint point, vec3 key, float sky_seen) {
    const float sun_warming = 2.2e-4;   // K/lx
    const float shelter_warming = 9.0;  // K
    const vec3 normal = point.facet.normal;
    const float by_sun =
        sun_warming * dot(key, luminance_weights) * saturate(dot(normal, frame.key)) * (1.0 - point.water);
    return frame.ambient + by_sun + shelter_warming * (1.0 - sky_seen * normal.z);
}

void main() {
    const ShadedPoint point = shaded_point(ivec2(gl_FragCoord.xy));
    const Surroundings around = surroundings_at(gl_FragCoord.xy, distance(point.place, frame.eye));
    const vec4 emitted = texelFetch(glow, point.pixel, 0);
    const vec4 of_plumes = textureLod(plume_cast, gl_FragCoord.xy / frame.size, 0.0);
    const float chance = dither(gl_FragCoord.xy, frame.chance.y);

    const float shadow = solid_shadows(point, chance) * around.sunlit;
    const vec3 key = key_light_at(point.place.z) * shadow * of_plumes.a;
    const float openness = point.cavity * small_openness(point.pixel, point.relief, chance);
    const vec3 leaving =
        reflected_radiance(point, around, key, of_plumes.rgb, openness, chance) + glow_gains() * emitted.rgb;
    const vec3 seen = seen_through_air(leaving, point.sight, point.place.z, around.sunlit_air);
    const float temperature = cold_ground_temperature(point, key, openness * around.open_sky);
    radiance = vec4(seen * around.veil.a + around.veil.rgb, max(emitted.a, thermal_power(temperature)));
}
