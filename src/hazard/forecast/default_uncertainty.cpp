#include "hazard/forecast/default_uncertainty.hpp"

#include <fmt/format.h>

#include "simulation/systems.hpp"

namespace scoria {
namespace {

// Each is one standard deviation. docs/forecast.md gives the reasons.
constexpr double rate_factor = 1.5;
constexpr double duration_factor = 1.3;
constexpr double temperature_error = 8;  // K
constexpr double viscosity_factor = 2;
constexpr double strength_factor = 1.5;
constexpr double casing_factor = 2;
constexpr double blockage_factor = 2;
constexpr double vent_error = 4;            // cells
constexpr double largest_vent_error = 200;  // m
constexpr double height_error = 0.07;       // of the cell size
constexpr double largest_height_error = 5;  // m
constexpr double height_error_length = 10;  // cells

class Defaults {
public:
    Defaults(Node& document, const Scenario& scenario) : document_(document), scenario_(scenario) {}

    [[nodiscard]] bool is_drawn(std::string_view start, std::string_view end) const {
        return std::ranges::any_of(scenario_.draws, [&](const DrawnValue& draw) {
            return draw.key.starts_with(start) && draw.key.ends_with(end);
        });
    }

    void set(const std::string& key, const std::string& value) {
        if (!is_drawn(key, key)) apply_override(document_, key + "=" + value);
    }

    void spread(const std::string& key, double median, double factor) {
        if (median > 0) set(key, fmt::format("{{ log_normal = [{}, {}] }}", median, factor));
    }

    // Nothing if the key has no value.
    [[nodiscard]] std::optional<double> lava_value(std::string_view key) const {
        const Schema& schema = **std::ranges::find(all_schemas(), "lava", &Schema::name);
        for (const SettingRow& row : scenario_.settings.of(schema).rows()) {
            if (row.info.key != key) continue;
            const double* const plain = std::get_if<double>(&row.value);
            return plain != nullptr ? *plain : std::get<std::optional<double>>(row.value);
        }
        return std::nullopt;
    }

    // `second` has no effect once `first` is given.
    void spread_lava(const std::string& first, const std::string& second, double factor) {
        const std::string& key = lava_value(first) ? first : second;
        spread("lava." + key, lava_value(key).value_or(0), factor);
    }

private:
    Node& document_;
    const Scenario& scenario_;
};

void spread_supply(Defaults& defaults, const Scenario& scenario) {
    const auto any_vent_draws = [&](std::initializer_list<const char*> keys) {
        return std::ranges::any_of(keys, [&](const char* key) { return defaults.is_drawn("vent.", key); });
    };
    if (!any_vent_draws({".rate", ".rate_scale", ".volume"}))
        defaults.spread("rate_scale", scenario.rate_scale, rate_factor);
    if (!any_vent_draws({".end", ".volume"}) && !defaults.is_drawn("duration", ""))
        defaults.spread("duration_scale", scenario.duration_scale, duration_factor);
}

void spread_places(Defaults& defaults, const Scenario& scenario, double cell_size) {
    if (!scenario.terrain.error)
        defaults.set("terrain.error",
                     fmt::format("{:.2g}", std::min(height_error * cell_size, largest_height_error)));
    if (!scenario.terrain.error && !scenario.terrain.error_length)
        defaults.set("terrain.error_length", fmt::format("{:.3g}", height_error_length * cell_size));
    // A branch's vents are open already.
    for (std::size_t i = 0; i < scenario.vents.size() && scenario.start_from.empty(); ++i) {
        const VentSettings& vent = scenario.vents[i];
        const std::string key = fmt::format("vent.{}.", i);
        const bool has_own = vent.is_drawn() || vent.position_error ||
                             defaults.is_drawn(key + "position", "") ||
                             defaults.is_drawn(key + "lonlat", "") || defaults.is_drawn(key + "line", "");
        if (!has_own)
            defaults.set(key + "position_error",
                         fmt::format("{:.3g}", std::min(vent_error * cell_size, largest_vent_error)));
    }
}

}  // namespace

Node with_default_uncertainty(Node document, const Family& given) {
    const Scenario& scenario = given.as_written();
    Defaults defaults(document, scenario);
    spread_supply(defaults, scenario);
    spread_places(defaults, scenario, given.median().setup.terrain->grid.cell_size);
    // Each preset of a choice keeps its own temperature.
    if (!defaults.is_drawn("lava.preset", ""))
        defaults.set("lava.temperature",
                     fmt::format(R"({{ normal = ["{:.2f} K", "{} K"] }})",
                                 defaults.lava_value("temperature").value_or(0), temperature_error));
    defaults.spread_lava("viscosity", "stiffening", viscosity_factor);
    defaults.spread_lava("yield_strength", "base_yield_strength", strength_factor);
    defaults.spread_lava("casing_time", "casing_time", casing_factor);
    defaults.spread_lava("blockage_rate", "blockage_rate", blockage_factor);
    return document;
}

}  // namespace scoria
