#include "render/data_passes.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace scoria {

DataPass data_pass_named(std::string_view name) {
    const auto* const found = std::ranges::find(data_pass_names, name);
    if (found == data_pass_names.end())
        throw InputError("there is no pass \"{}\"; the passes are {}", name,
                         fmt::join(data_pass_names, ", "));
    return static_cast<DataPass>(found - data_pass_names.begin());
}

}  // namespace scoria
