#include "scenario/distributions.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/error.hpp"
#include "core/normal.hpp"
#include "scenario/table_reader.hpp"

namespace scoria {
namespace {

constexpr SettingInfo weight_info = {"", "", Quantity::number, 0, 1e12};

bool is_class_list(const Node& node) {
    return node.key == "class" && node.kind == Node::Kind::list;
}

bool is_choice(const Node& node) {
    return is_class_list(node) || (node.kind == Node::Kind::table && node.find("choice") != nullptr);
}

std::vector<double> weights_of(const Node& choice, const std::vector<Node>& items, const std::string& key) {
    std::vector<double> weights(items.size(), 1);
    const Node* const listed = choice.find("weights");
    if (listed != nullptr && listed->children.size() != items.size())
        throw InputError("{}: {}.weights must be a list of {} numbers, one for each choice", listed->origin,
                         key, items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Node* const weight = listed != nullptr ? &listed->children[i] : items[i].find("weight");
        if (weight != nullptr) read_value(*weight, "a weight of " + key, weight_info, weights[i]);
    }
    if (std::ranges::max(weights) == 0) throw InputError("{}: all weights of {} are 0", choice.origin, key);
    return weights;
}

void mark_as_chosen(Node& node) {
    node.is_in_a_choice = true;
    for (Node& child : node.children) mark_as_chosen(child);
}

Node chosen_item(const Node& choice, const std::shared_ptr<DrawnValue>& draw) {
    if (!is_class_list(choice)) check_keys(choice, draw->key + ".", {"choice", "weights"});
    const Node& list = is_class_list(choice) ? choice : *choice.find("choice");
    if (list.kind != Node::Kind::list || list.children.empty() ||
        std::ranges::any_of(list.children, is_distribution))
        throw InputError("{}: {} must choose from a list of values, not {}", list.origin, draw->key,
                         list.toml());
    std::vector<double> sums = weights_of(choice, list.children, draw->key);
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    const double share = std::min(draw->quantile, 1 - 1e-12) * sums.back();
    const std::size_t index = std::ranges::upper_bound(sums, share) - sums.begin();
    Node item = list.children.at(index);
    const Node& named = item.find("name") != nullptr ? *item.find("name") : item;
    draw->value = static_cast<double>(index);
    draw->text = item.toml();
    draw->label = named.children.empty() ? named.text : named.toml();
    item.key = choice.key;
    item.overridden = true;
    item.choice = draw;
    mark_as_chosen(item);
    return item;
}

void plan_under(Node& node, const std::string& key, const QuantileOf& quantile_of) {
    if (is_distribution(node)) {
        try {
            node.draw = std::make_shared<DrawnValue>(DrawnValue{key, node.toml(), quantile_of(key)});
        } catch (const InputError& error) {
            throw InputError("{}: {}", node.origin, error.what());
        }
        if (!is_choice(node)) return;
        node = chosen_item(node, node.draw);
    }
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const std::string part = node.kind == Node::Kind::list ? std::to_string(i) : node.children[i].key;
        plan_under(node.children[i], key.empty() ? part : fmt::format("{}.{}", key, part), quantile_of);
    }
}

// Of a standard normal distribution that is cut off at both ends.
double deviations_at(double quantile, double least, double most) {
    return normal_quantile(std::lerp(normal_share(least), normal_share(most), quantile));
}

std::pair<double, double> log_normal_at(const Node& law, const std::string& name, const SettingInfo& info,
                                        double quantile) {
    double median = 0;
    double factor = 0;
    read_value(law.children[0], name, info, median);
    read_value(law.children[1], name + "'s factor", {"", "", Quantity::number, 1, 1e6}, factor);
    if (median <= 0) throw InputError("{}: {}.log_normal needs a median above 0", law.origin, name);
    if (factor == 1) return {median, 0};
    const auto deviations = [&](double value) {
        return std::log(std::max(value, 0.0) / median) / std::log(factor);
    };
    const double value =
        median * std::pow(factor, deviations_at(quantile, deviations(info.least), deviations(info.most)));
    return {value, value * std::log(factor)};
}

// The value at the quantile, and how widely such values are spread.
std::pair<double, double> quantile_and_spread(const Node& law, const std::string& name,
                                              const SettingInfo& info, double quantile) {
    const bool normal = law.key == "normal";
    const bool log_normal = law.key == "log_normal";
    if (law.kind != Node::Kind::list || law.children.size() != 2) {
        throw InputError("{}: {}.{} must be {}, not {}", law.origin, name, law.key,
                         normal       ? "[mean, standard deviation]"
                         : log_normal ? "[median, factor]"
                                      : "[least, most]",
                         law.toml());
    }
    if (log_normal) return log_normal_at(law, name, info, quantile);
    const Quantity of_spread =
        info.quantity == Quantity::temperature ? Quantity::temperature_difference : info.quantity;
    double first = 0;
    double second = 0;
    read_value(law.children[0], name, info, first);
    if (normal) {
        read_value(law.children[1], name + "'s standard deviation",
                   {"", "", of_spread, 0, info.most - info.least}, second);
        if (second == 0) return {first, 0};
        return {first + second * deviations_at(quantile, (info.least - first) / second,
                                               (info.most - first) / second),
                second};
    }
    read_value(law.children[1], name, info, second);
    if (second < first) throw InputError("{}: {}.{} needs its least value first", law.origin, name, law.key);
    if (law.key == "uniform") return {std::lerp(first, second, quantile), second - first};
    if (first <= 0) throw InputError("{}: {}.log_uniform needs values above 0", law.origin, name);
    return {first * std::pow(second / first, quantile), second - first};
}

// With five digits of the spread, so that a coordinate keeps its metres.
std::string spelling_of(double value, double spread, Quantity quantity) {
    if (needs_unit(quantity)) return format_quantity(value, quantity);
    const double digits = spread > 0 ? 5 + std::log10(std::max(std::abs(value) / spread, 1.0)) : 15;
    const std::string rounded =
        fmt::format("{:.{}g}", value, static_cast<int>(std::min(std::ceil(digits), 15.0)));
    return quantity == Quantity::mass_rate ? rounded + " kg/s" : rounded;
}

}  // namespace

QuantileOf quantiles_of_member(std::uint64_t seed, std::int64_t member, const Quantiles& given) {
    return [seed, member, given](const std::string& key) {
        if (given.contains(key)) return given.at(key);
        std::uint64_t stream = 0;
        for (const unsigned char letter : key) stream = scramble(stream + letter);
        return random_unit(seed, member, static_cast<std::int64_t>(stream));
    };
}

bool is_distribution(const Node& node) {
    if (is_choice(node)) return true;
    if (node.kind != Node::Kind::table || node.children.size() != 1) return false;
    const std::string& law = node.children[0].key;
    return law == "uniform" || law == "log_uniform" || law == "normal" || law == "log_normal";
}

void plan_draws(Node& document, const QuantileOf& quantile_of) {
    for (Node& node : document.children) plan_under(node, node.key, quantile_of);
}

double drawn_value(const Node& node, const std::string& name, const SettingInfo& info, bool whole) {
    DrawnValue& draw = *node.draw;
    const auto [value, spread] = quantile_and_spread(node.children[0], name, info, draw.quantile);
    draw.quantity = info.quantity;
    draw.text = whole ? fmt::format("{:.0f}", value) : spelling_of(value, spread, info.quantity);
    draw.value = parse_quantity(draw.text, info.quantity);
    if (draw.value < info.least || draw.value > info.most) {  // by its rounding
        draw.value = std::clamp(draw.value, info.least, info.most);
        draw.text = fmt::format("{} {}", draw.value, si_unit(info.quantity));
    }
    return draw.value;
}

std::vector<DrawnValue> fix_draws(Node& document) {
    std::vector<DrawnValue> draws;
    for (Node& node : document.children) {
        if (!node.draw || node.draw->text.empty()) {
            std::ranges::move(fix_draws(node), std::back_inserter(draws));
            if (node.choice) draws.push_back(*std::exchange(node.choice, nullptr));
            continue;
        }
        const DrawnValue& draw = draws.emplace_back(*node.draw);
        const bool has_unit = draw.text.find(' ') != std::string::npos;
        node = {has_unit ? Node::Kind::text : Node::Kind::number,
                node.key,
                draw.value,
                draw.text,
                {},
                node.origin,
                node.folder,
                true};
    }
    return draws;
}

}  // namespace scoria
