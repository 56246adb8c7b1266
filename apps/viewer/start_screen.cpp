#include <imgui.h>

#include <bit>

#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/picture_file.hpp"
#include "scenario/examples.hpp"
#include "viewer/files.hpp"
#include "viewer/panels.hpp"
#include "viewer/recent_work.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

constexpr int thumbnail_width = 192;  // as tools/gallery makes them
constexpr int thumbnail_height = 108;

std::unique_ptr<GlTexture> thumbnail_of(const std::string& example) {
    const std::optional<std::string> pixels =
        png_pixels(resource("examples/thumbnails/" + example + ".png"), thumbnail_width, thumbnail_height);
    if (!pixels) throw Failure("the thumbnail of {} is damaged", example);
    std::vector<float> texels;
    for (const char byte : *pixels) {
        texels.push_back(static_cast<float>(static_cast<unsigned char>(byte)) / 255);
        if (texels.size() % 4 == 3) texels.push_back(1);
    }
    std::unique_ptr<GlTexture> texture =
        std::make_unique<GlTexture>(TextureShape{TexelFormat::rgba8, thumbnail_width, thumbnail_height});
    texture->write(texels);
    return texture;
}

void draw_heading(const char* words) {
    ImGui::Spacing();
    accented(words);
}

void draw_tooltip(std::string_view words) {
    if (!ImGui::IsItemHovered()) return;
    ImGui::BeginTooltip();
    wrapped(printable(words), lines(24));
    ImGui::EndTooltip();
}

void draw_recent(State& state, std::span<const std::filesystem::path> paths) {
    if (!paths.empty()) draw_heading("Recent work");
    for (const std::filesystem::path& path : paths) {
        ImGui::PushID(path.c_str());
        ImGui::BeginGroup();
        const bool chosen = choice(path.filename().string(), false);
        ImGui::SameLine();
        ImGui::TextDisabled("in %s", printable(path.parent_path().filename().string()).c_str());
        ImGui::EndGroup();
        draw_tooltip(path.string());
        ImGui::PopID();
        if (chosen) state.attempt([&] { open_named(state, path.string()); });
    }
}

}  // namespace

float start_screen_width() {
    return std::clamp(0.33F * ImGui::GetIO().DisplaySize.x, lines(17), lines(44));
}

void StartScreen::draw_example(State& state, const std::string& name, float width) {
    std::unique_ptr<GlTexture>& picture = pictures_[name];
    if (!picture) picture = thumbnail_of(name);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + width, corner.y + width * thumbnail_height / thumbnail_width};
    const bool chosen = ImGui::InvisibleButton(name.c_str(), {width, end.y - corner.y});
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{picture->name()}), corner, end);
    canvas.AddRectFilled({corner.x, end.y - lines(1.2F)}, end, IM_COL32(0, 0, 0, 150));
    canvas.AddText({corner.x + lines(0.3F), end.y - lines(1.15F)}, IM_COL32_WHITE, name.c_str());
    if (ImGui::IsItemHovered()) canvas.AddRect(corner, end, IM_COL32(255, 165, 100, 255), 0, 0, lines(0.15F));
    draw_tooltip(example_summary(name));
    if (chosen) state.attempt([&] { open_named(state, name, true); });
}

void StartScreen::draw(State& state) {
    if (!state.show_start) return recent_.reset();
    if (!recent_) recent_ = recent_work();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({lines(0.6F), lines(2.1F)});
    ImGui::SetNextWindowSize({start_screen_width(), screen.y - lines(timeline_lines + 2.7F)});
    if (ImGui::Begin("Start", &state.show_start,
                     ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoNav)) {
        const float room = ImGui::GetContentRegionAvail().x;
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        const ImVec2 button{(room - gap) / 2, lines(2)};
        if (ImGui::Button("Open a terrain...", button)) ask_for_path(state, Dialog::Kind::open_terrain);
        ImGui::SameLine();
        if (ImGui::Button("Open other work...", button)) ask_for_path(state, Dialog::Kind::open);
        ImGui::TextDisabled("Or drop a file on this window.");
        draw_recent(state, *recent_);
        draw_heading("Examples");
        const int columns = std::max(static_cast<int>(room / lines(8)), 2);
        int count = 0;
        for (const std::string& name : all_example_names()) {
            if (count++ % columns > 0) ImGui::SameLine();
            draw_example(state, name, (room + gap) / static_cast<float>(columns) - gap);
        }
    }
    ImGui::End();
}

}  // namespace scoria::viewer
