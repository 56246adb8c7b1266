#pragma once

#include "world/grid.hpp"

namespace scoria {

/// The place that is (0, 0) in a scene, since other programs hold only floats. Heights stay as they are.
struct SceneOrigin {
    Point place{};
    std::string crs{};  // as summary.json names it
};

/// The middle of the whole terrain, so that all parts of one result fit together.
SceneOrigin origin_of(const Grid& terrain);

}  // namespace scoria
