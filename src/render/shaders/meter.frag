// The automatic exposure and the gain of green, in one texel. parameters: how far it moves from the last one
// towards its aim.
#include "compute/finite.glsl"
#include "render/shaders/daylight.glsl"

uniform sampler2D source;  // a small copy of the picture
uniform sampler2D earlier;

layout(location = 0) out vec4 exposure;

// The red that is far over green and blue, which only lava has.
float lava_red(vec3 light) {
    const float green_weight = 2.5;
    const float blue_weight = 2.0;
    return max(light.r - green_weight * light.g - blue_weight * light.b, 0.0);
}

// Sums over the spots of the picture.
struct Readings {
    vec4 sums;    // luminance, the red of lava, its square, and the count
    float stops;  // log2 of luminance
};

// `white` is the luminance of level, white ground.
Readings read_spots(float white) {
    const ivec2 spots = ivec2(64, 36);
    const float darkest = 1e-3;   // of white
    const float brightest = 4.0;  // likewise, but for lava
    Readings read = Readings(vec4(0.0), 0.0);
    for (int i = 0; i < spots.x * spots.y; ++i) {
        const vec3 light = textureLod(source, (vec2(i % spots.x, i / spots.x) + 0.5) / vec2(spots), 0.0).rgb;
        if (!is_finite(vec4(light, 0.0))) continue;
        const float luminance = dot(light, luminance_weights);
        const float of_lava = lava_red(light);
        read.stops += log2(luminance + darkest * white);
        read.sums += vec4(min(luminance, brightest * white + of_lava), of_lava, of_lava * of_lava, 1.0);
    }
    return read;
}

// The luminance that is shown as grey. Mostly an incident meter's, so that black rock stays black.
float metered_grey(Readings read, float white) {
    const float incident_weight = 0.045;
    const float mean_weight = 0.33;
    const float log_mean_weight = 1.2;
    const float count = read.sums.w;
    return max(incident_weight * white + mean_weight * read.sums.x / count,
               log_mean_weight * exp2(read.stops / count));
}

// The red of lava, weighted by itself. A little lava counts for less by day.
float metered_lava(Readings read, float white) {
    const float dilution = 0.02;  // of white, at every spot
    const float count = read.sums.w;
    return read.sums.z / (read.sums.y + dilution * count * white + 1e-6);
}

// Lava is kept from burning out at night.
float aimed_exposure(Readings read, float white) {
    const float middle_grey = 0.18;
    const float lava_weight = 0.022;
    const float darkest_grey = 1e-3;  // cd/m²
    return middle_grey / (metered_grey(read, white) + lava_weight * metered_lava(read, white) + darkest_grey);
}

// As a camera's white balance would, it takes out twilight's magenta and leaves its blue or gold.
float green_gain(vec3 cast_light) {
    const float most_magenta = 1.4;
    return sqrt(clamp(sqrt(cast_light.r * cast_light.b) / cast_light.g, 1.0, most_magenta));
}

void main() {
    const float easing = parameters.x;
    const vec3 cast_light = level_light() + 1e-6;
    const float white = dot(cast_light, luminance_weights) / pi;
    const float aim = aimed_exposure(read_spots(white), white);
    const float eased = exp(mix(log(texelFetch(earlier, ivec2(0), 0).x), log(aim), easing));
    exposure = vec4(easing < 1.0 && is_finite(vec4(eased)) ? eased : aim, green_gain(cast_light), 0.0, 0.0);
}
