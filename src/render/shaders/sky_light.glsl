// The light of the whole sky with its clouds, as summed by sky_light.frag.

uniform sampler2D panorama;

// The texels of sky_light.frag, as they stand in frame.daylight. The first three are the sky's irradiance
// along an axis.
const int sky_upward_texel = 0;
const int sky_eastward_texel = 1;
const int sky_northward_texel = 2;
const int clear_mean_texel = 3;
const int summit_light_texel = 4;
const int lava_hue_texel = 5;

// Exact for small tilts, which is what shows the ground's shape under a sunset.
vec3 sky_irradiance(vec3 normal) {
    const float least_share = 0.2;  // of that on level ground
    const vec3 level = frame.daylight[sky_upward_texel].rgb;
    const vec3 eastward = frame.daylight[sky_eastward_texel].rgb;
    const vec3 northward = frame.daylight[sky_northward_texel].rgb;
    return (0.5 + 0.5 * normal.z) *
           max(level + normal.x * eastward + normal.y * northward, least_share * level);
}

vec3 clear_sky_mean() {
    return frame.daylight[clear_mean_texel].rgb;
}

// The sky with its clouds smeared out, for reflections and for the colour of distance.
vec3 veiled_sky(vec3 direction, vec3 clear_mean) {
    const float least_depth = 1.0;  // as cloud_depth gives it
    const float overcast_deepening = 5.0;
    const float lit = 0.5;
    const vec2 clear_of_horizon = vec2(0.0, 0.15);  // sines; air hides lower clouds
    const vec3 clear = textureLod(panorama, sky_coordinate(direction), 0.0).rgb;
    const vec3 cloudy =
        cloud_light(direction, clear_mean, least_depth + overcast_deepening * frame.clouds, lit);
    return mix(clear, cloudy, frame.clouds * mix(frame.clouds, 1.0, ramp(clear_of_horizon, direction.z)));
}
