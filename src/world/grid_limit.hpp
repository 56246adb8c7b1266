#pragma once

#include <string_view>

namespace scoria {

inline constexpr double most_grid_cells = 1e8;

/// Throws InputError if a grid is too small to flow on, or over the limit. In that case the message gives the
/// memory that it would need, and then `remedy`.
void check_grid_size(double columns, double rows, std::string_view what, std::string_view remedy);

}  // namespace scoria
