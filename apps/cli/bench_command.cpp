#include <unistd.h>

#include "bench/run_timings.hpp"
#include "checks/bench.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "core/error.hpp"
#include "core/stopwatch.hpp"
#include "run/source.hpp"
#include "viewer/forge/forge_viewer.hpp"

namespace scoria::cli {
namespace {

void time_help(const TimingSink& report) {
    const std::string command = fmt::format("exec /proc/{}/exe --help >/dev/null 2>&1", getpid());
    bool ran = true;
    const double seconds = quickest([&] {
        const Stopwatch stopwatch;
        ran = std::system(command.c_str()) == 0;
        return stopwatch.wall_seconds();
    });
    if (ran) report({"scoria --help", seconds, "s"});
}

void time_group(const std::string& group, const std::filesystem::path& data, const TimingSink& report) {
    const auto with_opengl = [&](std::string_view what, void (*time)(const TimingSink&)) {
        time_if_possible(
            what, [&] { time(report); }, print_warning);
    };
    if (group == "lava") {
        if (!data.empty()) time_eruptions(data, report);
        time_help(report);
        time_large_dem(report);
    }
    if (group == "tephra") with_opengl("the landforms", time_landforms);
    time_engine(group, report, print_warning);
    if (group == "lava" && !data.empty()) {
        time_if_possible(
            "an eruption on the gpu back end", [&] { time_eruption_on_gpu(data, report); }, print_warning);
    }
    if (group == "crust") {
        for (const std::string name : {"tube", "tumuli"}) {
            const Source source = open_source(name);
            time_roofing(name, source.setup, source.scenario.duration, report);
        }
    }
    if (group == "fire") with_opengl("the forge", viewer::time_forge_viewer);
    if (group == "render") {
        with_opengl("the still", time_still);
        with_opengl("the viewer", viewer::time_viewer);
    }
    if (group == "ensemble" && !data.empty()) time_ensemble(data, report);
    if (group == "forecast" && !data.empty()) time_forecast(data, report);
}

}  // namespace

int bench_command(const BenchArguments& arguments) {
    if ((arguments.group == "ensemble" || arguments.group == "forecast") && arguments.data.empty())
        throw InputError("the {}'s timings need --data", arguments.group);
    std::vector<Timing> timings;
    const TimingSink report = [&](const Timing& timing) {
        timings.push_back(timing);
        if (!arguments.json) print_row(timing);
    };
    for (const char* const group : {"lava", "water", "tephra", "crust", "blocks", "fire", "particles", "sph",
                                    "render", "ensemble", "forecast"}) {
        if (!arguments.group.empty() && arguments.group != group) continue;
        forget_peak_memory();
        time_group(group, arguments.data, report);
    }
    if (arguments.json) print_json(timings);
    return 0;
}

}  // namespace scoria::cli
