#include "viewer/legend.hpp"

#include <imgui.h>

#include "viewer/widgets.hpp"

namespace scoria::viewer {

void draw_legend(const Legend& legend, bool on_the_right, float lines_below) {
    constexpr ImU32 ink = IM_COL32(255, 255, 255, 230);
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    const float width = std::max(lines(20), ImGui::CalcTextSize(legend.title.c_str()).x);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 corner{on_the_right ? screen.x - width - lines(2.2F) : lines(2.2F),
                        screen.y - lines(3.2F + lines_below)};
    canvas.AddRectFilled({corner.x - lines(1.6F), corner.y - lines(2)},
                         {corner.x + width + lines(1.6F), corner.y + lines(2.6F)}, IM_COL32(18, 17, 17, 225),
                         lines(0.3F));
    canvas.AddText({corner.x, corner.y - lines(1.5F)}, ink, legend.title.c_str());
    constexpr int bands = 96;
    for (int i = 0; i < bands; ++i) {
        const std::array<float, 3> colour = legend.colour((i + 0.5) / bands);
        const float left = corner.x + width * static_cast<float>(i) / bands;
        canvas.AddRectFilled({left, corner.y}, {left + width / bands + 1, corner.y + lines(0.8F)},
                             ImColor(colour[0], colour[1], colour[2]));
    }
    for (const Legend::Tick& tick : legend.ticks) {
        const float x = corner.x + width * static_cast<float>(tick.along);
        canvas.AddLine({x, corner.y + lines(0.8F)}, {x, corner.y + lines(1.1F)}, ink);
        canvas.AddText({x - ImGui::CalcTextSize(tick.label.c_str()).x / 2, corner.y + lines(1.2F)}, ink,
                       tick.label.c_str());
    }
}

}  // namespace scoria::viewer
