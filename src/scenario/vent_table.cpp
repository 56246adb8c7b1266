#include "scenario/vent_table.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "scenario/alternatives.hpp"
#include "scenario/table_reader.hpp"
#include "scenario/tables/rate_sheet.hpp"
#include "scenario/tables/rate_table.hpp"
#include "systems/lava/lava_settings.hpp"

namespace scoria {
namespace {

RateTable read_rate_file(const Node& table, const std::string& name, VentSettings& vent, SheetReader reader) {
    check_keys(table, name + ".", {"file", "column", "layer"});
    read_value(exactly_one(table, name, {"file"}), name + ".file", {}, vent.rate_file);
    const auto text_of = [&table](const char* key) {
        return table.find(key) != nullptr ? table.find(key)->text : "";
    };
    const std::string file = vent.rate_file.string();
    const std::vector<Sheet> sheets = read_sheets(vent.rate_file, "the rate file", reader);
    const Sheet& sheet = choose_sheet(sheets, text_of("layer"), file,
                                      [](const Sheet& one) { return has_rate_header(one.text); });
    return parse_rate_table(sheet.text, file, text_of("column"), table.time_zero);
}

RateTable read_rate(const Node& node, const std::string& name, VentSettings& vent, SheetReader reader) {
    if (node.kind == Node::Kind::table && !node.draw) return read_rate_file(node, name, vent, reader);
    const std::string unit = lower_case(node.toml());
    if (unit.ends_with(".csv\"") || unit.ends_with(".tsv\"") || unit.ends_with(".txt\"") ||
        is_spreadsheet(node.text))
        throw InputError("{}: for a table, write {} = {{ file = {} }}", node.origin, name, node.toml());
    const bool by_mass = unit.find("kg") != std::string::npos || unit.find("t/s") != std::string::npos;
    double rate = 0;
    read_value(node, name, by_mass ? SettingInfo{"", "", Quantity::mass_rate, 0, 3e9} : vent_rate_info, rate);
    return {RateCurve::constant(rate), by_mass};
}

// What a vent with this rate erupts from its start, as its cycle swells and ebbs.
double erupted_by(double time, const RateCurve& rate, const VentSettings& vent) {
    double volume = 0;
    const RateCurve part = rate.clipped(vent.start, time);
    for (const RateCurve::Piece& piece : part.pieces()) {
        const int slices =
            vent.cycle_in_force.kind == Cycle::Kind::steady || piece.start_rate == piece.end_rate ? 1 : 32;
        for (int i = 0; i < slices; ++i) {
            const double from = std::lerp(piece.start, piece.end, 1.0 * i / slices);
            const double to = std::lerp(piece.start, piece.end, (i + 1.0) / slices);
            volume += part.volume(from, to) * vent.cycle_in_force.mean(from, to);
        }
    }
    return volume;
}

// By bisection. Infinity if the vent never erupts so much.
double time_of_volume(double volume, const RateCurve& rate, const VentSettings& vent) {
    double early = vent.start;
    double late = vent.start + century;
    volume =
        erupted_by(late, rate, vent) < volume ? volume * (1 - 1e-9) : volume;  // a table's sum, as rounded
    if (erupted_by(late, rate, vent) < volume) return infinity;
    for (int i = 0; i < 100; ++i) {
        const double middle = (early + late) / 2;
        (erupted_by(middle, rate, vent) < volume ? early : late) = middle;
    }
    return late;
}

// In bulk m³/s, not yet clipped to the vent's start and end. Where a volume decides the vent's end, it sets
// that.
RateCurve read_supply(const Node& table, const std::string& name, VentSettings& vent, Scenario& scenario) {
    const Node* const rate = table.find("rate");
    if (rate == nullptr && !(vent.volume && vent.end))
        throw InputError("{}: {} needs a rate, or a volume and an end", table.origin, name);
    if (rate != nullptr && vent.volume && vent.end)
        throw InputError("{}: {} has a volume, a rate and an end; any two give the third, so drop one",
                         table.find("volume")->origin, name);
    const Magma magma = magma_of(scenario.settings);
    const double dense_share = vent.rate_basis == "dre" ? 1 - magma.vesicularity : 1;
    const double volume = vent.volume.value_or(0);
    const RateTable given =
        rate != nullptr ? read_rate(*rate, name + ".rate", vent, scenario.document.sheet_reader)
                        : RateTable{RateCurve::constant(
                              volume / erupted_by(vent.end.value_or(0), RateCurve::constant(1), vent))};
    for (const std::string& warning : given.warnings) {
        if (!among(scenario.warnings, warning)) scenario.warnings.push_back(warning);
    }
    const double per_cubic_metre = given.by_mass ? magma.density : dense_share;
    if (vent.volume && !vent.end) {
        vent.end = time_of_volume(volume / dense_share * per_cubic_metre, given.curve, vent);
        if (vent.end == infinity) {
            throw InputError(
                "{}: {}.volume is {:g} m3, but its rate gives only {:g} m3", table.find("volume")->origin,
                name, volume,
                erupted_by(vent.start + century, given.curve, vent) / per_cubic_metre * dense_share);
        }
    }
    return given.curve.scaled(scenario.rate_scale * vent.rate_scale / per_cubic_metre);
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

// With the keys of the class that was drawn, in place of its own.
Node with_its_class(Node table, const std::string& name) {
    const Node* const drawn = table.find("class");
    if (drawn == nullptr) return table;
    check_keys(*drawn, name + ".class.",
               {"name", "weight", "rate", "volume", "start", "end", "radius", "temperature"});
    for (const Node& node : std::vector(drawn->children)) {
        if (node.key == "name" || node.key == "weight") continue;
        std::erase_if(table.children, [&node](const Node& own) { return own.key == node.key; });
        table.children.push_back(node);
    }
    return table;
}

}  // namespace

VentSettings read_vent(Node& written, std::size_t index, Scenario& scenario) {
    const std::string name = fmt::format("vent.{}", index);
    const Keys places = {"position", "lonlat", "line",        "line_lonlat",
                         "file",     "area",   "density_map", "past_vents"};
    drop_replaced(written, places, places);
    drop_replaced(written, places, {"layer", "where", "bandwidth"});
    const Node table = with_its_class(written, name);
    VentSettings vent;
    read_table(table, name + ".", vent_settings_table(), vent, {"rate", "class"});
    vent.origin = exactly_one(table, name, places).origin;
    vent.cycle_in_force = read_cycle(table, name, vent, scramble(scenario.seed) + index);
    check_drive(table, name, vent);
    refuse_idle_filters(table, name, !vent.source().file.empty());
    if (vent.bandwidth && vent.past_vents.empty())
        throw InputError("{}: {}.bandwidth needs past_vents", table.find("bandwidth")->origin, name);
    if (vent.end.value_or(infinity) <= vent.start)
        throw InputError("{}: {}.end must be after its start", table.find("end")->origin, name);
    vent.rate_basis = lower_case(vent.rate_basis);
    if (vent.rate_basis != "bulk" && vent.rate_basis != "dre") {
        throw InputError(R"({}: {}.rate_basis must be "bulk" or "dre")", table.find("rate_basis")->origin,
                         name);
    }
    const RateCurve given = read_supply(table, name, vent, scenario);
    vent.rate = given.clipped(vent.start, vent.end.value_or(infinity));
    if (const double peak = vent.rate.peak(0, infinity); peak > vent_rate_info.most) {
        throw InputError("{}: {}.rate reaches {:g} m3/s; the limit is {:g}",
                         table.find(table.find("rate") != nullptr ? "rate" : "volume")->origin, name, peak,
                         vent_rate_info.most);
    }
    warn_of_span(given, vent, index, scenario);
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
