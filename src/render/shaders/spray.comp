// Finds the clasts that are drawn: first the spray, then the world's own parcels.
//
// Parcels are too few to look like a fountain, and on long ticks hardly any are in the air. So the spray
// throws many more from the same jets by the same laws. It keeps no state: each is flown afresh from its
// launch. parameters: how many are spray, how many in all, the number of jets, and the parcels to each one
// drawn.
#include "render/shaders/common.glsl"
#include "render/shaders/black_body.glsl"
#include "render/shaders/land.glsl"
#include "compute/random.glsl"
#include "world/parcel.glsl"
#include "world/flight/flight_constants.glsl"
#include "world/flight/launch.glsl"
#include "world/flight/travel.glsl"
#include "render/shaders/spray_jet.glsl"
#include "render/shaders/clast_disc.glsl"

layout(local_size_x = 64) in;

CONSTANTS(0, FlightConstants, k);
layout(std430, binding = 0) restrict readonly buffer Jets {
    SprayJet jets[];
};
layout(std430, binding = 1) restrict readonly buffer Moments {
    vec2 moments[];
};
layout(std430, binding = 2) restrict readonly buffer Parcels {
    Parcel parcels[];
};

// The place, as a parcel's, and the radius drawn.
layout(rgba32f) uniform restrict writeonly image2D clast_places;
// The velocity, and the share of that disc that is rock.
layout(rgba32f) uniform restrict writeonly image2D clast_motions;
// The surface temperature, and the candela seen from outside.
layout(rgba32f) uniform restrict writeonly image2D clast_heats;

Ground ground_at(vec2 place) {
    const vec2 coordinate = land_coordinate(place - frame.origin);
    return Ground(textureLod(tracing, coordinate, 0.0).x, textureLod(slope, coordinate, 0.0).xy, false);
}

// The jet that throws this clast of the spray, by bisection.
SprayJet jet_of(int own) {
    const int jet_slots = 1024;  // over most_jets of render/spray_plan.cpp
    const int jet_count = int(parameters.z);
    int index = 0;
    for (int step = jet_slots / 2; step > 0; step /= 2) {
        if (index + step < jet_count && jets[index + step].first <= float(own)) index += step;
    }
    return jets[index];
}

// A few tongues rise side by side, each for a moment. `launch` is the share of the round at which a clast
// leaves.
uint tongue_number(uint round, float launch, uint lane) {
    const int tongues_in_a_round = 16;
    const float stagger = 0.33;  // of a tongue's time, from lane to lane
    return round * uint(tongues_in_a_round) + uint(launch * tongues_in_a_round + stagger * float(lane));
}

// How much a tongue carries. Its mean is 1.
float tongue_weight(float draw) {
    const float least = 0.25;
    const float most = 2.5;
    return least + (most - least) * square(draw);
}

// Flies a clast for `age` seconds, and says whether it has come to rest. There it flattens, and is soon lost
// among the embers that the ground itself shows.
bool fly_spray(inout Parcel clast, float age, float round_length, float whole) {
    const int most_steps = 80;
    const float full_contacts = 12.0;
    const float breeze = 1.0;                   // m/s
    const float flat_cooling = 4.0;             // times as fast as a sphere's
    const float most_resting = 2.0;             // clasts that it stands for
    const vec2 short_of_end = vec2(1.0, 0.75);  // shares of the round
    float left = clast.volume > 0.0 ? age : 0.0;
    const int most_contacts = int(full_contacts * frame.effort * frame.effort);
    const bool rests = travel(k, clast, left, most_steps, most_contacts) != travel_goes_on;
    if (rests) {
        cool_clast(k, clast, surface_transfer(k, clast, breeze, 0.0), flat_cooling * left);
        clast.velocity = vec3(0.0);
        clast.volume = min(clast.volume, most_resting * whole) * ramp(short_of_end, age / round_length);
    }
    return rests;
}

// Each use of chance has a seed of its own, counted up from the jet's.
Parcel spray_clast(int own, out bool rests) {
    const float lanes = 3.0;
    const SprayJet spray = jet_of(own);
    const uint seed = uint(spray.seed);
    const uint number = uint(own - int(spray.first));

    const vec4 fixed_draws = random_units(seed, number, 0u);
    const float launch = fixed_draws.x;
    const bool this_round = launch <= spray.phase;
    const uint round = uint(spray.rounds) + (this_round ? 1u : 0u);
    const vec2 moment =
        moments[int(spray.table) + (this_round ? moments_in_a_round : 0) + int(launch * moments_in_a_round)];
    const float rate = moment.x;
    const float vigour = moment.y;

    const uint lane = uint(lanes * fixed_draws.y);
    const uint tongue = tongue_number(round, launch, lane);
    const vec4 more = random_units(seed + 1u, number, round);
    Parcel clast = thrown_clast(k, spray.jet, vigour, more.z, random_units(seed + 2u, lane, tongue),
                                random_units(seed + 3u, number, round), more);
    clast.place.z = clast.source.z = ground_at(clast.place.xy).height;

    // Where it stands for less than one clast, it is seen only so often.
    const float whole = volume_of_one_clast(clast);
    clast.volume = spray.volume * rate * tongue_weight(random_units(seed + 4u, lane, tongue).x);
    if (clast.volume < whole) clast.volume = more.w * whole < clast.volume ? whole : 0.0;

    rests = fly_spray(clast, fract(spray.phase - launch) * spray.round, spray.round, whole);
    return clast;
}

// The spray already stands for the bulk of what a vent throws.
Parcel parcel_clast(int number) {
    const float parcels_to_each = parameters.w;
    Parcel clast = parcels[number * int(parcels_to_each)];
    clast.volume = clast.jet_speed > 0.0 ? min(clast.volume, volume_of_one_clast(clast))
                                         : clast.volume * parcels_to_each;
    return clast;
}

// In kelvin. A glassy film forms at once, and is cooler than the rind.
float skin_temperature(Parcel clast, float inside) {
    const float film_chill = 60.0;            // K
    const vec2 film_formed = vec2(0.0, 1.0);  // s
    const float transfer = surface_transfer(k, clast, length(clast.velocity), inside);
    const float surface = mix(k.ambient, clast.temperature, rind_share(k, clast, transfer));
    return surface - film_chill * ramp(film_formed, clast.age);
}

// A dense fountain hides the clasts inside it.
float candela_of(Parcel clast, float section, float skin, float inside) {
    const float hiding = 2.0;  // for each unit of optical depth
    return k.emissivity * luminance_at(skin) * section / (1.0 + hiding * inside * clast.opacity);
}

void main() {
    const int spray_count = int(parameters.x);
    const int count = int(parameters.y);
    const int own = this_invocation();
    if (own >= count) return;
    bool rests = false;
    Parcel clast;
    if (own < spray_count) {
        clast = spray_clast(own, rests);
    } else {
        clast = parcel_clast(own - spray_count);
    }

    const ClastDisc disc = clast_disc(clast);
    const float inside = rests ? 0.0 : in_jet(clast, clast.place);
    const float skin = skin_temperature(clast, inside);
    const float candela = candela_of(clast, disc.section, skin, inside);

    const ivec2 texel = ivec2(own % clast_row, own / clast_row);
    // One clast that is no number would black out the lights that it is summed into, and all that they light.
    const bool drawn = is_finite_clast(clast) && is_finite(vec4(disc.radius, disc.solid, skin, candela));
    imageStore(clast_places, texel,
               drawn ? vec4(clast.place + vec3(0.0, 0.0, 0.5 * clast.diameter), disc.radius) : vec4(0.0));
    imageStore(clast_motions, texel, drawn ? vec4(clast.velocity, disc.solid) : vec4(0.0));
    imageStore(clast_heats, texel, drawn ? vec4(skin, candela, 0.0, 0.0) : vec4(k.ambient, 0.0, 0.0, 0.0));
}
