// The shadow that a volume's smoke casts from the key light, on a place in it or beyond it.

uniform sampler3D scattered;

float smoke_shadow(vec3 place) {
    const vec2 span = span_in_volume(place, frame.key, 1e9);
    return span.y > span.x ? textureLod(scattered, volume_coordinate(place + span.x * frame.key), 0.0).a
                           : 1.0;
}
