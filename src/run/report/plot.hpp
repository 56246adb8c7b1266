#pragma once

#include <string>
#include <vector>

#include "world/grid.hpp"

namespace scoria {

struct Plot {
    std::string x_label;
    std::string y_label;
    std::vector<Point> points;
    bool joined = true;  // as a curve; otherwise they are dots, and x need not start at 0
};

/// An <svg> element.
std::string plot_svg(const Plot& plot);

}  // namespace scoria
