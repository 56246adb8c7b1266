// What water does to lava.

const float film_boiling = 600.0f;      // W/m²/K from open melt, by radiation and a film of steam
const float crack_boiling = 40.0f;      // W/m²/K through a crust that water gets into, as at Heimaey
const float shattering_length = 20.0f;  // m over which a flow under water loses 63% of itself to rubble
const float condensing_depth = 3.0f;    // m of water that take up 63% of the steam from under them

// W/m² from a surface that is all wet.
SHARED real loss_to_water(real core, real crust) {
    return (crust * crack_boiling + (1.0f - crust) * film_boiling) * max(core - boiling_point, 0.0f);
}

// The share that breaks into glassy rubble over so many metres of travel under water.
SHARED real shattered_share(real travelled) {
    return 1.0f - exp(max(travelled * (-1.0f / shattering_length), -20.0f));
}

// The share of the heat that makes steam. The rest warms the water.
SHARED real boiling_share(real depth) {
    return exp(max(depth * (-1.0f / condensing_depth), -20.0f));
}
