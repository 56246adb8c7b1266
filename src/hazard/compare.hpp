#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace scoria {

/// Areas are in m², and each cell counts by its chance of lava.
struct ResultChange {
    double area_before = 0;
    double area_after = 0;
    double area_gained = 0;
    double area_spared = 0;
    std::vector<std::string> warnings{};
};

/// Sets two runs, ensembles or forecasts side by side, and writes maps, a table and a report of how the
/// second differs to `folder`, on the second's grid. Throws InputError.
ResultChange compare_results(const std::filesystem::path& first, const std::filesystem::path& second,
                             const std::filesystem::path& folder);

}  // namespace scoria
