// A jet as it is drawn. Its clasts leave at fixed moments of a round, and are seen until the next round.
struct SprayJet {
    Jet jet;
    float volume;  // m³ that each stands for, at a rate of 1 m³/s from the vent
    float round;   // s
    float phase;   // how far the present round has gone, from 0 to 1
    float rounds;  // before it
    float table;   // where its vent's moments start
    float first;   // of the clasts drawn, those from this one
    float count;   //   are so many
    float seed;
};

const int moments_in_a_round = 128;  // the table has the rate and the vigour of each, for two rounds
const int clast_row = 1024;          // clasts to a row of their textures
const int fountain_light_count = 9;
