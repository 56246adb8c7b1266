// The calls that write or read result folders.

#include "bindings/bindings.hpp"
#include "hazard/calibration/calibration.hpp"
#include "hazard/compare.hpp"
#include "hazard/forecast/forecast.hpp"
#include "hazard/paths.hpp"
#include "hazard/scorecard.hpp"
#include "run/folder/kept_settings.hpp"
#include "run/forge_files.hpp"

namespace scoria::bindings {
namespace {

using Path = std::filesystem::path;

// What all the commands that simulate have in common.
struct Request {
    Path source;
    Overrides overrides;
    Path folder;
    std::string backend;
    std::int64_t threads;
    bool resume;
    bool overwrite;
    bool pictures;
};

RunOptions run_options(const Request& request, Monitor& monitor) {
    RunOptions options{request.folder,
                       backend_named(request.backend),
                       thread_count(request.threads),
                       request.resume,
                       request.overwrite,
                       request.pictures,
                       false};
    monitor.listen_to(options);
    options.on_progress = [&monitor](double /*time*/) { return monitor.going(); };
    return options;
}

void run(const Request& request, bool scene, Monitor& monitor) {
    const Scenario scenario = open_scenario(request.source, request.overrides, request.folder,
                                            keep_for(request.resume, request.overwrite));
    RunOptions options = run_options(request, monitor);
    options.scene = scene;
    options.on_progress = [&](double time) { return monitor.report(time, scenario.duration); };
    run_scenario(scenario, options);
}

EnsembleOptions ensemble_options(const Request& request, std::int64_t runs, Monitor& monitor) {
    EnsembleOptions options{request.folder,
                            runs,
                            backend_named(request.backend),
                            thread_count(request.threads),
                            request.overwrite && !request.resume,
                            request.pictures};
    options.resume = request.resume;
    monitor.listen_to(options);
    options.on_member = [&monitor](std::int64_t done, std::int64_t total) {
        monitor.report(static_cast<double>(done), static_cast<double>(total));
    };
    options.going = [&monitor] { return monitor.going(); };
    return options;
}

void ensemble(const Request& request, std::int64_t runs, Monitor& monitor) {
    run_ensemble(request.source, request.overrides, ensemble_options(request, runs, monitor))
        .throw_if_any_failed();
}

void forecast(const Request& request, std::optional<std::int64_t> runs, const std::vector<Path>& observed,
              const std::string& language, Monitor& monitor) {
    const int members = runs ? count_within("runs", *runs, 1, most_members) : 0;
    run_forecast(request.source, request.overrides,
                 {ensemble_options(request, members, monitor), {observed.begin(), observed.end()}, language})
        .throw_if_any_failed();
}

void fit(const Request& request, const VectorSource& observed, const std::vector<std::string>& fits,
         std::int64_t runs, Monitor& monitor) {
    CalibrationOptions options{observed, fits, count_within("runs", runs, 1, 10000),
                               run_options(request, monitor)};
    options.on_trial = [&](std::size_t done) { monitor.report(static_cast<double>(done), options.trials); };
    calibrate(request.source, request.overrides, options);
}

std::string score(const Path& simulated, const VectorSource& observed,
                  std::optional<std::array<double, 2>> vent, const std::string& time,
                  const std::string& time_field, Monitor& monitor) {
    const Scorecard card =
        scorecard_of({simulated, observed, vent ? std::optional(Point{(*vent)[0], (*vent)[1]}) : std::nullopt,
                      time, time_field});
    monitor.warn_of(card.warnings);
    return card.json();
}

// The times of a picture or a film, as text. An empty one has its default.
struct Shoot {
    std::string time;
    std::string start;
    std::string length;
    std::int64_t frames_per_second;
};

void render(const Path& source, const Overrides& overrides, const Path& file,
            std::array<std::int64_t, 2> size, const std::string& view, std::optional<std::int64_t> samples,
            const std::string& backend, const Shoot& shoot, Monitor& monitor) {
    RenderOptions options = picture_options(file, size, samples, monitor);
    options.backend = backend_named(backend);
    if (!shoot.time.empty()) options.time = seconds_in("time", shoot.time);
    if (!shoot.start.empty()) options.start = seconds_in("start", shoot.start);
    if (!shoot.length.empty()) options.length = seconds_in("length", shoot.length);
    if (options.length < 0.01 || options.length > 3600) throw InputError("length must be from 0.01 s to 1 h");
    options.frames_per_second = count_within("fps", shoot.frames_per_second, 1, 240);
    render_source(source, overrides, view, options);
}

}  // namespace

void bind_commands(py::module_& module) {
    using std::string;
    py::class_<Request>(module, "Request")
        .def(py::init<Path, Overrides, Path, string, std::int64_t, bool, bool, bool>());
    py::class_<VectorSource>(module, "VectorSource").def(py::init<Path, string, string, string>());
    py::class_<Shoot>(module, "Shoot").def(py::init<string, string, string, std::int64_t>());
    module.def("run", run, Unlocked());
    module.def("ensemble", ensemble, Unlocked());
    module.def("forecast", forecast, Unlocked());
    module.def("calibrate", fit, Unlocked());
    module.def("score", score, Unlocked());
    module.def("render", render, Unlocked());
    module.def(
        "paths",
        [](const Request& request, Monitor& monitor) {
            monitor.warn_of(write_paths(request.source, request.overrides, request.folder).warnings);
        },
        Unlocked());
    module.def(
        "compare",
        [](const Path& before, const Path& after, const Path& folder, Monitor& monitor) {
            monitor.warn_of(compare_results(before, after, folder).warnings);
        },
        Unlocked());
}

}  // namespace scoria::bindings
