#include "scenario/vent_table.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "scenario/alternatives.hpp"
#include "scenario/rate_table.hpp"
#include "scenario/table_reader.hpp"

namespace scoria {
namespace {

RateTable read_rate(const Node& node, const std::string& name, VentSettings& vent) {
    if (node.kind == Node::Kind::table && !node.draw) {
        check_keys(node, name + ".", {"file", "column"});
        read_value(exactly_one(node, name, {"file"}), name + ".file", {}, vent.rate_file);
        const Node* const column = node.find("column");
        return parse_rate_table(read_text_file(vent.rate_file, "the rate file"), vent.rate_file.string(),
                                column != nullptr ? column->text : "", node.time_zero);
    }
    const std::string unit = lower_case(node.toml());
    if (unit.ends_with(".csv\"") || unit.ends_with(".tsv\"") || unit.ends_with(".txt\""))
        throw InputError("{}: for a table, write {} = {{ file = {} }}", node.origin, name, node.toml());
    const bool by_mass = unit.find("kg") != std::string::npos || unit.find("t/s") != std::string::npos;
    double rate = 0;
    read_value(node, name, by_mass ? SettingInfo{"", "", Quantity::mass_rate, 0, 3e9} : vent_rate_info, rate);
    return {RateCurve::constant(rate), by_mass};
}

Cycle read_cycle(const Node& table, const std::string& name, VentSettings& vent, std::uint64_t seed) {
    const Cycle::Kind kind =
        static_cast<Cycle::Kind>(choose_among(table, name, "cycle", Cycle::names, vent.cycle));
    return {kind, vent.period.value_or(kind == Cycle::Kind::waxing ? 3600 : 60),
            vent.cycle_start.value_or(vent.start), seed};
}

void check_drive(const Node& table, const std::string& name, const VentSettings& vent) {
    for (const Node& node : table.children) {
        if (!vent.pressure && needs_pressure(node.key))
            throw InputError(R"({}: {}.{} needs a pressure, as in pressure = "0.2 MPa")", node.origin, name,
                             node.key);
    }
}

void warn_of_span(const RateCurve& given, const VentSettings& vent, std::size_t index, Scenario& scenario) {
    const std::string name =
        vent.name.empty() ? fmt::format("vent {}", index) : fmt::format("vent {} ({})", index, vent.name);
    const auto when = [&scenario](double time) {
        return scenario.time_zero && std::abs(time) < 1e11 ? format_date(*scenario.time_zero, time)
                                                           : format_duration(time);
    };
    const double first = given.pieces().front().start;
    const double last = given.pieces().back().end;
    if (vent.rate.volume(0, scenario.duration) == 0) {
        const std::string spans =
            vent.rate_file.empty() ? ""
                                   : fmt::format(", which lasts from {} to {}; its rate table spans {} to {}",
                                                 when(0), when(scenario.duration), when(first), when(last));
        scenario.warnings.push_back(fmt::format("{} erupts nothing within the run{}", name, spans));
        return;
    }
    if (last < std::min(vent.end.value_or(infinity), scenario.duration)) {
        scenario.warnings.push_back(
            fmt::format("the rate table of {} ends at {}, before the run does; its rate is zero from then on",
                        name, when(last)));
    }
    if (first < 0 && given.volume(first, 0) > 0) {
        scenario.warnings.push_back(fmt::format(
            "the rate table of {} begins before start_time; what erupted before then is left out", name));
    }
}

}  // namespace

VentSettings read_vent(Node& table, std::size_t index, Scenario& scenario) {
    const std::string name = fmt::format("vent.{}", index);
    const Keys places = {"position", "lonlat", "line", "line_lonlat", "file", "area", "density_map"};
    drop_replaced(table, places, places);
    VentSettings vent;
    read_table(table, name + ".", vent_settings_table(), vent, {"rate"});
    vent.origin = exactly_one(table, name, places).origin;
    vent.cycle_in_force = read_cycle(table, name, vent, scramble(scenario.seed) + index);
    check_drive(table, name, vent);
    const double end = vent.end.value_or(infinity);
    if (end <= vent.start)
        throw InputError("{}: {}.end must be after its start", table.find("end")->origin, name);
    vent.rate_basis = lower_case(vent.rate_basis);
    if (vent.rate_basis != "bulk" && vent.rate_basis != "dre") {
        throw InputError(R"({}: {}.rate_basis must be "bulk" or "dre")", table.find("rate_basis")->origin,
                         name);
    }
    if (table.find("rate") == nullptr) throw InputError("{}: {} needs a rate", table.origin, name);

    const RateTable given = read_rate(*table.find("rate"), name + ".rate", vent);
    const double dense_share = vent.rate_basis == "dre" ? 1 - scenario.lava.vesicularity : 1;
    vent.rate = given.curve
                    .scaled(scenario.rate_scale * vent.rate_scale /
                            (given.by_mass ? scenario.lava.density : dense_share))
                    .clipped(vent.start, end);
    if (const double peak = vent.rate.peak(0, infinity); peak > vent_rate_info.most) {
        throw InputError("{}: {}.rate reaches {:g} m3/s; the limit is {:g}", table.find("rate")->origin, name,
                         peak, vent_rate_info.most);
    }
    warn_of_span(given.curve, vent, index, scenario);
    return vent;
}

bool needs_pressure(std::string_view key) {
    return among({"gas", "width", "width_scatter", "depth", "spread", "heat_exchange"}, key);
}

std::optional<VentDrive> VentSettings::drive() const {
    constexpr double pipe_width = 2;  // m
    if (!pressure) return std::nullopt;
    const bool is_fissure = !line.empty() || !line_lonlat.empty();
    return VentDrive{*pressure,     gas,   width.value_or(is_fissure ? VentDrive().width : pipe_width),
                     width_scatter, depth, spread,
                     heat_exchange};
}

}  // namespace scoria
