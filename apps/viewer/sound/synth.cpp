#include "viewer/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/random.hpp"

namespace scoria::viewer {
namespace {

constexpr double tick = 1.0 / Synth::sample_rate;  // s
constexpr double full_turn = 2 * std::numbers::pi;
constexpr double speed_of_sound = 340;  // m/s
constexpr double near_a_burner = 2;     // m
constexpr double near_a_vent = 150;     // m
constexpr std::size_t most_voices = 24;

double fall_with(double distance, double near) {
    return near / std::max(distance, near);
}

}  // namespace

// Scaled so that white noise from -1 to 1 comes out about as loud at any cutoff.
double Synth::LowPass::filter(double input, double cutoff) {
    const double share = std::min(full_turn * cutoff * tick, 1.0);
    state[0] += share * (input - state[0]);
    state[1] += share * (state[0] - state[1]);
    return state[1] * 2 / std::sqrt(share);
}

void Synth::whoomph(double distance, double strength) {
    add({0, 0.3 * strength * fall_with(distance, near_a_burner), 0.07, 0.3, 42, 330});
}

// Air takes the high notes first.
void Synth::boom(double distance, double strength) {
    add({-distance / speed_of_sound, 0.6 * std::min(strength, 1.5) * fall_with(distance, near_a_vent), 0.004,
         0.7, 28, 250 + 1800 * fall_with(distance, near_a_vent)});
}

// Compressed as a recording would be, since eruptions span more than a loudspeaker does.
double Synth::roar_of(double power, double distance) {
    return 0.35 * std::pow(power / 1e7, 0.2) * fall_with(distance, near_a_vent);
}

void Synth::add(const Voice& voice) {
    if (voices_.size() < most_voices) voices_.push_back(voice);
}

double Synth::next_of(Voice& voice, double noise) {
    voice.age += tick;
    if (voice.age < 0) return 0;
    const double fading = std::exp(-voice.age / voice.decay);
    voice.phase += full_turn * voice.pitch * (1 + fading) * tick;
    const double rush = voice.noise.filter(noise, 2 * voice.pitch + voice.bright * fading * fading);
    return voice.gain * -std::expm1(-voice.age / voice.attack) * fading *
           (rush + 0.6 * std::sin(voice.phase));
}

double Synth::next_of_roar(double noise) {
    roar_ += (roar_aim_ - roar_) * tick / 0.25;
    const double surge = 1 + 0.6 * surge_.filter(2 * random_unit(2, clock_) - 1, 2.5);
    const double nearness = std::min(3 * roar_, 1.0);
    return roar_ * surge *
           (0.8 * rumble_.filter(noise, 75) + 0.3 * surge * hiss_.filter(noise, 300 + 900 * nearness));
}

void Synth::fill(std::span<float> samples) {
    for (float& sample : samples) {
        const double noise = 2 * random_unit(1, ++clock_) - 1;
        double sum = next_of_roar(noise);
        for (Voice& voice : voices_) sum += next_of(voice, noise);
        // Over a hundredth of a second, so that it does not click.
        volume_ = std::clamp(volume_ + (muted ? -100 : 100) * tick, 0.0, 1.0);
        sample = static_cast<float>(volume_ * std::tanh(sum));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.age > 9 * voice.decay; });
}

}  // namespace scoria::viewer
