// Lights the ground, and puts the air in front of it. Radiance is in cd/m², with thermal power beside it.
// See also hurried_shade.frag.
#include "render/shaders/daylight.glsl"
#include "render/shaders/half_size.glsl"
#include "render/shaders/relief.glsl"
#include "render/shaders/body_light.glsl"
#include "render/shaders/facets.glsl"

uniform sampler2D body_shadows;
uniform sampler2D material;
uniform sampler2D glow;
uniform sampler2D plume_cast;  // the lux of flames, and the share of the key light that passes smoke

layout(location = 0) out vec4 radiance;

#ifdef HURRIED
const bool hurried = true;
#else
const bool hurried = false;
#endif

// Shaken within two texels, so that the samples of a still soften it.
float body_shadow(vec3 place, vec3 normal, float chance) {
    if (frame.body_ball.w == 0.0) return 1.0;
    const float texel = 2.0 / float(textureSize(body_shadows, 0).x);
    const vec3 seen = in_body_light(place + normal * (0.05 + 1.5 * texel * frame.body_ball.w));
    const vec2 at = seen.xy + texel * vec2(cos(2.0 * pi * chance), sin(2.0 * pi * chance));
    const float reach = texelFetch(body_shadows, ivec2((clamp(at, -0.999, 0.999) + 1.0) / texel), 0).x;
    return reach > seen.z + 2.0 * texel ? ramp(0.85, 1.0, max(abs(at.x), abs(at.y))) : 1.0;
}

void main() {
    const ivec2 pixel = ivec2(gl_FragCoord.xy);
    const vec3 place = texelFetch(position, pixel, 0).xyz;
    const vec4 here = relief_at(pixel);
    const vec4 lies = texelFetch(lie, pixel, 0);
    const vec4 made_of = texelFetch(material, pixel, 0);
    const vec4 emitted = texelFetch(glow, pixel, 0);
    const vec3 sight = sight_to(place);
    // Of waves too small to see, those that lean towards the eye hide the rest.
    const bool on_a_body = lies.w < 0.0;
    const vec3 normal = normalize(on_a_body ? vec3(2.0 * lies.xy, 1.0 - dot(lies.xy, lies.xy))
                                            : normal_at(pixel, here.xyz, lies.xy) -
                                                  0.3 * lies.z * made_of.a * normalize(sight));
    const Facet facet = Facet(normal, -normalize(sight), made_of.rgb, made_of.a, abs(lies.w));
    const Surroundings around = surroundings_at(gl_FragCoord.xy, distance(place, frame.eye));

    const float width = length(sight) * frame.pixel_angle;
    const float first = max(0.8 * frame.cell_size, 2.0 * width);
    const float chance = dither(gl_FragCoord.xy, frame.chance.y);
    const vec3 from = ray_start(place.xy, width);
    const float shadow =
        (hurried ? 1.0 : land_shadow(place, width, 1.0, chance)) *
        mix(small_shadows(place, here.xyz, lies.xy, 2.0 * width, int(6.0 * frame.effort), chance), 1.0,
            on_a_body ? 1.0 : lies.z) *
        body_shadow(place, normal, chance) * around.sunlit;
    const vec4 of_plumes = textureLod(plume_cast, gl_FragCoord.xy / frame.size, 0.0);
    const vec3 key = key_light_at(place.z) * shadow * of_plumes.a;

    const float cavity = saturate(here.w) * small_openness(pixel, here.xyz, chance);
    const vec3 bounced =
        ground_albedo * (key_light_at(place.z) * saturate(frame.key.z) * (1.0 - frame.clouds));
    const vec3 ambient = mix(bounced, sky_irradiance(facet.normal), around.open_sky);
    // Lava is a wide source, so its light wraps a little round the bumps.
    const float from_lava = max(dot(facet.normal, around.lava_light), 0.0) + 0.12 * length(around.lava_light);

    vec3 light = key * reflected_from(frame.key, facet) * mix(cavity, 1.0, 0.35);
    light += cavity * facet.albedo / pi * (ambient + from_lava * lava_hue() + of_plumes.rgb);
    light += cavity * sqrt(cavity) * mirrored_share(facet) *
             (hurried ? sky_irradiance(reflect(-facet.view, facet.normal)) * around.open_sky / pi
                      : mirrored_light(facet, from, first, 7.0, chance));
    light = seen_through_air(light + glow_gains() * emitted.rgb, sight, place.z, around.sunlit_air);

    const float sun_heating =
        2.2e-4 * dot(key, luminance_weights) * saturate(dot(facet.normal, frame.key)) * (1.0 - lies.z);
    const float lukewarm =
        frame.ambient + sun_heating + 9.0 * (1.0 - cavity * around.open_sky * facet.normal.z);
    radiance = vec4(light * around.veil.a + around.veil.rgb, max(emitted.a, thermal_power(lukewarm)));
}
