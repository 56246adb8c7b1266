#pragma once

#include <functional>
#include <string>

#include "core/setting.hpp"

/// Dear ImGui widgets for settings and for users' text, which is never taken as a format or a label.
namespace scoria::viewer {

/// A length in lines of text, which follows the display's scale.
float lines(float count);

/// Begins a bare panel, which fits its content. A passive one lets the pointer through to the ground.
bool begin_bare(const char* name, bool passive);
/// The same at these shares of the way across and down the window, less so many lines at its bottom.
bool begin_corner(const char* name, float across, float down, bool passive, float lines_below = 0);

void text(std::string_view words);
void accented(const char* words);
void wrapped(std::string_view words, float width);
bool choice(const std::string& words, bool chosen);
bool edit_text(const char* label, std::string& words, int flags);

/// What a widget did in this frame.
enum class Edit { none, changing, done };

// Each shows a value in its usual unit, within its range, with its help under the pointer.
Edit edit_value(const SettingInfo& info, double& value);
Edit edit_value(const SettingInfo& info, std::optional<double>& value);
Edit edit_value(const SettingInfo& info, std::int64_t& value);
Edit edit_value(const SettingInfo& info, bool& value);
Edit edit_value(const SettingInfo& info, std::string& value);
Edit edit_value(const SettingInfo& info, std::vector<double>& value);
Edit edit_value(const SettingInfo& info, std::filesystem::path& value);

template <class Owner>
Edit edit_setting(const Setting<Owner>& setting, Owner& owner) {
    return std::visit([&](auto member) { return edit_value(setting.info, owner.*member); }, setting.member);
}

}  // namespace scoria::viewer
