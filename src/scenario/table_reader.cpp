#include "scenario/table_reader.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/distributions.hpp"
#include "scenario/key_reference.hpp"
#include "scenario/text_file.hpp"

namespace scoria {
namespace {

[[noreturn]] void refuse(const Node& node, const std::string& name, std::string_view wanted) {
    throw InputError("{}: {} must be {}, not {}", node.origin, name, wanted, node.toml());
}

// A time may be given as a date.
double quantity_in(const Node& node, Quantity quantity) {
    if (quantity != Quantity::time || !is_date(node.text)) return parse_quantity(node.text, quantity);
    if (!node.time_zero) throw InputError("a date needs start_time, at the top of the scenario");
    const double seconds = seconds_after(*node.time_zero, parse_date(node.text));
    if (seconds < 0) throw InputError("{} is before start_time", node.text);
    return seconds;
}

}  // namespace

const std::vector<Node>& tables_of(const Node& list, std::string_view prefix) {
    if (list.kind == Node::Kind::list) return list.children;
    throw InputError("{}: write each {} under [[{}{}]], with double brackets", list.origin, list.key, prefix,
                     list.key);
}

void check_keys(const Node& node, const std::string& prefix, const std::vector<std::string>& keys) {
    if (node.kind != Node::Kind::table) refuse(node, prefix.substr(0, prefix.size() - 1), "a table");
    for (const Node& child : node.children) {
        if (std::ranges::find(keys, child.key) != keys.end()) continue;
        if (const std::string home = homes_of(child.key); !home.empty()) {
            throw InputError("{}: unknown key {}{}; {} belongs {}", child.origin, prefix, child.key,
                             child.key, home);
        }
        throw InputError("{}: unknown key {}{}; did you mean {}{}?", child.origin, prefix, child.key, prefix,
                         nearest_word(child.key, keys));
    }
}

AnySettings read_settings(const Node& node, const std::string& prefix, AnySettings settings) {
    const Schema& schema = *settings.schema;
    const Node* const preset = schema.options.preset != nullptr ? node.find("preset") : nullptr;
    try {
        if (preset != nullptr) settings.values = schema.options.preset(preset->text);
    } catch (const InputError& error) {
        throw InputError("{}: {}", preset->origin, error.what());
    }
    std::vector<SettingRow> rows = settings.rows();
    std::vector<std::string> keys;
    keys.reserve(rows.size());
    for (const SettingRow& row : rows) keys.emplace_back(row.info.key);
    check_keys(node, prefix, keys);
    for (SettingRow& row : rows) {
        const Node* const given = node.find(row.info.key);
        if (given == nullptr || given == preset) continue;
        std::visit([&](auto& value) { read_value(*given, prefix + given->key, row.info, value); }, row.value);
    }
    schema.assign(rows, settings.values);
    return settings;
}

void read_value(const Node& node, const std::string& name, const SettingInfo& info, double& value) {
    if (node.draw) {
        value = drawn_value(node, name, info, false);
        return;
    }
    if (node.kind == Node::Kind::table)
        refuse(node, name,
               "a number, or in an ensemble one of uniform, log_uniform, normal, log_normal and choice");
    if (node.kind == Node::Kind::list || node.kind == Node::Kind::boolean) refuse(node, name, "a number");
    try {
        value = quantity_in(node, info.quantity);
    } catch (const InputError& error) {
        throw InputError("{}: {}: {}", node.origin, name, error.what());
    }
    // The slack lets a limit be written in any unit.
    const double slack = info.quantity == Quantity::number ? 0 : 1e-12 * std::abs(value);
    if (value < info.least - slack || value > info.most + slack) {
        throw InputError("{}: {} = {} is out of range; it must be from {} to {}", node.origin, name,
                         node.toml(), format_quantity(info.least, info.quantity),
                         format_quantity(info.most, info.quantity));
    }
    if (!node.choice) return;
    node.choice->value = value;
    node.choice->quantity = info.quantity;
    node.choice->label.clear();
}

void read_value(const Node& node, const std::string& name, const SettingInfo& info,
                std::optional<double>& value) {
    read_value(node, name, info, value.emplace());
}

void read_value(const Node& node, const std::string& name, const SettingInfo& info, std::int64_t& value) {
    double number = node.draw ? drawn_value(node, name, info, true) : 0;
    if (!node.draw) read_value(node, name, info, number);
    if (number != std::floor(number)) refuse(node, name, "a whole number");
    value = static_cast<std::int64_t>(number);
}

void read_value(const Node& node, const std::string& name, const SettingInfo& /*info*/, bool& value) {
    const std::string word = lower_case(node.text);
    if (word != "true" && word != "false") refuse(node, name, "true or false");
    value = word == "true";
}

void read_value(const Node& node, const std::string& name, const SettingInfo& /*info*/, std::string& value) {
    if (node.kind == Node::Kind::table || node.kind == Node::Kind::list) refuse(node, name, "text");
    value = node.text;
}

void read_value(const Node& node, const std::string& name, const SettingInfo& info,
                std::filesystem::path& value) {
    std::string text;
    read_value(node, name, info, text);
    if (node.is_in_a_choice)
        throw InputError("{}: {} names a file, which a choice or a class cannot", node.origin, name);
    if (text.empty()) refuse(node, name, "the name of a file");
    value = node.folder / text;
    std::error_code error;
    if (std::filesystem::exists(value, error)) return;
    std::ranges::replace(text, '\\', '/');  // as written on Windows
    if (!std::filesystem::exists(node.folder / text, error)) {
        throw InputError("{}: {}: {} {}", node.origin, name, value.string(), absence(error));
    }
    value = node.folder / text;
}

void read_value(const Node& node, const std::string& name, const SettingInfo& info,
                std::vector<double>& value) {
    const std::string wanted = info.count > 0 ? fmt::format("a list of {} numbers", info.count)
                                              : "a list of two or more [x, y] pairs";
    const auto append = [&](const Node& list, std::size_t count) {
        if (list.kind != Node::Kind::list || list.children.size() != count) refuse(node, name, wanted);
        for (const Node& item : list.children) read_value(item, name, info, value.emplace_back());
    };
    value.clear();
    if (info.count > 0) return append(node, info.count);
    if (node.kind != Node::Kind::list || node.children.size() < 2) refuse(node, name, wanted);
    for (const Node& pair : node.children) append(pair, 2);
}

}  // namespace scoria
