// What lava and rivers must agree on about water.
const float boiling_point = 373.15f;  // K
const float water_density = 1000.0f;  // kg/m³
const float heat_to_boil = 2.6e6f;    // J/kg, from 20 °C
