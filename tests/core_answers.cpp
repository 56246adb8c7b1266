// The known answers of lava and water on a build of the core alone. tools/cross-check runs it for other
// machines.

#include <fmt/format.h>

#include "systems/lava/checks/lava_checks.hpp"
#include "systems/water/checks/water_checks.hpp"

// Any arguments name the only cases to run.
int main(int argc, char** argv) try {
    using namespace scoria;
    const std::vector<std::string_view> names(argv + 1, argv + argc);
    const Backend backend;
    fmt::print("{}\n", backend.description());
    int passed = 0;
    int failed = 0;
    const auto check_case = [&](std::string_view name, const std::function<std::vector<Check>()>& run) {
        if (!names.empty() && std::ranges::count(names, name) == 0) return;
        for (const Check& check : run()) {
            ++(check.passed() ? passed : failed);
            fmt::print("{} {}: {} is {:.6g}, for {:.6g}\n", check.passed() ? "ok  " : "FAIL", name,
                       check.name, check.measured, check.expected);
        }
        std::fflush(stdout);
    };
    for (const lava_checks::LavaCase& known : lava_checks::cases)
        check_case(known.name, [&] { return known.run({backend}); });
    for (const CheckCase& known : water_checks::cases)
        check_case(known.name, [&] { return known.run(backend); });
    fmt::print("{} passed, {} failed\n", passed, failed);
    return failed == 0 && passed > 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
