// How a parcel is drawn: many small clasts as one soft, wide disc with their cross-section. It needs
// common.glsl and world/parcel.glsl.

// In m³.
float volume_of_one_clast(Parcel clast) {
    const float sphere_in_cube = 0.5236;  // pi / 6
    return sphere_in_cube * pow(clast.diameter, 3.0);
}

struct ClastDisc {
    float section;  // m² of rock
    float solid;    // the share of the disc that is rock
    float radius;   // m
};

ClastDisc clast_disc(Parcel clast) {
    const float inflation = 3.0;  // of the cross-section: clots in flight are frothy rags, not dense spheres
    const float sphere_section = 1.5;  // times its volume over its diameter
    const float swarm_solid = 0.12;
    const vec2 a_swarm = vec2(4.0, 9.0);  // log2 of the number of clasts
    const float lone_shrinking = 0.7;     // of the radius
    const vec2 several = vec2(0.0, 3.0);  // log2 of the number of clasts
    const float section =
        (clast.jet_speed > 0.0 ? inflation : 1.0) * sphere_section * clast.volume / clast.diameter;
    const float doublings = log2(clast.volume / volume_of_one_clast(clast) + 1e-9);
    const float solid = mix(1.0, swarm_solid, ramp(a_swarm, doublings));
    return ClastDisc(section, solid,
                     sqrt(section / (pi * solid)) * mix(lone_shrinking, 1.0, ramp(several, doublings)));
}
