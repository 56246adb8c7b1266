#pragma once

#include <span>

#include "scenario/document.hpp"

namespace scoria {

using Keys = std::vector<std::string>;

bool among(const Keys& keys, std::string_view key);

/// A --set of one of the `chosen` keys takes the place of what the file says about the `replaced` ones.
void drop_replaced(Node& table, const Keys& chosen, const Keys& replaced);

/// The one of these keys that the table has. Throws InputError if it has none or several.
const Node& exactly_one(const Node& table, const std::string& name, const Keys& keys);

/// Throws InputError unless the table, which the user knows as `name`, has that key.
void require_key(const Node& table, const std::string& name, std::string_view key);

/// Throws InputError if the table has `layer` or `where`, and no vector file for them.
void refuse_idle_filters(const Node& table, const std::string& name, bool has_file);

/// The place among `words` of the value of that key, which it spells as there: "Blast Furnace" and
/// "blast_furnace" are blast-furnace. Throws InputError if it is none of them.
std::size_t choose_among(const Node& table, const std::string& name, std::string_view key,
                         std::span<const std::string_view> words, std::string& value);

}  // namespace scoria
