#pragma once

#include <vector>

namespace scoria::viewer {

/// Which edit was made on top of which, in all branches, and which of them are in a file. Edit 0 stands for
/// the world as it was opened.
class EditTree {
public:
    /// Gives the number of a new edit, which leaves all before that simulated time as it was.
    std::size_t add(std::size_t parent, double time);

    /// With all that it was made on.
    void mark_saved(std::size_t edit);
    [[nodiscard]] bool is_saved(std::size_t edit) const { return edits_.at(edit).saved; }

    /// Whether `edit` is `earlier`, or was made on top of it with no change before `time`.
    [[nodiscard]] bool goes_on_from(std::size_t edit, std::size_t earlier, double time) const;

private:
    struct Edit {
        std::size_t parent;
        double time;
        bool saved;
    };

    std::vector<Edit> edits_{{0, 0, true}};
};

}  // namespace scoria::viewer
