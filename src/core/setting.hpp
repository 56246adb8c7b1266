#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/units.hpp"

namespace scoria {

/// What a setting accepts, and what it is for.
struct SettingInfo {
    std::string_view key;
    std::string_view help;
    Quantity quantity = Quantity::number;
    double least = 0;  // SI; ignored for switches and text
    double most = 0;
    int count = 0;  // for a list: how many numbers, or 0 for two or more [x, y] pairs
};

/// One row of a settings table: the only declaration of a key. Its default is that of the member.
template <class Owner>
struct Setting {
    std::variant<double Owner::*, std::optional<double> Owner::*, std::int64_t Owner::*, bool Owner::*,
                 std::string Owner::*, std::filesystem::path Owner::*, std::vector<double> Owner::*>
        member;
    SettingInfo info;
};

template <class Owner>
using SettingTable = std::span<const Setting<Owner>>;

}  // namespace scoria
