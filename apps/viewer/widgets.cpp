#include "viewer/widgets.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"
#include "core/units.hpp"
#include "systems/lava/lava_settings.hpp"
#include "world/vent.hpp"

namespace scoria::viewer {
namespace {

struct ShownUnit {
    std::string name;
    double size = 1;  // in SI
    double zero = 0;
};

ShownUnit shown_unit(const SettingInfo& info) {
    if (info.quantity == Quantity::temperature) return {"°C", 1, zero_celsius};
    if (info.quantity == Quantity::angle) return {"°", degree};
    if (info.quantity == Quantity::rainfall) return {"mm/h", 1e-3 / 3600};
    if (info.quantity == Quantity::geological_speed) return {"mm/yr", 1e-3 / seconds_per_year};
    if (info.quantity == Quantity::power) return {"kW", 1000};
    if (info.key == "creep") return {"m2/yr", 1 / seconds_per_year};
    if (info.key == "time_of_day") return {"h", 3600};
    if (info.key.ends_with("pressure")) return {"kPa", 1000};
    return {std::string(si_unit(info.quantity))};
}

std::string label_of(const SettingInfo& info) {
    std::string label(info.key);
    std::ranges::replace(label, '_', ' ');
    return label;
}

Edit outcome(const SettingInfo& info, bool changed) {
    const bool done = ImGui::IsItemDeactivatedAfterEdit();
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::BeginTooltip();
        wrapped(info.help, lines(24));
        ImGui::EndTooltip();
    }
    return done ? Edit::done : changed ? Edit::changing : Edit::none;
}

// `unset` shows in place of the value.
Edit slide(const SettingInfo& info, double& value, bool unset) {
    const ShownUnit unit = shown_unit(info);
    const double least = (info.least - unit.zero) / unit.size;
    const double most = info.key == "time_of_day" ? 24 : (info.most - unit.zero) / unit.size;
    double shown = (value - unit.zero) / unit.size;
    const bool spans_decades =
        least >= 0 && most > 50 * least && (least > 0 || most >= 100 || info.key == "gas");
    const std::string format = unset ? "automatic" : "%.4g " + unit.name;
    // Over decades, a drag changes the value in proportion to itself.
    bool changed = false;
    if (spans_decades) {
        const double floor = least > 0 ? least : std::min(most * 1e-7, 0.01);
        const double speed = 0.02 * std::max(shown, floor);
        changed = ImGui::DragScalar(label_of(info).c_str(), ImGuiDataType_Double, &shown,
                                    static_cast<float>(speed), &least, &most, format.c_str(),
                                    ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    } else {
        changed = ImGui::SliderScalar(label_of(info).c_str(), ImGuiDataType_Double, &shown, &least, &most,
                                      format.c_str(),
                                      ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    }
    if (changed) value = std::clamp(shown * unit.size + unit.zero, info.least, info.most);
    return outcome(info, changed);
}

// None for free text.
std::vector<std::string> choices_for(std::string_view key) {
    if (key == "cycle") return {Cycle::names.begin(), Cycle::names.end()};
    if (key == "model") return {lava_model_names.begin(), lava_model_names.end()};
    return key == "preset" ? lava_preset_names() : std::vector<std::string>();
}

}  // namespace

float lines(float count) {
    return count * ImGui::GetFontSize();
}

bool begin_corner(const char* name, float across, float down, bool passive, float lines_below) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float margin = lines(0.6F);
    ImGui::SetNextWindowPos({std::lerp(margin, screen.x - margin, across),
                             std::lerp(lines(2.1F), screen.y - margin - lines(lines_below), down)},
                            ImGuiCond_Always, {across, down});
    return begin_bare(name, passive);
}

bool begin_bare(const char* name, bool passive) {
    return ImGui::Begin(name, nullptr,
                        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize |
                            ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav |
                            (passive ? ImGuiWindowFlags_NoInputs : 0));
}

void text(std::string_view words) {
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
}

void accented(const char* words) {
    ImGui::TextColored({1, 0.65F, 0.4F, 1}, "%s", words);
}

void wrapped(std::string_view words, float width) {
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    text(words);
    ImGui::PopTextWrapPos();
}

bool choice(const std::string& words, bool chosen) {
    ImGui::PushID(words.c_str());
    const float start = ImGui::GetCursorPosX();
    const bool clicked = ImGui::Selectable("##choice", chosen);
    ImGui::SameLine(start);
    text(printable(words));
    ImGui::PopID();
    return clicked;
}

bool edit_text(const char* label, std::string& words, int flags) {
    std::array<char, 4096> buffer{};
    words.copy(buffer.data(), buffer.size() - 1);
    const bool result = ImGui::InputText(label, buffer.data(), buffer.size(), flags);
    words = buffer.data();
    return result;
}

Edit edit_value(const SettingInfo& info, double& value) {
    return slide(info, value, false);
}

Edit edit_value(const SettingInfo& info, std::optional<double>& value) {
    double number = value.value_or(std::clamp(1.0, info.least, info.most));
    const Edit edit = slide(info, number, !value);
    if (edit == Edit::changing) value = number;
    if (!ImGui::IsItemClicked(ImGuiMouseButton_Right)) return edit;
    value.reset();
    return Edit::changing;
}

Edit edit_value(const SettingInfo& info, std::int64_t& value) {
    const std::int64_t least = std::llround(info.least);
    const std::int64_t most = std::llround(info.most);
    return outcome(info, ImGui::DragScalar(label_of(info).c_str(), ImGuiDataType_S64, &value, 0.3F, &least,
                                           &most, nullptr, ImGuiSliderFlags_AlwaysClamp));
}

Edit edit_value(const SettingInfo& info, bool& value) {
    return outcome(info, ImGui::Checkbox(label_of(info).c_str(), &value));
}

Edit edit_value(const SettingInfo& info, std::string& value) {
    const std::vector<std::string> names = choices_for(info.key);
    if (names.empty()) return outcome(info, edit_text(label_of(info).c_str(), value, 0));
    Edit edit = Edit::none;
    if (ImGui::BeginCombo(label_of(info).c_str(), value.c_str())) {
        for (const std::string& name : names) {
            if (!choice(name, name == value)) continue;
            value = name;
            edit = Edit::done;
        }
        ImGui::EndCombo();
    } else {
        outcome(info, false);
    }
    return edit;
}

Edit edit_value(const SettingInfo& info, std::vector<double>& value) {
    if (value.empty() || info.count == 0) return Edit::none;  // a line is drawn, not typed
    return outcome(info, ImGui::InputScalarN(label_of(info).c_str(), ImGuiDataType_Double, value.data(),
                                             info.count, nullptr, nullptr, "%.10g"));
}

Edit edit_value(const SettingInfo& info, std::filesystem::path& value) {
    if (!value.empty()) text(fmt::format("{}: {}", info.key, printable(value.filename().string())));
    return Edit::none;
}

}  // namespace scoria::viewer
