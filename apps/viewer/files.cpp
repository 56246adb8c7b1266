#include "viewer/files.hpp"

#include "io/files.hpp"
#include "io/picture_file.hpp"
#include "run/folder/result_names.hpp"
#include "run/folder/run_record.hpp"
#include "run/folder/summary.hpp"
#include "run/forge_files.hpp"
#include "run/result_files.hpp"
#include "viewer/recent_work.hpp"

namespace scoria::viewer {
namespace {

namespace fs = std::filesystem;
using Kind = Dialog::Kind;

Image side_by_side(const Image& left, const Image& right) {
    Image both{left.width + right.width, left.height, {}};
    for (int y = 0; y < both.height; ++y) {
        for (int x = 0; x < both.width; ++x)
            both.pixels.push_back(x < left.width ? left.at(x, y) : right.at(x - left.width, y));
    }
    return both;
}

}  // namespace

std::string unused_name(std::string_view stem, std::string_view ending) {
    std::error_code error;
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{}-{}{}", stem, number, ending);
        if (!fs::exists(name, error)) return name;
    }
}

void write_to(State& state, Kind kind, const fs::path& path) {
    if (kind == Kind::save_world) state.sandbox->save_world(path, state.look_assignments(), true);
    if (kind == Kind::save_scenario) state.sandbox->save_scenario(path, state.look_assignments());
    if (kind == Kind::save_other_scenario) state.sandbox->save_other_scenario(path);
    if (kind == Kind::export_rasters) {
        if (read_summary(path))
            throw InputError("{} is a result folder, whose rasters must match its checkpoint; choose another",
                             path.string());
        for (const std::string& name : files_named_like_results(path))
            refuse_if_input(state.sandbox->scenario(), path / name);
        for_each_raster(state.sandbox->world(),
                        [&path](const std::string& name, const Raster& raster, const RasterLabel& label) {
                            write_geotiff(path / (name + ".tif"), raster, label);
                        });
    }
    if (kind != Kind::export_rasters) add_to_recent_work(path);
    state.say("Wrote " + path.string());
}

void once_work_is_safe(State& state, std::function<void()> then) {
    if (!state.sandbox->unsaved()) return then();
    state.dialog = {Kind::unsaved, "", "", std::move(then)};
}

void open_named(State& state, const std::string& name, bool under_way) {
    once_work_is_safe(state, [&state, name, under_way] {
        if (!open_forge(name)) return state.open(open_document(name), under_way);
        state.next_source = name;
        state.closing = true;
    });
}

void save_world(State& state, std::function<void()> then) {
    if (!state.sandbox->is_saved_to_its_folder())
        return ask_for_path(state, Kind::save_world, std::move(then));
    write_to(state, Kind::save_world, fs::path(state.sandbox->folder()));
    if (then) then();
}

void ask_for_path(State& state, Kind kind, std::function<void()> then) {
    const char* const ending = kind == Kind::save_world       ? ".out"
                               : kind == Kind::export_rasters ? "-rasters"
                                                              : ".toml";
    state.dialog = {kind,
                    kind == Kind::open || kind == Kind::open_terrain
                        ? ""
                        : unused_name(state.sandbox->scenario().name, ending),
                    "", std::move(then)};
}

void take_screenshot(State& state) {
    Scene scene = state.scene;
    scene.infrared = state.infrared ? 1 : 0;
    scene.lens_radius = 0;
    const glm::ivec2 size = state.pane_pixels();
    const int samples = state.window.device()->is_software() ? 3 : 64;
    Image image =
        state.renderer->still(frame_of(state.sandbox->simulation()), scene, {size.x, size.y}, samples);
    if (const Player* const other = state.sandbox->shown_branch()) {
        Renderer& renderer = *state.other_renderer;
        renderer.still(frame_of(other->simulation()), scene, {size.x, size.y}, samples);
        renderer.set_exposure(state.renderer->exposure());
        renderer.develop(scene, 0);
        image = side_by_side(image, renderer.picture());
    }
    const std::string name = unused_name(state.sandbox->scenario().name, ".png");
    write_file(name, picture_png(image, state.infrared ? infrared_legend() : scene.legend));
    state.say("Wrote " + name);
}

std::string rescue_drawing(State& state) {
    Sandbox& sandbox = *state.sandbox;
    std::string name = unused_name(state.sandbox->scenario().name, "-rescued.toml");
    sandbox.save_scenario(name, state.look_assignments());
    if (!sandbox.unsaved()) return name;
    const std::string other_name = unused_name(state.sandbox->scenario().name, "-rescued.toml");
    sandbox.save_other_scenario(other_name);
    return name + " and " + other_name;
}

}  // namespace scoria::viewer
