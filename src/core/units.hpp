#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace scoria {

enum class Quantity {
    number,
    length,
    time,
    temperature,
    temperature_difference,
    angle,
    density,
    viscosity,
    stress,
    volume_rate,
    mass_rate,
    specific_energy,
    specific_heat,
    heat_transfer,
    diffusivity,
    slowness,
    speed,
    volume,
    energy,
    rainfall,
    geological_speed,
    power,
    rate,
};

/// The SI unit in which the engine holds the quantity.
std::string_view si_unit(Quantity quantity);

/// Whether a bare number is refused, because people disagree on what it would mean.
bool needs_unit(Quantity quantity);

/// `value` in `unit` as SI, or nothing if that is not a unit of the quantity.
std::optional<double> to_si(double value, std::string_view unit, Quantity quantity);

/// Reads text such as "10 d", "1087C" or "2600" as SI. Throws InputError.
double parse_quantity(std::string_view text, Quantity quantity);

/// An SI value as people write it, such as "1087 C" or "10 d". parse_quantity reads it back to six digits.
std::string format_quantity(double value, Quantity quantity);

/// A time to three digits, such as "42 s" or "3.5 d".
std::string format_duration(double seconds);

}  // namespace scoria
