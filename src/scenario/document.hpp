// A scenario as it was written: a tree of values, to which --set is applied before it is read.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/dates.hpp"
#include "core/units.hpp"

namespace scoria {

struct Sheet;
/// Gives the sheets of a spreadsheet as text.
using SheetReader = std::vector<Sheet> (*)(const std::filesystem::path&);

/// One value taken from a distribution.
struct DrawnValue {
    std::string key;
    std::string distribution;  // as it was written
    double quantile = 0.5;
    double value = 0;  // SI
    Quantity quantity = Quantity::number;
    std::string text{};   // the value as a scenario would give it
    std::string label{};  // of a choice that is no number; `value` is then its place in the list
};

/// The quantile, from 0 to 1, at which the distribution of a dotted key is read.
using QuantileOf = std::function<double(const std::string&)>;

using Quantiles = std::map<std::string, double>;

/// Those of one member of an ensemble, where they are not `given`. Each depends on its key alone, so varying
/// another key changes none.
QuantileOf quantiles_of_member(std::uint64_t seed, std::int64_t member, const Quantiles& given = {});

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
    std::optional<DateTime> time_zero{};   // the scenario's start_time, while it is being read
    std::shared_ptr<DrawnValue> draw{};    // of a distribution, likewise
    std::shared_ptr<DrawnValue> choice{};  // that picked this value, likewise
    bool is_in_a_choice = false;
    SheetReader sheet_reader = nullptr;  // of a whole document: how its spreadsheets are read

    [[nodiscard]] const Node* find(std::string_view name) const;

    /// The value as TOML on one line.
    [[nodiscard]] std::string toml() const;
};

// Values that a program writes into a document.
Node number_node(double value);
Node text_node(std::string text);
/// A list of numbers, or with `in_pairs` a list of [x, y] lists.
Node list_node(const std::vector<double>& values, bool in_pairs = false);
/// Gives a table that key, in place of any value that it has there. Errors in it then point to `origin`.
void set_key(Node& table, const std::string& key, Node value, const std::string& origin);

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
