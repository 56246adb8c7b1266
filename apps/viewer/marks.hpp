#pragma once

#include "viewer/branch.hpp"

namespace scoria::viewer {

/// Something that happens in a branch.
struct Mark {
    enum class Kind { vent, event, outcome };

    double time;
    Kind kind;
    std::function<std::string()> name;  // it holds until the branch changes
};

/// In order of time: vents that open, change and shut, the scenario's events with all edits, and when lava
/// first built land and first left the map.
std::vector<Mark> marks_of(const Branch& branch);

/// The time of the first mark after `time`, or of the last before it. The branch's ends count as marks.
double next_mark(const Branch& branch, double time);
double previous_mark(const Branch& branch, double time);

}  // namespace scoria::viewer
