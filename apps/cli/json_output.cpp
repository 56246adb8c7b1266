#include "cli/json_output.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace scoria::cli {
namespace {

using Json = nlohmann::ordered_json;

void print(const Json& value) {
    fmt::print("{}\n", value.dump(2, ' ', false, Json::error_handler_t::replace));
}

template <class Item, class Describe>
void print_list(std::span<const Item> items, const Describe& describe) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(describe(item));
    print(list);
}

}  // namespace

void print_json(std::span<const Check> checks) {
    print_list(checks, [](const Check& check) -> Json {
        return {{"group", check.group},         {"name", fmt::format("{} [{}]", check.name, check.backend)},
                {"expected", check.expected},   {"measured", check.measured},
                {"tolerance", check.tolerance}, {"passed", check.passed()},
                {"backend", check.backend}};
    });
}

void print_json(std::span<const Timing> timings) {
    print_list(timings, [](const Timing& timing) -> Json {
        return {{"name", timing.name}, {"value", timing.value}, {"unit", timing.unit}};
    });
}

void print_json(std::span<const Bound> bounds) {
    print_list(bounds, [](const Bound& bound) -> Json {
        return {{"eruption", bound.eruption}, {"name", bound.name}, {"measured", bound.measured},
                {"least", bound.least},       {"most", bound.most}, {"passed", bound.passed()}};
    });
}

}  // namespace scoria::cli
