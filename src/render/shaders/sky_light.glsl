// The light of the whole sky with its clouds, as summed by sky_light.frag.

uniform sampler2D panorama;

// Exact for small tilts, which is what shows the ground's shape under a sunset.
vec3 sky_irradiance(vec3 normal) {
    const vec3 level = frame.daylight[0].rgb;
    const vec3 eastward = frame.daylight[1].rgb;
    const vec3 northward = frame.daylight[2].rgb;
    return (0.5 + 0.5 * normal.z) * max(level + normal.x * eastward + normal.y * northward, 0.2 * level);
}

vec3 clear_sky_mean() {
    return frame.daylight[3].rgb;
}

// The sky with its clouds smeared out, for reflections and for the colour of distance.
vec3 veiled_sky(vec3 direction, vec3 clear_mean) {
    const vec3 clear = textureLod(panorama, sky_coordinate(direction), 0.0).rgb;
    return mix(clear, cloud_light(direction, clear_mean, 1.0 + 5.0 * frame.clouds, 0.5),
               frame.clouds * mix(frame.clouds, 1.0, ramp(0.0, 0.15, direction.z)));
}
