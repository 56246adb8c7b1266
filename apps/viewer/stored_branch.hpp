#pragma once

#include "viewer/branch.hpp"

namespace scoria::viewer {

/// A branch that is kept for undo. A brush makes thousands of events, so it shares those and the rows of its
/// series with one that was stored before.
class StoredBranch {
public:
    /// `like` may be null.
    StoredBranch(Branch branch, const StoredBranch* like);

    [[nodiscard]] Branch branch() const;

private:
    Branch rest_;
    std::vector<std::shared_ptr<const Node>> events_;
    std::vector<std::shared_ptr<const Measures>> rows_;
};

}  // namespace scoria::viewer
