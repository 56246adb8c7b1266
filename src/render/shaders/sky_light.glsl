// The light of the whole sky with its clouds, as summed by sky_light.frag.

uniform sampler2D panorama;
uniform sampler2D
    sky_light;  // on surfaces that face up, east, west, north and south; then the clear sky's mean

vec3 sky_irradiance(vec3 normal) {
    const vec3 weights = normal * normal;
    const vec3 level = texelFetch(sky_light, ivec2(0), 0).rgb;
    return weights.z * level * (normal.z > 0.0 ? 1.0 : 0.1) +
           weights.x * texelFetch(sky_light, ivec2(normal.x > 0.0 ? 1 : 2, 0), 0).rgb +
           weights.y * texelFetch(sky_light, ivec2(normal.y > 0.0 ? 3 : 4, 0), 0).rgb;
}

vec3 clear_sky_mean() {
    return texelFetch(sky_light, ivec2(5, 0), 0).rgb;
}

// The sky with its clouds smeared out, for reflections and for the colour of distance.
vec3 veiled_sky(vec3 direction, vec3 clear_mean) {
    const vec3 clear = textureLod(panorama, sky_coordinate(direction), 0.0).rgb;
    return mix(clear, cloud_light(direction, clear_mean, 1.0 + 5.0 * frame.clouds, 0.5),
               frame.clouds * mix(frame.clouds, 1.0, ramp(0.0, 0.15, direction.z)));
}
