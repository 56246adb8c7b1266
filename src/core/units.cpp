#include "core/units.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {
namespace {

struct Unit {
    Quantity quantity;
    std::string_view spellings;  // separated by '|'; the first is the one shown
    double factor = 1;
    double offset = 0;
};

// The first unit of each quantity is its SI unit.
constexpr std::array units = std::to_array<Unit>({
    {Quantity::number, ""},
    {Quantity::length, "m|metre|metres|meter|meters"},
    {Quantity::length, "mm|millimetres|millimeters", 1e-3},
    {Quantity::length, "cm|centimetres|centimeters", 1e-2},
    {Quantity::length, "dm|decimetres|decimeters", 0.1},
    {Quantity::length, "km|kilometres|kilometers", 1e3},
    {Quantity::length, "ft|foot|feet", 0.3048},
    {Quantity::time, "s|sec|secs|second|seconds"},
    {Quantity::time, "min|mins|minute|minutes", 60},
    {Quantity::time, "h|hr|hrs|hour|hours|heures|horas|ore|stunden", 3600},
    {Quantity::time, "d|day|days|jours|días|dias|giorni|tage", seconds_per_day},
    {Quantity::time, "week|weeks", 7 * seconds_per_day},
    {Quantity::time, "yr|year|years", seconds_per_year},
    {Quantity::temperature, "K|kelvin"},
    {Quantity::temperature, "C|°C|ºC|℃|degC|celsius", 1, zero_celsius},
    {Quantity::temperature, "F|°F|degF", 5.0 / 9, zero_celsius - 32 * 5.0 / 9},
    {Quantity::temperature_difference, "K|C|°C"},
    {Quantity::angle, "rad"},
    {Quantity::angle, "deg|°|degree|degrees", std::numbers::pi / 180},
    {Quantity::density, "kg/m3|kgm-3"},
    {Quantity::density, "g/cm3", 1e3},
    {Quantity::viscosity, "Pa s|Pa·s|Pa.s|Pa*s"},
    {Quantity::viscosity, "kPa s|kPa·s", 1e3},
    {Quantity::stress, "Pa"},
    {Quantity::stress, "kPa", 1e3},
    {Quantity::stress, "MPa", 1e6},
    {Quantity::stress, "bar", 1e5},
    {Quantity::volume_rate, "m3/s|m3s|m3s-1|m3/sec"},
    {Quantity::volume_rate, "m3/min", 1.0 / 60},
    {Quantity::volume_rate, "m3/h|m3/hr|m3h", 1.0 / 3600},
    {Quantity::volume_rate, "m3/d|m3/day|m3d", 1 / seconds_per_day},
    {Quantity::volume_rate, "Mm3/d|Mm3/day", 1e6 / seconds_per_day},
    {Quantity::volume_rate, "l/s", 1e-3},
    {Quantity::mass_rate, "kg/s|kgs|kgs-1"},
    {Quantity::mass_rate, "t/s", 1e3},
    {Quantity::specific_energy, "J/kg"},
    {Quantity::specific_energy, "kJ/kg", 1e3},
    {Quantity::specific_heat, "J/kg/K"},
    {Quantity::heat_transfer, "W/m2/K"},
    {Quantity::diffusivity, "m2/s"},
    {Quantity::diffusivity, "m2/yr|m2/year|m2/a", 1 / seconds_per_year},
    {Quantity::slowness, "s/m"},
    {Quantity::speed, "m/s|ms-1"},
    {Quantity::speed, "km/h|kph", 1 / 3.6},
    {Quantity::speed, "kn|kt|knot|knots", 1852.0 / 3600},
    {Quantity::volume, "m3"},
    {Quantity::volume, "l", 1e-3},
    {Quantity::volume, "million m3|Mm3|10^6 m3|x10^6 m3|1e6 m3", 1e6},
    {Quantity::volume, "km3", 1e9},
    {Quantity::energy, "J"},
    {Quantity::energy, "kJ", 1e3},
    {Quantity::energy, "MJ", 1e6},
    {Quantity::energy, "GJ", 1e9},
    {Quantity::energy, "TJ", 1e12},
    {Quantity::rainfall, "m/s"},
    {Quantity::rainfall, "mm/h|mm/hr", 1e-3 / 3600},
    {Quantity::rainfall, "mm/d|mm/day", 1e-3 / seconds_per_day},
    {Quantity::rainfall, "mm/yr|mm/year|mm/a", 1e-3 / seconds_per_year},
    {Quantity::rainfall, "m/yr|m/year|m/a", 1 / seconds_per_year},
    {Quantity::rainfall, "in/h|in/hr", 0.0254 / 3600},
    {Quantity::geological_speed, "m/s"},
    {Quantity::geological_speed, "mm/yr|mm/year|mm/a", 1e-3 / seconds_per_year},
    {Quantity::geological_speed, "cm/yr|cm/year|cm/a", 1e-2 / seconds_per_year},
    {Quantity::geological_speed, "m/yr|m/year|m/a", 1 / seconds_per_year},
    {Quantity::power, "W"},
    {Quantity::power, "kW", 1e3},
    {Quantity::power, "MW", 1e6},
    {Quantity::rate, "/s|1/s|s-1|Hz"},
    {Quantity::rate, "/min|1/min", 1.0 / 60},
});

// One spelling for "m³/s", "m^3/s" and "M3 / S".
std::string normalised(std::string_view unit) {
    constexpr std::array<std::array<std::string_view, 2>, 7> replacements = {
        {{"³", "3"}, {"²", "2"}, {"¹", "1"}, {"⁻", "-"}, {"^", ""}, {" ", ""}, {"\u00a0", ""}}};
    std::string text = lower_case(unit);
    for (const std::array<std::string_view, 2>& pair : replacements) {
        for (std::size_t at = text.find(pair[0]); at != std::string::npos; at = text.find(pair[0])) {
            text.replace(at, pair[0].size(), pair[1]);
        }
    }
    return text;
}

std::string_view shown(const Unit& unit) {
    return unit.spellings.substr(0, unit.spellings.find('|'));
}

std::string units_of(Quantity quantity) {
    std::vector<std::string> names;
    for (const Unit& unit : units) {
        if (unit.quantity == quantity) names.emplace_back(shown(unit));
    }
    return joined(names);
}

// "2,5 h" can only have a decimal comma, while "2,500 h" may have a thousands separator.
std::string with_decimal_point(std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::size_t decimals =
        std::min(text.find_first_not_of("0123456789", comma + 1), text.size()) - comma - 1;
    if (decimals == 0 || (decimals == 3 && text.substr(0, comma) != "0") ||
        text.find_first_of(".eE") < comma || text.find(',', comma + 1) != std::string_view::npos)
        throw InputError("\"{}\" has a comma: use a decimal point, and no thousands separator", text);
    return std::string(text).replace(comma, 1, ".");
}

}  // namespace

std::string_view si_unit(Quantity quantity) {
    return shown(*std::ranges::find(units, quantity, &Unit::quantity));
}

bool needs_unit(Quantity quantity) {
    return quantity == Quantity::temperature || quantity == Quantity::angle;
}

std::optional<double> to_si(double value, std::string_view unit, Quantity quantity) {
    const std::string wanted = normalised(unit);
    for (const Unit& known : units) {
        if (known.quantity != quantity) continue;
        for (const std::string_view spelling : split(known.spellings, '|')) {
            if (normalised(spelling) == wanted) return value * known.factor + known.offset;
        }
    }
    return std::nullopt;
}

double parse_quantity(std::string_view text, Quantity quantity) {
    text = trimmed(text);
    const char* const end = text.data() + text.size();
    double value = 0;
    const std::from_chars_result number =
        std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
    if (number.ec != std::errc() || !std::isfinite(value)) throw InputError("\"{}\" is not a number", text);
    const std::string_view unit = trimmed({number.ptr, end});
    if (unit.empty()) {
        if (needs_unit(quantity)) throw InputError("{} needs its unit ({})", text, units_of(quantity));
        return value;
    }
    if (const std::optional<double> converted = to_si(value, unit, quantity)) {
        if (!std::isfinite(*converted)) throw InputError("\"{}\" is too large", text);
        return *converted;
    }
    if (unit.starts_with(',')) return parse_quantity(with_decimal_point(text), quantity);
    if (quantity == Quantity::time && unit.starts_with(':'))
        throw InputError(R"("{}" is a clock time; write it in one unit, as "14.5 h" for 14:30)", text);
    if (quantity == Quantity::number) throw InputError("\"{}\" must be a plain number, with no unit", text);
    throw InputError(R"("{}" has the unit "{}"; use one of {})", text, unit, units_of(quantity));
}

std::string format_quantity(double value, Quantity quantity) {
    if (quantity == Quantity::number) return fmt::format("{:g}", value);
    if (quantity == Quantity::temperature) return fmt::format("{:g} C", value - zero_celsius);
    if (quantity == Quantity::angle) return fmt::format("{:g} deg", value * 180 / std::numbers::pi);
    if (quantity == Quantity::power) return fmt::format("{:g} kW", value / 1e3);
    if (quantity == Quantity::rainfall) return fmt::format("{:g} mm/h", value * 3.6e6);
    if (quantity == Quantity::geological_speed)
        return fmt::format("{:g} mm/yr", value * 1e3 * seconds_per_year);
    if (quantity == Quantity::time && value > 0) {
        if (std::fmod(value, seconds_per_year) == 0) return fmt::format("{:g} yr", value / seconds_per_year);
        for (const std::string_view unit : {"d", "h", "min"}) {
            const double count = value / to_si(1, unit, quantity).value_or(1);
            if (count == std::floor(count)) return fmt::format("{:g} {}", count, unit);
        }
    }
    return fmt::format("{:g} {}", value, si_unit(quantity));
}

std::string format_duration(double seconds) {
    if (seconds >= 3 * seconds_per_year) return fmt::format("{:.4g} yr", seconds / seconds_per_year);
    if (seconds >= 100 * seconds_per_day) return fmt::format("{:.0f} d", seconds / seconds_per_day);
    if (seconds >= 2 * seconds_per_day) return fmt::format("{:.3g} d", seconds / seconds_per_day);
    if (seconds >= 3600) return fmt::format("{:.3g} h", seconds / 3600);
    if (seconds >= 120) return fmt::format("{:.3g} min", seconds / 60);
    return fmt::format("{:.3g} s", seconds);
}

}  // namespace scoria
