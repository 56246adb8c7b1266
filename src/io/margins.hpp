#pragma once

#include "io/features.hpp"

namespace scoria {

/// The ground that the lines of a mapped margin enclose.
struct EnclosedGround {
    std::vector<FeaturePart> areas;
    double open_share = 0;  // of the lines' length, that which encloses nothing
    int islands = 0;        // closed lines inside others, whose ground is left out
};

/// The lines may be in pieces, in any order and direction, and their ends may just miss or cross each other.
EnclosedGround ground_enclosed_by(const std::vector<std::vector<Point>>& lines);

}  // namespace scoria
