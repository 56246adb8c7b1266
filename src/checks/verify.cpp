#include "checks/verify.hpp"

#include <algorithm>

#include "checks/lava_checks.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {

std::vector<std::string> check_groups() {
    return {"lava"};
}

void require_check_group(const std::string& group) {
    const std::vector<std::string> groups = check_groups();
    if (group.empty() || std::ranges::find(groups, group) != groups.end()) return;
    throw InputError("there is no group \"{}\" in this version; choose from: {}", group, joined(groups));
}

std::vector<Check> verify(const std::string& group, std::span<const Backend> backends,
                          const std::function<void(const Check&)>& on_check) {
    require_check_group(group);
    std::vector<Check> all;
    const auto add = [&](std::vector<Check> checks, const std::string& backend) {
        for (Check& check : checks) {
            check.group = "lava";
            check.backend = backend;
            on_check(all.emplace_back(std::move(check)));
        }
    };
    for (const Backend& backend : backends) {
        for (const lava_checks::Case& known : lava_checks::cases) add(known.run(backend), backend.name());
    }
    if (backends.size() == 2) add(lava_checks::agreement(backends[0], backends[1]), "both");
    return all;
}

}  // namespace scoria
