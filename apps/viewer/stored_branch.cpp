#include "viewer/stored_branch.hpp"

#include "run/prepare.hpp"
#include "scenario/events.hpp"

namespace scoria::viewer {
namespace {

bool are_alike(const Node& first, const Node& second) {
    return first.key == second.key && first.number == second.number && first.text == second.text &&
           std::ranges::equal(first.children, second.children, are_alike);
}

bool are_same_row(const Measures& first, const Measures& second) {
    return std::ranges::equal(std::as_bytes(std::span(&first, 1)), std::as_bytes(std::span(&second, 1)));
}

// It empties `items`.
template <class Item>
std::vector<std::shared_ptr<const Item>> shared_items(std::vector<Item>& items,
                                                      const std::vector<std::shared_ptr<const Item>>* before,
                                                      bool (*same)(const Item&, const Item&)) {
    std::vector<std::shared_ptr<const Item>> shared;
    for (Item& item : std::exchange(items, {})) {
        const std::size_t i = shared.size();
        const bool is_there = before != nullptr && i < before->size() && same(*(*before)[i], item);
        shared.push_back(is_there ? (*before)[i] : std::make_shared<const Item>(std::move(item)));
    }
    return shared;
}

Node* event_list_of(Branch& branch) {
    std::vector<Node>& tables = branch.scenario.document.children;
    const auto found = std::ranges::find(tables, "event", &Node::key);
    return found == tables.end() ? nullptr : &*found;
}

}  // namespace

StoredBranch::StoredBranch(Branch branch, const StoredBranch* like)
    : rest_(std::move(branch)),
      rows_(shared_items(rest_.series, like != nullptr ? &like->rows_ : nullptr, are_same_row)) {
    if (Node* const list = event_list_of(rest_))
        events_ = shared_items(list->children, like != nullptr ? &like->events_ : nullptr, are_alike);
    rest_.scenario.commands = std::vector<Command>();
    rest_.setup.commands = std::vector<Command>();
}

Branch StoredBranch::branch() const {
    Branch branch = rest_;
    for (const std::shared_ptr<const Measures>& row : rows_) branch.series.push_back(*row);
    for (const std::shared_ptr<const Node>& event : events_)
        event_list_of(branch)->children.push_back(*event);
    branch.scenario.commands = read_commands(branch.scenario.document, branch.scenario.settings);
    branch.setup.commands = place_commands(branch.scenario, branch.setup.terrain->grid);
    return branch;
}

}  // namespace scoria::viewer
