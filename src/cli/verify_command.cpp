#include <algorithm>

#include "checks/verify.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "core/error.hpp"

namespace scoria::cli {
namespace {

std::vector<Backend> backends_for(BackendRequest request) {
    if (request != BackendRequest::automatic) return {choose_backend(request).backend};
    try {
        return {Backend{}, choose_backend(BackendRequest::gpu).backend};
    } catch (const Failure& error) {
        print_warning(fmt::format("only the cpu back end is checked: {}", error.what()));
        return {Backend{}};
    }
}

void print_row(const Check& check) {
    const bool absolute = check.expected == 0;
    fmt::print(
        "{:<6}{:<10}{:<5}{:<56}{:>11.5g}{:>11.5g}{:>9}{:>10}\n", check.passed() ? "ok" : "MISS", check.group,
        check.backend, check.name, check.expected, check.measured,
        absolute ? "" : fmt::format("{:+.2f}%", 100 * check.error()),
        absolute ? fmt::format("{:g}", check.tolerance) : fmt::format("{:.2g}%", 100 * check.tolerance));
    std::fflush(stdout);
}

}  // namespace

int verify_command(const VerifyArguments& arguments) {
    require_check_group(arguments.group);
    const std::vector<Backend> backends = backends_for(
        arguments.group == "render" && arguments.backend == BackendRequest::automatic ? BackendRequest::gpu
                                                                                      : arguments.backend);
    for (const Backend& backend : backends)
        print_note(fmt::format("{}: {}", backend.name(), backend.description()));
    if (!arguments.json)
        fmt::print("{:<77}{:>11}{:>11}{:>9}{:>10}\n", "", "expected", "measured", "error", "tolerance");
    const std::vector<Check> checks = verify(arguments.group, backends, [&](const Check& check) {
        if (!arguments.json) print_row(check);
    });
    const std::ptrdiff_t passed = std::ranges::count_if(checks, &Check::passed);
    if (arguments.json) {
        print_json(checks);
    } else {
        fmt::print("{} passed, {} failed\n", passed, std::ssize(checks) - passed);
    }
    return passed == std::ssize(checks) ? 0 : exit_failure;
}

}  // namespace scoria::cli
