#pragma once

#include "scenario/document.hpp"

namespace scoria {

using Keys = std::vector<std::string>;

bool among(const Keys& keys, std::string_view key);

/// A --set of one of the `chosen` keys takes the place of what the file says about the `replaced` ones.
void drop_replaced(Node& table, const Keys& chosen, const Keys& replaced);

/// The one of these keys that the table has. Throws InputError if it has none or several.
const Node& exactly_one(const Node& table, const std::string& name, const Keys& keys);

}  // namespace scoria
