#include "scenario/distributions.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/normal.hpp"
#include "scenario/table_reader.hpp"

namespace scoria {
namespace {

void plan_under(Node& node, const std::string& key, const QuantileOf& quantile_of) {
    if (is_distribution(node)) {
        try {
            node.draw = std::make_shared<DrawnValue>(DrawnValue{key, node.toml(), quantile_of(key)});
        } catch (const InputError& error) {
            throw InputError("{}: {}", node.origin, error.what());
        }
        return;
    }
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const std::string part = node.kind == Node::Kind::list ? std::to_string(i) : node.children[i].key;
        plan_under(node.children[i], key.empty() ? part : fmt::format("{}.{}", key, part), quantile_of);
    }
}

// The value at the quantile, and how widely such values are spread.
std::pair<double, double> quantile_and_spread(const Node& law, const std::string& name,
                                              const SettingInfo& info, double quantile) {
    const bool normal = law.key == "normal";
    if (law.kind != Node::Kind::list || law.children.size() != 2) {
        throw InputError("{}: {}.{} must be {}, not {}", law.origin, name, law.key,
                         normal ? "[mean, standard deviation]" : "[least, most]", law.toml());
    }
    const Quantity of_spread =
        info.quantity == Quantity::temperature ? Quantity::temperature_difference : info.quantity;
    double first = 0;
    double second = 0;
    read_value(law.children[0], name, info, first);
    if (normal) {
        read_value(law.children[1], name + "'s standard deviation",
                   {"", "", of_spread, 0, info.most - info.least}, second);
        if (second == 0) return {first, 0};
        const double share = std::lerp(normal_share((info.least - first) / second),
                                       normal_share((info.most - first) / second), quantile);
        return {first + second * normal_quantile(share), second};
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

QuantileOf quantiles_of_member(std::uint64_t seed, std::int64_t member) {
    return [seed, member](const std::string& key) {
        std::uint64_t stream = 0;
        for (const unsigned char letter : key) stream = scramble(stream + letter);
        return random_unit(seed, member, static_cast<std::int64_t>(stream));
    };
}

bool is_distribution(const Node& node) {
    if (node.kind != Node::Kind::table || node.children.size() != 1) return false;
    const std::string& law = node.children[0].key;
    return law == "uniform" || law == "log_uniform" || law == "normal";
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
