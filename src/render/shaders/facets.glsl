// How a facet reflects light, and what the air does to that on its way to the eye.

struct Facet {
    vec3 normal;
    vec3 view;
    vec3 albedo;
    float roughness;
    float reflectance;
};

// Lambert, and GGX (Walter et al. 2007) with Hammon's 2017 visibility and Schlick's Fresnel term, for one
// lux.
vec3 reflected_from(vec3 light, Facet facet) {
    const vec3 halfway = normalize(light + facet.view);
    const float lit = saturate(dot(facet.normal, light));
    const float seen = max(dot(facet.normal, facet.view), 0.05);
    const float alpha = square(facet.roughness);
    const float spread =
        square(alpha / (square(dot(facet.normal, halfway)) * (alpha * alpha - 1.0) + 1.0)) / pi;
    const float grazing = 1.0 - saturate(dot(halfway, light));
    // The bumps of a rough surface hide each other's glint at a grazing angle.
    const float fresnel =
        mix(facet.reflectance,
            saturate(25.0 * facet.reflectance) * mix(1.0, 0.15, ramp(0.3, 0.55, facet.roughness)),
            grazing * square(square(grazing)));
    return lit * (facet.albedo / pi + spread * fresnel * 0.5 / mix(2.0 * lit * seen, lit + seen, alpha));
}

// The same lobe under light from all sides: Karis's 2014 fit.
float mirrored_share(Facet facet) {
    const vec4 fit = facet.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    const float edge =
        min(fit.x * fit.x, exp2(-9.28 * saturate(dot(facet.normal, facet.view)))) * fit.x + fit.y;
    return facet.reflectance * (fit.z - 1.04 * edge) +
           max(fit.w + 1.04 * edge, 0.0) * saturate(50.0 * facet.reflectance);
}

// What a mirror here would show: sky, dark ground or lava.
vec3 mirrored_light(Facet facet, vec3 from, float first, float steps, float chance) {
    const float alpha = square(facet.roughness);
    const vec3 direction =
        normalize(mix(reflect(-facet.view, facet.normal), facet.normal, alpha) + vec3(0.0, 0.0, 0.5 * alpha));
    const vec2 found = trace_cone(from, direction, 0.03 + alpha, vec2(first, 300.0 * first),
                                  int(steps * frame.effort), chance);
    const vec3 diffuse = sky_irradiance(direction) / pi;
    return mix(ground_albedo * diffuse,
               mix(veiled_sky(direction, clear_sky_mean()), diffuse, saturate(1.6 * alpha)), found.x) +
           found.y * lava_hue();
}
