#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace scoria::viewer {

/// Makes every sound from filtered noise and a few sines. Distances are in metres, and the pressure of each
/// sound falls in proportion to them beyond its own near field.
class Synth {
public:
    static constexpr int sample_rate = 44100;

    /// A burner's flare: low and soft, with a swell. A strength of 1 is a click's.
    void whoomph(double distance, double strength);
    /// A vent's burst: a crack and a long rumble, heard once the sound has had time to come.
    void boom(double distance, double strength);
    /// The roar of fountains, which goes on until it is set again. `pressure` is from roar_of().
    void set_roar(double pressure) { roar_aim_ = pressure; }
    /// For a fountain of so many watts of kinetic power. Those of several add as squares.
    static double roar_of(double power, double distance);

    /// The next samples, in one channel, within -1 and 1.
    void fill(std::span<float> samples);

    bool muted = false;

private:
    /// Two poles.
    struct LowPass {
        std::array<double, 2> state{};

        double filter(double input, double cutoff);
    };

    struct Voice {
        double age;  // s; negative until it arrives
        double gain;
        double attack;  // s
        double decay;   // s
        double pitch;   // Hz, to which it sinks
        double bright;  // Hz, of its noise at first
        double phase = 0;
        LowPass noise{};
    };

    void add(const Voice& voice);
    static double next_of(Voice& voice, double noise);
    double next_of_roar(double noise);

    std::vector<Voice> voices_;
    std::int64_t clock_ = 0;  // samples
    double roar_aim_ = 0;
    double roar_ = 0;
    double volume_ = 1;
    LowPass rumble_;
    LowPass hiss_;
    LowPass surge_;
};

}  // namespace scoria::viewer
