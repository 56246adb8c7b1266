#include "checks/fire/fire_checks.hpp"
#include "checks/particles/particle_checks.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "core/error.hpp"
#include "run/pictures.hpp"
#include "run/source.hpp"
#include "viewer/forge/forge_viewer.hpp"

namespace scoria::cli {

int bench_command(const BenchArguments& arguments) {
    std::vector<Timing> timings;
    const TimingSink report = [&](const Timing& timing) {
        timings.push_back(timing);
        if (!arguments.json) fmt::print("{:<64}{:>9.3g} {}\n", timing.name, timing.value, timing.unit);
        std::fflush(stdout);
    };
    const auto with_opengl = [](std::string_view what, const std::function<void()>& work) {
        try {
            work();
        } catch (const Failure& error) {
            print_warning(fmt::format("{} is not timed: {}", what, error.what()));
        }
    };
    const auto wants = [&](const char* group) { return arguments.group.empty() || arguments.group == group; };
    if (arguments.group == "ensemble" && arguments.data.empty())
        throw InputError("the ensemble's timings need --data");
    if (arguments.group == "ensemble") time_ensemble(arguments.data, report);
    if (wants("water")) time_water({}, report);
    if (wants("lava")) {
        // Before OpenGL, while the process's peak memory is still theirs.
        if (!arguments.data.empty()) time_eruptions(arguments.data, report);
        time_cpu_engine(report);
        with_opengl("the gpu back end",
                    [&] { time_gpu_engine(choose_backend(BackendRequest::gpu).backend, report); });
    }
    if (wants("water"))
        with_opengl("water as shaders",
                    [&] { time_water(choose_backend(BackendRequest::gpu).backend, report); });
    if (wants("tephra")) {
        with_opengl("the landforms", [&] { time_landforms(report); });
        with_opengl("the parcel step",
                    [&] { time_parcels(choose_backend(BackendRequest::automatic).backend, report); });
    }
    if (wants("crust")) {
        for (const std::string name : {"tube", "tumuli"}) {
            const Source source = open_source(name);
            time_roofing(name, source.setup, source.scenario.duration, report);
        }
    }
    if (wants("blocks"))
        with_opengl("the bodies",
                    [&] { time_bodies(choose_backend(BackendRequest::automatic).backend, report); });
    if (wants("fire")) {
        with_opengl("fire",
                    [&] { fire_checks::time_fire(choose_backend(BackendRequest::gpu).backend, report); });
        with_opengl("the forge", [&] { viewer::time_forge_viewer(report); });
    }
    if (wants("particles"))
        with_opengl("fast particles", [&] {
            particle_checks::time_particles(choose_backend(BackendRequest::automatic).backend, report);
        });
    if (wants("sph"))
        with_opengl("SPH",
                    [&] { sph_checks::time_sph(choose_backend(BackendRequest::automatic).backend, report); });
    if (wants("render")) {
        with_opengl("the still", [&] { time_still(report); });
        with_opengl("the viewer", [&] { viewer::time_viewer(report); });
    }
    if (arguments.group.empty() && !arguments.data.empty()) time_ensemble(arguments.data, report);
    if (arguments.json) print_json(timings);
    return 0;
}

}  // namespace scoria::cli
