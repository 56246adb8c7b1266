#include "run/forge_files.hpp"

#include <nlohmann/json.hpp>

#include "core/resources.hpp"
#include "fire/flame_height.hpp"
#include "io/picture_file.hpp"
#include "render/fire/forge_renderer.hpp"
#include "run/film_files.hpp"
#include "run/folder/result_folder.hpp"
#include "run/folder/summary.hpp"
#include "run/picture_job.hpp"
#include "run/provenance.hpp"
#include "scenario/scenario_text.hpp"

namespace scoria {
namespace {

constexpr double longest_burn = 3600;  // s

Forge forge_for_files(const ForgeScenario& scenario, const std::shared_ptr<Device>& device) {
    ForgeSettings settings = scenario.forge;
    if (settings.quality == "auto") settings.quality = device->is_software() ? "medium" : "ultra";
    return {device, settings, static_cast<std::uint64_t>(scenario.seed)};
}

// `go_on` is asked after each step.
bool burn_until(Forge& forge, double time, const std::function<bool()>& go_on) {
    while (forge.time() + Forge::step_seconds / 2 < time) {
        forge.step();
        Device::finish();
        if (!go_on()) return false;
    }
    return true;
}

bool film_forge(const ForgeScenario& scenario, Forge& forge, ForgeShot shot, bool linear,
                const RenderOptions& options, const std::shared_ptr<Device>& device) {
    const double start = options.start.value_or(options.time ? std::max(*options.time - options.length, 0.0)
                                                             : scenario.duration);
    const double end = options.time.value_or(start + options.length);
    const int frames = film_frames(start, end, options.length, options.frames_per_second);
    FilmFiles film(options, frames,
                   fmt::format("{} {} {} {} {}", scenario_text(scenario), start, end,
                               static_cast<int>(shot.view), device->renderer()));
    ForgeRenderer renderer(device);
    for (int frame = 0; frame < frames; ++frame) {
        const double progress = 1.0 * (frame + 1) / frames;
        const auto go_on = [&] { return options.on_progress(forge.time(), end); };
        if (!burn_until(forge, std::lerp(start, end, progress), go_on) || !go_on()) return film.stop();
        if (frame < film.done()) continue;
        shot.camera.bearing = scenario.bearing - scenario.orbit * (1 - progress);
        film.add_frame(renderer.still(forge, shot, options.samples.value_or(for_a_film.on(*device)), linear),
                       legend_of(shot.view), 1);
    }
    film.finish();
    return true;
}

void write_forge_summary(ResultFolder& folder, const Forge& forge, double flame_height,
                         const std::string& digest, const Device& device) {
    const FireGrid& grid = forge.solver().grid();
    const nlohmann::ordered_json summary = {
        {"status", "finished"},
        {"version", version()},
        {"simulated_seconds", forge.time()},
        {"steps", forge.solver().steps()},
        {"device", device.renderer()},
        {"voxels", {grid.voxels.x, grid.voxels.z, grid.voxels.y}},
        {"voxel_m", grid.voxel},
        {"flame_height_m", flame_height},
        {"scenario_digest", digest},
    };
    folder.write("summary.json", summary.dump(2) + "\n");
}

}  // namespace

Forge burnt_forge(const ForgeScenario& scenario, const std::shared_ptr<Device>& device) {
    Forge forge = forge_for_files(scenario, device);
    burn_until(forge, scenario.duration, [] { return true; });
    return forge;
}

bool render_forge(const ForgeScenario& scenario, ForgeView view, const RenderOptions& options) {
    const std::string ending =
        picture_ending(options.file, forge_view_names.at(static_cast<std::size_t>(view)));
    if (!options.passes.empty()) throw InputError("the forge has no passes; see its views instead");
    if (same_file(options.file, scenario.file))
        throw InputError("{} is an input of this scenario; choose another name", options.file.string());
    if (const double latest = std::max(options.time.value_or(0), options.start.value_or(0));
        latest > longest_burn)
        throw InputError("the forge burns for at most {}, not {}", format_duration(longest_burn),
                         format_duration(latest));
    make_folder_of(options.file);
    const std::shared_ptr<Device> device = device_for_pictures();
    Forge forge = forge_for_files(scenario, device);
    const ForgeShot shot{camera_of(scenario), view, {options.width, options.height}};
    const bool linear = ending == ".exr";
    if (is_film(options.file)) return film_forge(scenario, forge, shot, linear, options, device);

    const double end = options.time.value_or(scenario.duration);
    if (!burn_until(forge, end, [&] { return options.on_progress(forge.time(), end); })) return false;
    const Image image =
        ForgeRenderer(device).still(forge, shot, options.samples.value_or(for_a_still.on(*device)), linear);
    write_file(options.file, linear ? picture_exr(image) : picture_png(image, legend_of(view)));
    return true;
}

bool render_source(const std::string& name, std::span<const std::string> overrides, const std::string& view,
                   RenderOptions options) {
    if (const std::optional<ForgeScenario> forge = open_forge(name, overrides))
        return render_forge(*forge, forge_view_named(view), options);
    options.view = view_named(view);
    const Source source = open_source(name, overrides);
    for (const std::string& warning : source.warnings) options.on_warning(warning);
    return render_file(source, options);
}

bool run_forge(const ForgeScenario& scenario, const RunOptions& options) {
    const std::shared_ptr<Device> device = device_for_pictures();
    Forge forge = forge_for_files(scenario, device);
    const std::string text = scenario_text(scenario);
    const std::string digest = digest_of({{"forge", text}});
    ResultFolder folder(options.folder);
    refuse_other_results(folder, digest, options.overwrite);
    if (folder.holds_as(scenario.file, "scenario.toml") &&
        scenario_text(open_forge(scenario.file.string()).value_or(scenario)) != text)
        throw InputError("{} is an input of this run, which would replace it; choose another folder with -o",
                         scenario.file.string());

    const bool draws = options.pictures && options.scene;
    std::vector<std::string> names = {"summary.json"};
    if (!folder.holds_as(scenario.file, "scenario.toml")) names.emplace_back("scenario.toml");
    if (draws) names.emplace_back("scene.png");
    const auto is_there = [&folder](const std::string& name) { return folder.has(name); };
    if (!options.overwrite && options.times == nullptr && read_summary(folder.path()) &&
        std::ranges::all_of(names, is_there))
        return true;
    folder.refuse_to_replace_others(names);
    forge.solver().kernels().times = options.times;
    std::vector<double> tips;
    const bool finished = burn_until(forge, scenario.duration, [&] {
        if (2 * forge.time() > scenario.duration && forge.solver().steps() % 3 == 0)
            tips.push_back(
                std::max(flame_tip(forge.solver(), forge.physics().ambient) - hearth::burners[0].z, 0.0));
        return options.on_progress(forge.time());
    });
    if (!finished) return false;
    const std::string picture =
        draws ? picture_png(ForgeRenderer(device).still(forge, {camera_of(scenario)}, for_a_run.on(*device)),
                            std::nullopt)
              : "";
    if (options.overwrite) folder.clear(std::array{scenario.file});
    write_forge_summary(folder, forge, mean_flame_height(tips), digest, *device);
    if (!folder.holds_as(scenario.file, "scenario.toml"))
        folder.write("scenario.toml", fmt::format("# Written by Scoria {}.\n{}", version(), text));
    if (draws) folder.write("scene.png", picture);
    return true;
}

}  // namespace scoria
