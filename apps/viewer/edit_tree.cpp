#include "viewer/edit_tree.hpp"

namespace scoria::viewer {

std::size_t EditTree::add(std::size_t parent, double time) {
    edits_.push_back({parent, time, false});
    return edits_.size() - 1;
}

void EditTree::mark_saved(std::size_t edit) {
    for (; !edits_.at(edit).saved; edit = edits_[edit].parent) edits_[edit].saved = true;
}

bool EditTree::goes_on_from(std::size_t edit, std::size_t earlier, double time) const {
    while (edit > earlier && edits_.at(edit).time >= time) edit = edits_[edit].parent;
    return edit == earlier;
}

}  // namespace scoria::viewer
