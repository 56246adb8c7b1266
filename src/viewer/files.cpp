#include "viewer/files.hpp"

#include <imgui.h>

#include "io/files.hpp"
#include "io/picture_file.hpp"
#include "run/result_files.hpp"
#include "run/run_record.hpp"
#include "run/summary.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

bool was_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    key = ImGui::GetKeyIndex(key);
#endif
    return ImGui::IsKeyPressed(key, false);
}

namespace fs = std::filesystem;
using Kind = Dialog::Kind;

std::string unused_name(const State& state, std::string_view ending) {
    std::error_code error;
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{}-{}{}", state.sandbox->scenario().name, number, ending);
        if (!fs::exists(name, error)) return name;
    }
}

// Closes the dialog first, since what follows may open another.
void conclude(State& state) {
    const std::function<void()> then = std::exchange(state.dialog, {}).then;
    if (then) then();
}

void write_to(State& state, Kind kind, const fs::path& path) {
    if (kind == Kind::save_world) state.sandbox->save_world(path, state.look_assignments(), true);
    if (kind == Kind::save_scenario) state.sandbox->save_scenario(path, state.look_assignments());
    if (kind == Kind::export_rasters) {
        const ResultFolder folder(path);
        if (summarised_scenario(path))
            throw InputError("{} is a result folder, whose rasters must match its checkpoint; choose another",
                             path.string());
        for (const fs::path& file : folder.result_files()) refuse_if_input(state.sandbox->scenario(), file);
        write_rasters(path, state.sandbox->world());
    }
    state.say("Wrote " + path.string());
}

void accept_path(State& state) {
    const Dialog dialog = state.dialog;
    if (dialog.path.empty()) return;
    if (dialog.kind == Kind::open) {
        Source source = open_source(dialog.path);
        state.dialog = {};
        return once_work_is_safe(state, [&state, source] { state.open(source, false); });
    }
    std::error_code error;
    if (fs::exists(dialog.path, error) && !fs::is_empty(dialog.path, error)) {
        state.dialog = {Kind::replace, dialog.path, "", [&state, dialog] {
                            write_to(state, dialog.kind, dialog.path);
                            if (dialog.then) dialog.then();
                        }};
        return;
    }
    write_to(state, dialog.kind, dialog.path);
    conclude(state);
}

// The folder that the path is in. A click puts an entry into the path.
void draw_listing(std::string& path) {
    std::error_code error;
    const fs::path folder =
        fs::is_directory(path, error) && path.ends_with('/') ? fs::path(path) : fs::path(path).parent_path();
    std::vector<std::string> names = {"../"};
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
         entry != fs::directory_iterator() && names.size() < 2000; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.')) names.push_back(name + (entry->is_directory(error) ? "/" : ""));
    }
    std::sort(names.begin() + 1, names.end());
    ImGui::BeginChild("listing", {lines(32), lines(13)}, true);
    for (const std::string& name : names) {
        if (choice(name, false)) path = (folder / name).lexically_normal().string();
    }
    ImGui::EndChild();
}

void draw_path_question(State& state) {
    constexpr std::array prompts = {
        "", "Open a scenario, a DEM or a result folder", "Save the world to a folder",
        "Save a scenario that replays what was drawn", "Export GeoTIFFs to a folder"};
    Dialog& dialog = state.dialog;
    text(prompts.at(static_cast<std::size_t>(dialog.kind)));
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(lines(32));
    bool accepted = edit_text("##path", dialog.path,
                              ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    draw_listing(dialog.path);
    accepted = ImGui::Button(dialog.kind == Kind::open ? "Open" : "Save") || accepted;
    if (accepted) accept_path(state);
}

void draw_question(State& state) {
    if (state.dialog.kind == Kind::unsaved) {
        text("There are edits that have not been saved.");
        if (ImGui::Button("Save") || was_pressed(ImGuiKey_Enter))
            return save_world(state, std::exchange(state.dialog, {}).then);
        ImGui::SameLine();
        if (ImGui::Button("Discard them")) conclude(state);
    } else if (state.dialog.kind == Kind::replace) {
        text(state.dialog.path + " is already there.");
        if (ImGui::Button("Replace it")) conclude(state);
    } else {
        draw_path_question(state);
    }
}

}  // namespace

void once_work_is_safe(State& state, std::function<void()> then) {
    if (!state.sandbox->unsaved()) return then();
    state.dialog = {Kind::unsaved, "", "", std::move(then)};
}

void open_named(State& state, const std::string& name, bool under_way) {
    once_work_is_safe(state, [&state, name, under_way] {
        if (!open_forge(name)) return state.open(open_source(name), under_way);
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
    const char* const ending = kind == Kind::save_world      ? ".out"
                               : kind == Kind::save_scenario ? ".toml"
                                                             : "-rasters";
    state.dialog = {kind, kind == Kind::open ? "" : unused_name(state, ending), "", std::move(then)};
}

void take_screenshot(State& state) {
    Scene scene = state.scene;
    scene.infrared = state.infrared ? 1 : 0;
    scene.lens_radius = 0;
    const glm::ivec2 size = state.window.pixels();
    const int samples = state.window.device()->is_software() ? 3 : 64;
    const Image image = state.renderer->still(state.sandbox->simulation(), scene, {size.x, size.y}, samples);
    const std::string name = unused_name(state, ".png");
    write_file(name, picture_png(image, state.infrared ? infrared_legend() : scene.legend));
    state.say("Wrote " + name);
}

std::string rescue_drawing(State& state) {
    std::string name = unused_name(state, "-rescued.toml");
    state.sandbox->save_scenario(name, state.look_assignments());
    return name;
}

void draw_dialog(State& state) {
    if (state.dialog.kind == Kind::none) return;
    const Kind kind = state.dialog.kind;
    const std::string name = fmt::format("question {}", static_cast<int>(kind));
    if (!ImGui::IsPopupOpen(name.c_str())) ImGui::OpenPopup(name.c_str());
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (!ImGui::BeginPopupModal(name.c_str(), nullptr,
                                ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar))
        return;
    state.attempt([&] { draw_question(state); });
    ImGui::SameLine();
    if (ImGui::Button("Cancel") || was_pressed(ImGuiKey_Escape)) state.dialog = {};
    if (!state.dialog.error.empty()) wrapped(state.dialog.error, lines(32));
    if (state.dialog.kind != kind) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace scoria::viewer
