// Sums the glow of the spray into a few soft lights, each from one run of it. parameters: how many are spray.
#include "render/shaders/common.glsl"
#include "compute/finite.glsl"
#include "world/flight/flight_constants.glsl"
#include "render/shaders/spray_jet.glsl"

layout(local_size_x = fountain_light_count) in;

uniform sampler2D clast_places;
uniform sampler2D clast_heats;

// The first row has their places, as a parcel's, and candela. The second has how far they spread.
layout(rgba32f) uniform restrict writeonly image2D fountain_lights;

// Sums over clasts, each weighted by its candela.
struct Moments {
    vec4 first;   // of the offset, and in w the candela alone
    vec3 second;  // of the offset squared
};

ivec2 texel_of_clast(int index) {
    return ivec2(index % clast_row, index / clast_row);
}

// A place among the clasts. Offsets from it are small, so their squares keep their precision.
vec3 place_near(int index) {
    const vec3 place = texelFetch(clast_places, texel_of_clast(index), 0).xyz;
    return is_finite(vec4(place, 0.0)) ? place : vec3(0.0);
}

Moments moments_about(vec3 near, int begin, int end, int stride) {
    Moments sum = Moments(vec4(0.0), vec3(0.0));
    for (int i = begin; i < end; i += stride) {
        const ivec2 texel = texel_of_clast(i);
        const vec3 offset = texelFetch(clast_places, texel, 0).xyz - near;
        const float candela = texelFetch(clast_heats, texel, 0).y;
        if (!is_finite(vec4(offset, candela))) continue;
        sum.first += candela * vec4(offset, 1.0);
        sum.second += candela * offset * offset;
    }
    return sum;
}

void main() {
    const int most_summed = 1500;     // clasts to a light
    const float least_spread = 0.05;  // m
    const int spray_count = int(parameters.x);

    const int own = this_invocation();
    const int run = spray_count / fountain_light_count;
    const int stride = run / most_summed + 1;
    const vec3 near = place_near(own * run);
    const Moments sum = moments_about(near, own * run, (own + 1) * run, stride);

    const float candela = sum.first.w;
    const vec3 mean = sum.first.xyz / (candela + 1e-12);
    const vec3 variance = max(sum.second / (candela + 1e-12) - mean * mean, 0.0);
    imageStore(fountain_lights, ivec2(own, 0), vec4(near + mean, candela * float(stride)));
    imageStore(fountain_lights, ivec2(own, 1), vec4(sqrt(variance) + least_spread, 0.0));
}
