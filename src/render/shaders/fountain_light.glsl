// The light and the shadow of clasts in the air.

uniform sampler2D fountain_lights;  // see fountain_lights.comp
uniform sampler2D clast_shadows;  // optical depth along the key light, and that times its distance towards it

struct FountainLight {
    vec3 towards;  // m
    float lux;     // on a surface that faces it
};

// In m². A light's own spread keeps it finite from close by. Its height counts for little, since chance picks
// a point along that.
float softened_square_range(vec3 towards, vec3 spread) {
    const float level_softening = 2.0;
    const float upright_softening = 0.3;
    return dot(towards, towards) + level_softening * dot(spread.xy, spread.xy) +
           upright_softening * spread.z * spread.z;
}

// One of the lights, picked by `which` from 0 to 1, as if all were like it.
FountainLight fountain_light_at(vec3 place, float which, float chance) {
    const float count = float(textureSize(fountain_lights, 0).x);
    const vec4 light = texelFetch(fountain_lights, ivec2(which * count, 0), 0);
    const vec3 spread = texelFetch(fountain_lights, ivec2(which * count, 1), 0).xyz;
    const vec3 towards =
        light.xyz - vec3(frame.origin, 0.0) - place + vec3(0.0, 0.0, 2.0 * (chance - 0.5) * spread.z);
    const float candela = light.w;
    return FountainLight(towards, count * candela / softened_square_range(towards, spread));
}

// Across the key light and towards it, from -1 to 1 over the spray.
vec3 in_key_light(vec3 place) {
    const vec3 nudge = vec3(1e-5, 0.0, 0.0);  // for a light straight overhead
    const vec3 across = normalize(vec3(-frame.key.y, frame.key.x, 0.0) + nudge);
    return (place - frame.spray_ball.xyz) * mat3(across, cross(frame.key, across), frame.key) /
           max(frame.spray_ball.w, 1e-6);
}

float clast_shadow(vec3 place) {
    const float softness = 0.06;  // of the spray's radius, along the light
    const vec3 seen = in_key_light(place);
    const vec2 sums = textureLod(clast_shadows, 0.5 + 0.5 * seen.xy, 0.0).xy;
    const float optical_depth = sums.x;
    const float mean_distance = sums.y / (optical_depth + 1e-9);
    const float behind = ramp(softness, -softness, seen.z - mean_distance);
    return max(abs(seen.x), abs(seen.y)) < 1.0 ? exp(-optical_depth * behind) : 1.0;
}
