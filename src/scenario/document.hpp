#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/dates.hpp"
#include "scenario/tables/data_table.hpp"

namespace scoria {

struct DrawnValue;

/// A value of a scenario that remembers where it was written, so that errors can point there.
struct Node {
    enum class Kind { table, list, number, boolean, text, date };

    Kind kind = Kind::table;
    std::string key{};  // its name in the table that holds it
    double number = 0;
    std::string text{};  // the string, or the spelling of any other single value
    std::vector<Node> children{};
    std::string origin{};            // "file:line", or the --set that gave it
    std::filesystem::path folder{};  // what a relative path in it starts from
    bool overridden = false;
    std::optional<DateTime> time_zero{};  // the scenario's start_time, while it is being read
    std::shared_ptr<DrawnValue> draw{};   // of a distribution, likewise
    SheetReader sheet_reader = nullptr;   // of a whole document: how its spreadsheets are read

    [[nodiscard]] const Node* find(std::string_view name) const;

    /// The value as TOML on one line.
    [[nodiscard]] std::string toml() const;
};

/// `text` as a TOML string.
std::string toml_string(std::string_view text);

/// Parses TOML, with its keys in lower case. `name` is how errors call it. Throws InputError.
Node parse_document(std::string_view text, const std::string& name, const std::filesystem::path& folder);

/// Applies one "dotted.key=value". A value that is not TOML is taken as text, and a relative path in it
/// starts from `folder`. Throws InputError.
void apply_override(Node& document, std::string_view assignment, const std::filesystem::path& folder = {});

/// The value that such an assignment would replace, as TOML, or nothing if the document has none there.
std::string overridden_value(const Node& document, std::string_view assignment);

}  // namespace scoria
