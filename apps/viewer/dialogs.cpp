// The questions that opening and saving ask.

#include <imgui.h>

#include "run/forge_files.hpp"
#include "viewer/files.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

namespace fs = std::filesystem;
using Kind = Dialog::Kind;

bool was_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    key = ImGui::GetKeyIndex(key);
#endif
    return ImGui::IsKeyPressed(key, false);
}

// Closes the dialog first, since what follows may open another.
void conclude(State& state) {
    const std::function<void()> then = std::exchange(state.dialog, {}).then;
    if (then) then();
}

bool opens(Kind kind) {
    return kind == Kind::open || kind == Kind::open_terrain;
}

void accept_path(State& state) {
    const Dialog dialog = state.dialog;
    if (dialog.path.empty()) return;
    if (opens(dialog.kind)) {
        if (open_forge(dialog.path)) {
            state.dialog = {};
            return open_named(state, dialog.path);
        }
        Document document = open_document(dialog.path);
        state.dialog = {};
        return once_work_is_safe(state, [&state, document] { state.open(document, false); });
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
    constexpr std::array prompts = {"",
                                    "Open a scenario, a DEM, or the folder of a run or a forecast",
                                    "Open a terrain: a GeoTIFF, an ASCII grid or any other DEM",
                                    "Save the world to a folder",
                                    "Save a scenario that replays what was drawn",
                                    "Save a scenario that replays the other branch",
                                    "Export GeoTIFFs to a folder"};
    Dialog& dialog = state.dialog;
    text(prompts.at(static_cast<std::size_t>(dialog.kind)));
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(lines(32));
    bool accepted = edit_text("##path", dialog.path,
                              ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    draw_listing(dialog.path);
    accepted = ImGui::Button(opens(dialog.kind) ? "Open" : "Save") || accepted;
    if (accepted) accept_path(state);
}

void save_both_branches(State& state, const std::function<void()>& then) {
    if (!state.sandbox->branch_is_unsaved()) return ask_for_path(state, Kind::save_other_scenario, then);
    save_world(state, [&state, then] { once_work_is_safe(state, then); });
}

void draw_question(State& state) {
    if (state.dialog.kind == Kind::unsaved) {
        ImGui::Dummy({lines(28), 0});  // so that the buttons of one question lie on those of the next
        text(state.sandbox->branch_is_unsaved() ? "There are edits that have not been saved."
                                                : "The other branch has edits that have not been saved.");
        if (ImGui::Button("Save") || was_pressed(ImGuiKey_Enter))
            return save_both_branches(state, std::exchange(state.dialog, {}).then);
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
