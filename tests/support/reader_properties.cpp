#include "support/reader_properties.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/scenario_text.hpp"
#include "scenario/tables/rate_table.hpp"
#include "scenario/text_file.hpp"
#include "systems/lava/lava_settings.hpp"

namespace scoria::test {
namespace {

void insist(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

template <class Read>
std::optional<std::invoke_result_t<Read>> unless_refused(const Read& read) {
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

void hold_of_quantities_and_dates(std::string_view text) {
    for (int kind = 0; kind <= static_cast<int>(Quantity::rate); ++kind) {
        const Quantity quantity = static_cast<Quantity>(kind);
        const std::optional<double> value = unless_refused([&] { return parse_quantity(text, quantity); });
        if (!value) continue;
        insist(std::isfinite(*value), "a quantity is not finite");
        if (std::abs(*value) > 1e200 || std::abs(*value) < 1e-200) continue;
        const double again = parse_quantity(format_quantity(*value, quantity), quantity);
        insist(std::abs(again - *value) <=
                   1e-5 * (std::abs(*value) + (quantity == Quantity::temperature ? 300 : 0)),
               "a quantity changes");
    }
    const std::optional<DateTime> date = unless_refused([text] { return parse_date(text); });
    if (date && date->clock < 2.5e11)
        insist(std::abs(seconds_after(*date, parse_date(format_date(*date)))) <= 0.51, "a date changes");
}

void hold_of_rate_tables(std::string_view text) {
    try {
        const RateCurve curve = parse_rate_table(decode_text(text), "r.csv", "", DateTime{1.15e9, 0}).curve;
        insist(!curve.pieces().empty(), "the curve is empty");
        double end = -infinity;
        for (const RateCurve::Piece& piece : curve.pieces()) {
            insist(piece.start >= end && piece.end > piece.start &&
                       std::min(piece.start_rate, piece.end_rate) >= 0,
                   "a piece is out of order");
            end = piece.end;
        }
        insist(std::isfinite(curve.volume(0, century)), "the volume is not finite");
    } catch (const InputError& error) {
        insist(std::string_view(error.what()).starts_with("r.csv"), error.what());
    }
}

void hold_of_scenarios(std::string_view text) {
    const std::optional<Scenario> scenario = unless_refused(
        [text] { return read_scenario(parse_document(decode_text(text), "s.toml", "/nowhere")); });
    if (!scenario) return;
    const std::string written = scenario_text(*scenario);
    try {
        const Scenario again = read_scenario(parse_document(written, "again.toml", "/nowhere"));
        insist(again.duration == scenario->duration &&
                   again.settings.get<LavaSettings>().temperature ==
                       scenario->settings.get<LavaSettings>().temperature &&
                   again.vents.size() == scenario->vents.size() &&
                   again.commands.size() == scenario->commands.size() && scenario_text(again) == written,
               "it changes when written out:\n" + written);
    } catch (const InputError& error) {
        insist(false, error.what() + ("\n" + written));
    }
}

}  // namespace scoria::test
