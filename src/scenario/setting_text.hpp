#pragma once

#include <fmt/format.h>

#include "core/setting.hpp"
#include "core/text.hpp"
#include "scenario/document.hpp"

namespace scoria {

/// A setting's value as TOML, to six digits, or nothing if it has none or is a path.
template <class Owner>
std::string setting_text(const Setting<Owner>& setting, const Owner& owner) {
    const auto number = [&setting](double value) {
        const std::string text = format_quantity(value, setting.info.quantity);
        return setting.info.quantity == Quantity::number ? text : toml_string(text);
    };
    return std::visit(
        [&]<class Value>(Value Owner::*member) -> std::string {
            const Value& value = owner.*member;
            if constexpr (std::is_same_v<Value, double>) return number(value);
            if constexpr (std::is_same_v<Value, std::optional<double>>) return value ? number(*value) : "";
            if constexpr (std::is_integral_v<Value>) return fmt::format("{}", value);
            if constexpr (std::is_same_v<Value, std::string>) return value.empty() ? "" : toml_string(value);
            if constexpr (std::is_same_v<Value, std::vector<double>>) {
                std::vector<std::string> parts;
                parts.reserve(value.size());
                for (const double part : value) parts.push_back(fmt::format("{}", part));
                if (!parts.empty() && setting.info.count > 0) return "[" + joined(parts) + "]";
            }
            return "";
        },
        setting.member);
}

}  // namespace scoria
