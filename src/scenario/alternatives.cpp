#include "scenario/alternatives.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {

bool among(const Keys& keys, std::string_view key) {
    return std::ranges::find(keys, key) != keys.end();
}

void drop_replaced(Node& table, const Keys& chosen, const Keys& replaced) {
    const auto is_chosen = [&](const Node& node) { return node.overridden && among(chosen, node.key); };
    if (std::ranges::none_of(table.children, is_chosen)) return;
    std::erase_if(table.children,
                  [&](const Node& node) { return !node.overridden && among(replaced, node.key); });
}

const Node& exactly_one(const Node& table, const std::string& name, const Keys& keys) {
    const Node* found = nullptr;
    for (const Node& node : table.children) {
        if (!among(keys, node.key)) continue;
        if (found != nullptr)
            throw InputError("{}: {} has both {} and {}; keep one", node.origin, name, found->key, node.key);
        found = &node;
    }
    if (found == nullptr) throw InputError("{}: {} needs one of {}", table.origin, name, joined(keys));
    return *found;
}

void require_key(const Node& table, const std::string& name, std::string_view key) {
    if (table.find(key) == nullptr) throw InputError("{}: {} needs its {}", table.origin, name, key);
}

void refuse_idle_filters(const Node& table, const std::string& name, bool has_file) {
    for (const char* const key : {"layer", "where"}) {
        if (const Node* const node = table.find(key); node != nullptr && !has_file)
            throw InputError("{}: {}.{} needs a vector file beside it", node->origin, name, key);
    }
}

std::size_t choose_among(const Node& table, const std::string& name, std::string_view key,
                         std::span<const std::string_view> words, std::string& value) {
    const auto plain = [](std::string_view word) {
        std::string text = lower_case(trimmed(word));
        std::ranges::replace_if(
            text, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
        return text;
    };
    const std::size_t index = std::ranges::find(words, plain(value), plain) - words.begin();
    if (index == words.size()) {
        const Node& given = *table.find(key);
        throw InputError("{}: {}.{} must be one of {}, not {}", given.origin, name, key,
                         joined(Keys(words.begin(), words.end())), given.toml());
    }
    value = words[index];
    return index;
}

}  // namespace scoria
