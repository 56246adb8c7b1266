// How a facet reflects light. It needs daylight.glsl.

struct Facet {
    vec3 normal;
    vec3 view;
    vec3 albedo;
    float roughness;
    float reflectance;
};

// In 1/sr (Walter et al. 2007). `cosine` is between the normal and the halfway vector.
float ggx_distribution(float alpha, float cosine) {
    return square(alpha / (square(cosine) * (alpha * alpha - 1.0) + 1.0)) / pi;
}

// Half the reciprocal of Hammon's 2017 visibility, from the cosines to the light and to the eye.
float ggx_masking(float alpha, float lit, float seen) {
    return mix(2.0 * lit * seen, lit + seen, alpha);
}

// Schlick's. The bumps of a rough surface hide each other's glint at a grazing angle.
float facet_fresnel(Facet facet, float cosine) {
    const float grazing_gain = 25.0;  // over the reflectance, so that a dull surface stays dull
    const float rough_share = 0.15;
    const vec2 rough = vec2(0.3, 0.55);
    const float grazing = 1.0 - saturate(cosine);
    const float at_grazing =
        saturate(grazing_gain * facet.reflectance) * mix(1.0, rough_share, ramp(rough, facet.roughness));
    return mix(facet.reflectance, at_grazing, grazing * square(square(grazing)));
}

// The radiance for one lux: Lambert's matt term and a GGX lobe.
vec3 reflected_from(vec3 light, Facet facet) {
    const float lowest_view = 0.05;  // cosine
    const vec3 halfway = normalize(light + facet.view);
    const float lit = saturate(dot(facet.normal, light));
    const float seen = max(dot(facet.normal, facet.view), lowest_view);
    const float alpha = square(facet.roughness);
    const float spread = ggx_distribution(alpha, dot(facet.normal, halfway));
    const float fresnel = facet_fresnel(facet, dot(halfway, light));
    return lit * (facet.albedo / pi + spread * fresnel * 0.5 / ggx_masking(alpha, lit, seen));
}

// The same lobe under light from all sides: Karis's 2014 fit.
float mirrored_share(Facet facet) {
    const vec4 fit_slopes = vec4(-1.0, -0.0275, -0.572, 0.022);
    const vec4 fit_offsets = vec4(1.0, 0.0425, 1.04, -0.04);
    const float fit_falloff = 9.28;
    const float fit_edge_gain = 1.04;
    const float grazing_gain = 50.0;  // over the reflectance, so that a dull surface stays dull
    const vec4 fit = facet.roughness * fit_slopes + fit_offsets;
    const float edge =
        min(fit.x * fit.x, exp2(-fit_falloff * saturate(dot(facet.normal, facet.view)))) * fit.x + fit.y;
    return facet.reflectance * (fit.z - fit_edge_gain * edge) +
           max(fit.w + fit_edge_gain * edge, 0.0) * saturate(grazing_gain * facet.reflectance);
}

// The middle of the lobe, which leans to the normal and upward as the facet roughens.
vec3 mirrored_direction(Facet facet, float alpha) {
    const float lift = 0.5;
    return normalize(mix(reflect(-facet.view, facet.normal), facet.normal, alpha) +
                     vec3(0.0, 0.0, lift * alpha));
}

// What a mirror here would show: sky, dark ground or lava.
vec3 mirrored_light(Facet facet, vec3 from, float first, float steps, float chance) {
    const float least_spread = 0.03;  // rad
    const float growth = 300.0;       // from the first step to the last
    const float sky_blurring = 1.6;   // for each unit of alpha
    const float alpha = square(facet.roughness);
    const vec3 direction = mirrored_direction(facet, alpha);
    const vec2 found = trace_cone(from, direction, least_spread + alpha, vec2(first, growth * first),
                                  int(steps * frame.effort), chance);
    const float open_sky = found.x;
    const float lava = found.y;
    const vec3 diffuse = sky_irradiance(direction) / pi;
    const vec3 sky = mix(veiled_sky(direction, clear_sky_mean()), diffuse, saturate(sky_blurring * alpha));
    return mix(ground_albedo * diffuse, sky, open_sky) + lava * lava_hue();
}
