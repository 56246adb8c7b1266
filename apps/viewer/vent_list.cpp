#include <imgui.h>

#include "scenario/setting_text.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

constexpr SettingInfo rate_info = {"rate", "Discharge of the whole vent", Quantity::volume_rate, 1e-4, 1e4};

// Its value holds while it is dragged, and goes to the vent when it is let go.
void edit_number(State& state, std::size_t vent, const SettingInfo& info, double value) {
    float& draft = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(std::string(info.key).c_str()), -1);
    if (draft >= 0) value = draft;
    const Edit edit = edit_value(info, value);
    draft = ImGui::IsItemActive() ? static_cast<float>(value) : -1;
    if (edit != Edit::done) return;
    const std::string text = needs_unit(info.quantity) ? toml_string(format_quantity(value, info.quantity))
                                                       : fmt::format("{:.4g}", value);
    state.attempt(
        [&] { state.selected_vent = state.sandbox->change_vent(vent, std::string(info.key), text); });
}

const SettingInfo& info_of(std::string_view key) {
    return std::ranges::find(vent_settings_table(), key,
                             [](const Setting<VentSettings>& setting) { return setting.info.key; })
        ->info;
}

void edit_vent(State& state, std::size_t index, const Vent& vent, double rate) {
    const auto number = [&](std::string_view key, double value) {
        edit_number(state, index, info_of(key), value);
    };
    edit_number(state, index, rate_info, rate);
    number("radius", vent.radius);
    number("temperature", vent.temperature.value_or(state.sandbox->world().magma.temperature));
    const auto word = [&](const std::string& key, std::string_view now) {
        std::string value(now);
        if (edit_value(info_of(key), value) == Edit::done)
            state.attempt([&] { state.selected_vent = state.sandbox->change_vent(index, key, value); });
    };
    word("model", lava_model_names.at(static_cast<std::size_t>(vent.model)));
    if (vent.model == LavaModel::grid) number("pressure", vent.drive ? vent.drive->pressure : 0);
    if (vent.drive) {
        number("gas", vent.drive->gas);
        number("width", vent.drive->width);
        number("spread", vent.drive->spread);
    }
    word("cycle", Cycle::names.at(static_cast<std::size_t>(vent.cycle.kind)));
    if (vent.cycle.kind != Cycle::Kind::steady) number("period", vent.cycle.period);
}

void describe_conduit(const Conduit& conduit) {
    if (conduit.segments.empty()) return;
    const Segment& widest = *std::ranges::max_element(conduit.segments, {}, &Segment::width);
    const std::ptrdiff_t open =
        std::ranges::count_if(conduit.segments, [](const Segment& segment) { return segment.width > 0; });
    ImGui::TextDisabled("%.0f m/s, %.0f%% clasts, now %.2g m wide", widest.speed, 100 * conduit.clast_share(),
                        widest.width);
    if (conduit.segments.size() > 1)
        ImGui::TextDisabled("%.0f%% of its length is open",
                            100.0 * static_cast<double>(open) / static_cast<double>(conduit.segments.size()));
}

}  // namespace

void draw_vents(State& state) {
    const Sandbox& sandbox = *state.sandbox;
    if (state.selected_vent && !sandbox.is_open(*state.selected_vent)) state.selected_vent.reset();
    for (std::size_t i = 0; i < sandbox.world().vents.size(); ++i) {
        if (!sandbox.is_open(i)) continue;
        const Vent vent = sandbox.world().vents[i];
        const bool is_yet_to_open = sandbox.time() < vent.opening() && vent.opening() < infinity;
        const double from = is_yet_to_open ? vent.opening() : sandbox.time();
        const double rate = vent.rate.peak(from, from + 1);
        const std::string name =
            vent.name.empty()
                ? fmt::format("{} {}", vent.path.size() > 1 ? "Fissure" : "Vent", sandbox.first_piece_of(i))
                : vent.name;
        ImGui::PushID(static_cast<int>(i));
        if (choice(name, state.selected_vent == i)) state.selected_vent = i;
        ImGui::SameLine(lines(12));
        ImGui::TextDisabled("%.3g m³/s%s", rate, is_yet_to_open ? ", later" : "");
        if (state.selected_vent == i) {
            edit_vent(state, i, vent, rate);
            if (i < sandbox.world().conduits.size()) describe_conduit(sandbox.world().conduits[i]);
            if (ImGui::Button("Shut")) press_key(state, "Delete");
        }
        ImGui::PopID();
    }
}

}  // namespace scoria::viewer
