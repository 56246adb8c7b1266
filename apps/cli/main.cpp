#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/manual_page.hpp"
#include "compute/device.hpp"
#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "hazard/ensemble/core_sharing.hpp"
#include "io/address_space.hpp"

namespace scoria::cli {
namespace {

// Adds a subcommand whose callback runs `command` on the arguments returned, and keeps its exit status.
template <class Arguments>
std::pair<CLI::App&, Arguments&> add(CLI::App& app, const char* name, const char* help,
                                     int (*command)(const Arguments&), int& status) {
    const std::shared_ptr<Arguments> arguments = std::make_shared<Arguments>();
    CLI::App* const subcommand = app.add_subcommand(name, help);
    subcommand->callback([arguments, command, &status] { status = command(*arguments); });
    return {*subcommand, *arguments};
}

void add_backend_option(CLI::App& command, BackendRequest& backend, const std::string& help) {
    const auto choose = [&backend](const std::string& name) {
        backend = name == "gpu"   ? BackendRequest::gpu
                  : name == "cpu" ? BackendRequest::cpu
                                  : BackendRequest::automatic;
    };
    command.add_option_function<std::string>("--backend", choose, help)
        ->check(CLI::IsMember({"auto", "gpu", "cpu"}));
}

void add_device_option(CLI::App& command) {
    command
        .add_option_function<int>("--device", Device::choose,
                                  "Which GPU, from 0 (default: the first, or one for each MPI rank)")
        ->type_name("N")
        ->check(CLI::Range(0, 1000));
}

// One that may be given several times.
void add_repeated(CLI::App& command, const char* name, const char* value, std::vector<std::string>& values,
                  const char* help) {
    command.add_option(name, values, help)
        ->type_name(value)
        ->expected(1)
        ->allow_extra_args(false)
        ->take_all();
}

void add_set_option(CLI::App& command, std::vector<std::string>& overrides) {
    add_repeated(command, "--set", "KEY=VALUE", overrides,
                 "Change a key, as in lava.temperature=950C or vent.0.rate=5");
}

void add_feature_options(CLI::App& command, VectorSource& observed) {
    command.add_option("--layer", observed.layer, "The layer of the mapped flow, if its file has several")
        ->type_name("NAME");
    command
        .add_option("--where", observed.where,
                    "Take only its features that pass this filter, as in \"day = 3\"")
        ->type_name("FILTER");
    command.add_option("--crs", observed.crs, "Its coordinate system, if the file states none")
        ->type_name("CRS");
}

void add_scenario_options(CLI::App& command, RunArguments& arguments, const char* folder_help) {
    command.add_option("SCENARIO", arguments.scenario, "A file, or the name of a built-in example")
        ->required();
    command.add_option("-o,--output", arguments.folder, folder_help)->type_name("DIR");
    add_set_option(command, arguments.overrides);
    add_repeated(command, "--targets", "FILE", arguments.targets,
                 "Roads or buildings, as a vector file, in place of the scenario's");
    command.add_flag("-q,--quiet", arguments.quiet, "Print only warnings and errors");
}

// What every command has that simulates into a result folder. Returns --from.
CLI::Option* add_run_options(CLI::App& command, RunArguments& arguments) {
    add_scenario_options(command, arguments, "The result folder (default: NAME.out)");
    command.add_option("--threads", arguments.threads, "CPU threads (default: all cores)")
        ->check(CLI::Range(1, 4096));
    add_device_option(command);
    command.add_flag("--overwrite", arguments.overwrite,
                     "Start afresh, in place of finished results or those of another scenario");
    command.add_flag("--no-pictures", arguments.no_pictures, "Leave out the maps, the scene and the report");
    command.add_flag("--no-scene", arguments.no_scene,
                     "Leave out the rendered scene, and keep the maps and the report");
    return command.add_option("--from", arguments.from, "Branch from another folder's checkpoint")
        ->type_name("DIR");
}

void add_run(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "run", "Run a scenario and write a result folder", run_command, status);
    CLI::Option* const from = add_run_options(command, arguments);
    add_backend_option(command, arguments.backend,
                       "gpu is compute shaders, cpu is SIMD, and auto takes the faster");
    command
        .add_flag("--resume", arguments.resume,
                  "Go on from the folder's checkpoint, with the settings that it was started with")
        ->excludes(from);
    command.add_flag("--profile", arguments.profile, "Print the time that each pass of the solver took");
}

// Returns --runs.
CLI::Option* add_ensemble_options(CLI::App& command, EnsembleArguments& arguments, const char* runs_help) {
    CLI::Option* const runs = command.add_option("--runs", arguments.runs, runs_help)
                                  ->type_name("N")
                                  ->check(CLI::Range(1, 1000000));
    add_run_options(command, arguments);
    add_backend_option(command, arguments.backend, "Of each member; auto is cpu");
    command.add_flag("--resume", arguments.resume,
                     "Keep the folder's members, and also the settings that it was started with");
    return runs;
}

void add_ensemble(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "ensemble", "Run many variants of a scenario, for chances and arrival times",
            ensemble_command, status);
    add_ensemble_options(command, arguments, "How many members")->required();
}

void add_forecast(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "forecast", "Forecast a flow with its uncertainty, and learn from its maps",
            forecast_command, status);
    add_ensemble_options(command, arguments, "How many members (default: 40)");
    add_repeated(command, "--observed", "FILE", arguments.observed,
                 "Dated outlines, places or thicknesses, besides the scenario's");
    command.add_option("--language", arguments.language, "Of the briefing and the KMZ (default: en)")
        ->check(CLI::IsMember({"en", "fr", "it", "es"}));
}

void add_paths(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "paths", "Map the lines of steepest descent and their catchments", paths_command, status);
    add_scenario_options(command, arguments, "The result folder (default: NAME.paths)");
}

void add_compare(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "compare", "Set two runs or forecasts side by side", compare_command, status);
    command.add_option("BEFORE", arguments.before, "A result folder")->required();
    command.add_option("AFTER", arguments.after, "Another, whose grid is used")->required();
    command
        .add_option("-o,--output", arguments.folder,
                    "Where the maps and the report go (default: comparison.out)")
        ->type_name("DIR");
}

void add_calibrate(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "calibrate", "Fit a scenario's settings to a mapped flow", calibrate_command, status);
    command
        .add_option("--observed", arguments.observed.file, "The mapped flow: any vector outline, or a raster")
        ->type_name("OUTLINE")
        ->required();
    add_feature_options(command, arguments.observed);
    add_repeated(
        command, "--fit", "KEY[=LEAST,MOST]", arguments.fits,
        "A key to fit, besides any that is a distribution (default: lava.viscosity and lava.yield_strength)");
    command.add_option("--runs", arguments.runs, "The most trials (default: 60)")
        ->type_name("N")
        ->check(CLI::Range(1, 10000));
    add_run_options(command, arguments);
}

void add_dem(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "dem", "Fetch the terrain of any place from the Copernicus DEM", dem_command, status);
    command.add_option("--lonlat", arguments.lonlat, "Its middle, in degrees east and north")
        ->type_name("LON,LAT")
        ->delimiter(',')
        ->expected(2)
        ->required();
    command.add_option("--radius", arguments.radius, "Its reach each way (default: 10km)")
        ->type_name("LENGTH");
    command.add_option("-o,--output", arguments.file, "A .tif")->type_name("FILE")->required();
    command.add_option("--cell-size", arguments.cell_size, "Of its cells (default: 30 m)")
        ->type_name("LENGTH");
    command
        .add_option("--base-url,--url", arguments.url,
                    "Where the GLO-30 tiles are (default: their public bucket)")
        ->type_name("URL")
        ->envname("SCORIA_DEM_URL");
    command
        .add_option("--fallback-url", arguments.fallback_url,
                    "Where GLO-90's are (default: the same, with 90m for any 30m)")
        ->type_name("URL")
        ->envname("SCORIA_DEM_FALLBACK_URL");
    command.add_option("--cache", arguments.cache, "Where tiles are kept (default: ~/.cache/scoria/dem)")
        ->type_name("DIR");
}

void add_view(CLI::App& app, int& status) {
    auto [command, arguments] = add(app, "view", "Open the live viewer", view_command, status);
    command.add_option("SOURCE", arguments.source,
                       "A scenario, an example, a result folder or a DEM (default: an eruption)");
    add_set_option(command, arguments.overrides);
    command.add_option("--size", arguments.size, "Of the window (default: 1280x720)")->type_name("WxH");
    command.add_option("--scale", arguments.scale, "Of text and panels (default: by the display)")
        ->check(CLI::Range(0.5, 6.0));
    add_backend_option(command, arguments.backend, "Of the simulation, as for run");
}

void add_render(CLI::App& app, int& status) {
    auto [command, arguments] = add(app, "render", "Write a picture or a film", render_command, status);
    command.add_option("SOURCE", arguments.source, "A scenario, an example, a result folder or a DEM")
        ->required();
    command
        .add_option("-o,--output", arguments.file,
                    "A .png, .exr or .mp4, or a film's frames as NAME_%04d.png or .exr")
        ->type_name("FILE")
        ->required();
    command.add_option("--size", arguments.size, "In pixels (default: 1280x720)")->type_name("WxH");
    command
        .add_option("--time", arguments.time,
                    "Simulated time of the picture, or of a film's end (default: the end)")
        ->type_name("T");
    command
        .add_option("--view", arguments.view,
                    "final, thermal, thickness, speed, temperature, map or a layer; the forge has its own")
        ->type_name("NAME");
    add_set_option(command, arguments.overrides);
    command.add_option("--samples", arguments.samples, "For each pixel (default: what suits the device)")
        ->check(CLI::Range(1, 4096));
    command.add_option("--start", arguments.start, "Simulated time at which a film starts")->type_name("T");
    command.add_option("--length", arguments.length, "How long a film plays (default: 8 s)")->type_name("T");
    command.add_option("--fps", arguments.frames_per_second, "Frames of a film in each second (default: 30)")
        ->check(CLI::Range(1, 240));
    command
        .add_option("--passes", arguments.passes,
                    "Beside each picture, as EXR: depth, normal, emission, temperature")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("NAMES");
    add_backend_option(command, arguments.backend, "Of the simulation, as for run");
    add_device_option(command);
    command.add_flag("-q,--quiet", arguments.quiet, "Print only warnings and errors");
}

void add_export(CLI::App& app, int& status) {
    auto [command, arguments] = add(
        app, "export", "Write a run as meshes, volumes or maps for other programs", export_command, status);
    command.add_option("RESULT_DIR", arguments.folder, "A result folder")->required();
    command.add_option("--gltf", arguments.gltf, "A .glb of the terrain and the lava, with their materials")
        ->type_name("FILE");
    command.add_option("--vdb", arguments.vdb, "A .vdb of the fire, steam and fume")->type_name("FILE");
    command.add_option("--heightmap", arguments.heightmap, "A 16-bit .png; its scale goes beside it")
        ->type_name("FILE");
    command.add_option("--mesh", arguments.mesh, "A .ply or .obj of the surface of SPH lava")
        ->type_name("FILE");
    command
        .add_option("--textures", arguments.textures,
                    "A folder for maps of height, thickness, temperature, crust and flow")
        ->type_name("DIR");
    command.add_option("--bounds", arguments.bounds, "The part to write (default: the whole terrain)")
        ->type_name("W,S,E,N")
        ->delimiter(',')
        ->expected(4);
    command
        .add_option("--size", arguments.size,
                    "Pixels along the longer side (default: one for each cell, or up to 2048 in a .glb)")
        ->type_name("N")
        ->check(CLI::Range(2, 16385));
}

void add_examples(CLI::App& app, int& status) {
    auto [command, arguments] = add(
        app, "examples", "List the built-in scenarios, or print one to start from", examples_command, status);
    CLI::Option* const name = command.add_option("NAME", arguments.name, "The example to print");
    command.add_flag("--keys", arguments.keys, "Print every scenario key, with its range and default")
        ->excludes(name);
}

void add_score(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "score", "Score a run or a forecast against a mapped flow", score_command, status);
    command.add_option("SIMULATED", arguments.simulated, "A result folder or a thickness raster")->required();
    command.add_option("OBSERVED", arguments.observed.file, "A raster, outlines or dated places, in any CRS")
        ->required();
    add_feature_options(command, arguments.observed);
    command.add_option("--time", arguments.time, "Score the flow as it was at this time or date")
        ->type_name("T");
    command.add_option("--time-field", arguments.time_field, "The attribute that has each feature's time")
        ->type_name("NAME");
    command
        .add_option("--vent", arguments.vent,
                    "Where run-out is measured from (default: the run's first vent)")
        ->type_name("X,Y")
        ->delimiter(',')
        ->expected(2);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void add_verify(CLI::App& app, int& status) {
    auto [command, arguments] =
        add(app, "verify", "Compute the known answers on this machine", verify_command, status);
    command.add_option("GROUP", arguments.group, "One group of checks (default: all)");
    add_backend_option(command, arguments.backend, "Only this back end (default: both)");
    add_device_option(command);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void add_bench(CLI::App& app, int& status) {
    auto [command, arguments] = add(app, "bench", "Time the engine on this machine", bench_command, status);
    command.add_option("GROUP", arguments.group, "One group of timings (default: all)")
        ->check(CLI::IsMember({"lava", "tephra", "crust", "blocks", "water", "fire", "particles", "sph",
                               "render", "ensemble", "forecast"}));
    command.add_option("--data", arguments.data, "Also time the real eruptions in this folder")
        ->type_name("DIR");
    add_device_option(command);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void add_validate(CLI::App& app, int& status) {
    auto [command, arguments] = add(app, "validate", "Run real eruptions and hold them against what was seen",
                                    validate_command, status);
    command.add_option("--data", arguments.data, "The folder of eruptions")->type_name("DIR")->required();
    command
        .add_option("-o,--output", arguments.folder, "Where results and maps go (default: validation.out)")
        ->type_name("DIR");
    command
        .add_option("--trials", arguments.trials,
                    "Trials of the joint fit; 0 scores only the defaults (default: 24)")
        ->check(CLI::Range(0, 1000));
    command.add_option("--seeds", arguments.seeds, "Seeds whose median is scored (default: 5)")
        ->check(CLI::Range(1, 100));
    command.add_flag("--forecasts", arguments.forecasts,
                     "Validate forecasts in place of single runs, and replay La Palma");
    add_backend_option(command, arguments.backend, "For the runs that are mapped; scores take the CPU");
    add_device_option(command);
    command.add_flag("--json", arguments.json, "Print JSON");
}

void add_manual(CLI::App& app, int& /*status*/) {
    app.add_subcommand("manual", "Print the manual page, for man -l -")->callback([&app] {
        fmt::print("{}", manual_page(app));
    });
}

int dispatch(int argc, char** argv) {
    CLI::App app("Scoria simulates lava flows on real terrain. Try: scoria view", "scoria");
    app.set_version_flag("--version", fmt::format("scoria {}", version()));
    app.require_subcommand(1);
    int status = 0;
    std::vector<std::string> names;
    for (void (*const add_command)(CLI::App&, int&) :
         {add_run, add_view, add_render, add_export, add_examples, add_score, add_dem, add_ensemble,
          add_forecast, add_paths, add_compare, add_calibrate, add_verify, add_bench, add_validate,
          add_manual}) {
        add_command(app, status);
        names.push_back(app.get_subcommands({}).back()->get_name());
    }
    if (argc > 1 && argv[1][0] != '-' && std::ranges::count(names, argv[1]) == 0) {
        throw InputError("there is no command \"{}\"; choose one of {}", argv[1], joined(names));
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        const std::string command =
            app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
        throw InputError("{}; see scoria {}--help", error.what(), command);
    }
    if (std::fflush(stdout) != 0) throw Failure("cannot write to standard output");
    return status;
}

}  // namespace
}  // namespace scoria::cli

int main(int argc, char** argv) {
    using namespace scoria::cli;
    std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size then fails the write, which can be reported
    try {
        scoria::economise_on_addresses();
        scoria::undo_default_mpi_binding();
        return dispatch(argc, argv);
    } catch (const scoria::InputError& error) {
        print_error(error.what());
        return exit_bad_input;
    } catch (const std::bad_alloc&) {
        print_error(scoria::out_of_memory);
    } catch (const std::exception& error) {
        print_error(error.what());
    }
    return exit_failure;
}
