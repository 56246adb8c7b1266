#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "core/error.hpp"

namespace scoria::cli {

int bench_command(const BenchArguments& arguments) {
    std::vector<Timing> timings;
    const TimingSink report = [&](const Timing& timing) {
        timings.push_back(timing);
        if (!arguments.json) fmt::print("{:<64}{:>9.3g} {}\n", timing.name, timing.value, timing.unit);
        std::fflush(stdout);
    };
    // First, while the process's peak memory is still theirs alone.
    if (!arguments.data.empty()) time_eruptions(arguments.data, report);
    time_cpu_engine(report);
    try {
        time_gpu_engine(choose_backend(BackendRequest::gpu).backend, report);
    } catch (const Failure& error) {
        print_warning(fmt::format("only the cpu back end is timed: {}", error.what()));
    }
    if (arguments.json) print_json(timings);
    return 0;
}

}  // namespace scoria::cli
