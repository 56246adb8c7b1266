#include "checks/verify.hpp"

#include <algorithm>

#include "checks/lava_checks.hpp"
#include "checks/render_checks.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {

std::vector<std::string> check_groups() {
    return {"lava", "render"};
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
    const auto add = [&](std::vector<Check> checks, const char* name, const std::string& backend) {
        for (Check& check : checks) {
            check.group = name;
            check.backend = backend;
            on_check(all.emplace_back(std::move(check)));
        }
    };
    if (group != "render") {
        for (const Backend& backend : backends) {
            for (const CheckCase& known : lava_checks::cases) add(known.run(backend), "lava", backend.name());
        }
        if (backends.size() == 2) add(lava_checks::agreement(backends[0], backends[1]), "lava", "both");
    }
    const auto gpu = std::ranges::find(backends, "gpu", &Backend::name);
    if (group == "render" && gpu == backends.end())
        throw Failure("the render group needs OpenGL 4.5; install a driver, and leave out --backend cpu");
    if (group != "lava" && gpu != backends.end()) {
        for (const CheckCase& known : render_checks::cases) add(known.run(*gpu), "render", gpu->name());
    }
    return all;
}

}  // namespace scoria
