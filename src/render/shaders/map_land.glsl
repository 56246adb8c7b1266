// Dry land in the map view: tints of height, hill shading, and what lava and rivers have left. It needs
// land.glsl, patterns.glsl and flow.glsl.

uniform sampler2D banks;  // see water_fields.comp

struct MapLand {
    vec2 coordinate;  // in the land's textures
    float height;     // m, with lava
    vec2 tilt;        // likewise its slope, east and north
    float lava_cover;
    vec3 detail;  // noise: x moves the edges of the bands, and yz tilt the ground
};

// Each octave is from the broadest part of the noise, displaced by the height.
vec3 map_detail(vec2 place, float height, float width) {
    const int octaves = 5;
    const float first_period = 300.0;  // texels of the land
    const float period_ratio = 0.47;   // from one octave to the next
    const float amplitude_ratio = 0.68;
    const float octave_turn = 1.1;  // rad
    const float samples_in_period = 48.0;
    const vec2 shift_for_height = vec2(1.3, -0.8);  // m for each metre

    vec3 sum = vec3(0.0);
    float period = first_period * frame.land_texel;
    float amplitude = 1.0;
    for (int i = 0; i < octaves; ++i, period *= period_ratio, amplitude *= amplitude_ratio) {
        const float detail = log2(max(period / samples_in_period, width));
        sum += amplitude *
               noise_at(place + height * shift_for_height, period, octave_turn * float(i), detail).xyz;
    }
    return sum;
}

// `width` is that of a pixel, in metres.
MapLand map_land_at(vec2 place, float width) {
    const vec2 coordinate = land_coordinate(place);
    const Spline land = spline(ground, coordinate * frame.land_size, vec2(0.0));
    const Spline lava = spline(shape, cells_from_origin(place), frame.window_origin);
    const float height = land.value.x + lava.value.y;
    const vec2 tilt = textureLod(slope, coordinate, land_level(place, width)).xy +
                      vec2(lava.along_x.y, -lava.along_y.y) / frame.cell_size;
    return MapLand(coordinate, height, tilt, lava.value.x, map_detail(place, height, width));
}

// `along` runs from 0 at the foot to 1 at the summit. Each band brightens upward, so its edge shows as a
// contour.
vec3 band_colour(float along) {
    const int count = 6;
    const vec3 bands[count] = {
        vec3(0.105, 0.150, 0.062),  // green
        vec3(0.215, 0.225, 0.085),  // olive
        vec3(0.375, 0.290, 0.125),  // ochre
        vec3(0.355, 0.190, 0.085),  // rust
        vec3(0.225, 0.125, 0.078),  // brown
        vec3(0.470, 0.410, 0.345),  // pale grey
    };
    const float half_blend = 0.12;  // bands
    const float top = 5.99;         // bands; short of the count, where fract() would wrap
    const float foot_brightness = 0.9;
    const float brightening = 0.2;

    const float band = float(count) * along;
    vec3 blended = bands[0];
    for (int i = 1; i < count; ++i)
        blended = mix(blended, bands[i], ramp(-half_blend, half_blend, band - float(i)));
    return blended * (foot_brightness + brightening * fract(clamp(band + half_blend, 0.0, top)));
}

vec3 height_tint(MapLand land, float lowest, float highest) {
    const float raggedness = 0.09;  // of the whole range of heights
    return band_colour((land.height - lowest) / (highest - lowest) + raggedness * land.detail.x);
}

float hill_shading(MapLand land) {
    const vec3 north_west_light = normalize(vec3(-0.55, 0.55, 0.65));
    const float exaggeration = 2.2;
    const float bumpiness = 0.42;
    const float ambient = 0.22;
    const float direct = 1.1;
    const vec3 normal = normalize(vec3(bumpiness * land.detail.yz - exaggeration * land.tilt, 1.0));
    return ambient + direct * saturate(dot(normal, north_west_light));
}

// Lava and tephra.
vec3 with_deposits(vec3 under, vec2 place, float lava_cover) {
    const vec3 basalt = vec3(0.045, 0.04, 0.04);
    const float least_cover = 0.35;
    const float full_cover = 0.5;
    const float cover = lava_cover + textureLod(tephra, window_coordinate(place), 0.0).x;
    return mix(under, basalt, ramp(least_cover, full_cover, cover));
}

// Where rivers have left silt, and more faintly where they have lately stood.
vec3 with_sediment(vec3 under, vec2 coordinate) {
    const vec3 sand = vec3(0.72, 0.56, 0.30);
    const float opacity = 0.75;
    const float thick_silt = 0.15;  // cells
    const float barely_damp = 0.02;
    const float fully_damp = 0.3;
    const float damp_weight = 0.3;

    const vec4 bank = textureLod(banks, coordinate, 0.0);
    const float silt = bank.x;
    const float damp = bank.z;
    const float worked = sqrt(silt / (silt + thick_silt * frame.cell_size)) +
                         damp_weight * ramp(barely_damp, fully_damp, damp);
    return mix(under, sand, opacity * ramp(0.0, 1.0, worked));
}
