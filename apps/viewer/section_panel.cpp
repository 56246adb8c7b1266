#include <imgui.h>

#include "simulation/section.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"

namespace scoria::viewer {
namespace {

constexpr int section_columns = 400;
constexpr ImU32 sky_colour = IM_COL32(186, 205, 222, 255);
constexpr ImU32 ground_colour = IM_COL32(150, 132, 108, 255);
constexpr ImU32 water_colour = IM_COL32(52, 124, 182, 255);
constexpr ImU32 rock_colour = IM_COL32(70, 62, 58, 255);
constexpr ImU32 label_colour = IM_COL32(20, 20, 20, 255);
constexpr std::array<ImU32, stratum_names.size()> stratum_colours = {
    IM_COL32(126, 74, 56, 255),   IM_COL32(84, 82, 86, 255), IM_COL32(255, 190, 50, 255),
    IM_COL32(255, 255, 255, 255), IM_COL32(34, 32, 36, 255), IM_COL32(122, 92, 140, 255),
    IM_COL32(232, 84, 28, 255)};

// From metres along the path and up, to the screen.
struct Plot {
    ImVec2 corner;
    ImVec2 size;
    double length;
    double lowest;
    double highest;

    [[nodiscard]] ImVec2 at(double along, double height) const {
        return {corner.x + size.x * single(along / length),
                corner.y + size.y * single((highest - height) / (highest - lowest))};
    }
};

void level(Section& section) {
    const double spacing = section.columns[1].along - section.columns[0].along;
    for (Section::CutBody& rock : section.rocks)
        rock.height -=
            section
                .columns[std::min(static_cast<std::size_t>(rock.along / spacing), section.columns.size() - 1)]
                .ground;
    for (Section::Column& column : section.columns) column.ground = 0;
}

Plot plot_of(const Section& section) {
    Plot plot{ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail(), section.columns.back().along,
              infinity, -infinity};
    for (const Section::Column& column : section.columns) {
        plot.lowest = std::min(plot.lowest, column.ground);
        plot.highest = std::max(plot.highest, column.top() + column.water);
    }
    const double margin = 0.15 * (plot.highest - plot.lowest) + 0.2;
    plot.lowest -= margin;
    plot.highest += margin;
    return plot;
}

void draw_strata(ImDrawList& canvas, const Plot& plot, const Section& section) {
    const ImDrawListFlags flags =
        std::exchange(canvas.Flags, ImDrawListFlags_None);  // smoothed edges would leave seams
    for (std::size_t i = 1; i < section.columns.size(); ++i) {
        const Section::Column& left = section.columns[i - 1];
        const Section::Column& right = section.columns[i];
        glm::dvec2 bottom(plot.lowest);
        const auto fill_to = [&](glm::dvec2 top, ImU32 colour) {
            if (top != bottom)
                canvas.AddQuadFilled(plot.at(left.along, top.x), plot.at(right.along, top.y),
                                     plot.at(right.along, bottom.y), plot.at(left.along, bottom.x), colour);
            bottom = top;
        };
        fill_to({left.ground, right.ground}, ground_colour);
        for (std::size_t j = 0; j < stratum_colours.size(); ++j)
            fill_to(bottom + glm::dvec2(left.thickness.at(j), right.thickness.at(j)), stratum_colours.at(j));
        fill_to(bottom + glm::dvec2(left.water, right.water), water_colour);
    }
    canvas.Flags = flags;
    for (const Section::CutBody& rock : section.rocks) {
        for (int i = 0; i < 12; ++i)
            canvas.PathLineTo(plot.at(rock.along + rock.radius * std::cos(30 * degree * i),
                                      rock.height - rock.radius * std::sin(30 * degree * i)));
        canvas.PathFillConvex(rock_colour);
    }
}

void draw_scales(ImDrawList& canvas, const Plot& plot) {
    const double span = plot.highest - plot.lowest;
    const double decade = std::pow(10, std::floor(std::log10(span / 2)));
    const double interval = decade * (span / decade > 10 ? 5 : span / decade > 5 ? 2 : 1);
    for (int i = static_cast<int>(std::ceil(plot.lowest / interval)); i * interval < plot.highest; ++i) {
        const ImVec2 tick = plot.at(0, i * interval);
        canvas.AddLine(tick, {tick.x + lines(0.4F), tick.y}, label_colour);
        canvas.AddText({tick.x + lines(0.5F), tick.y - lines(0.5F)}, label_colour,
                       fmt::format("{:g} m", i * interval).c_str());
    }
    const std::string scale = fmt::format("{:.0f} m long, heights × {:.1f}", plot.length,
                                          (plot.size.y / span) / (plot.size.x / plot.length));
    canvas.AddText({plot.corner.x + plot.size.x - ImGui::CalcTextSize(scale.c_str()).x - lines(0.4F),
                    plot.corner.y + lines(0.2F)},
                   label_colour, scale.c_str());
}

void draw_key() {
    for (std::size_t i = 0; i < stratum_names.size(); ++i) {
        ImGui::SameLine();
        ImGui::ColorButton(stratum_names.at(i).data(), ImColor(stratum_colours.at(i)),
                           ImGuiColorEditFlags_NoTooltip);
        ImGui::SameLine(0, lines(0.25F));
        text(stratum_names.at(i));
    }
}

}  // namespace

void draw_section(State& state) {
    if (state.section.empty()) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({lines(0.6F), screen.y - lines(timeline_lines + 0.6F)}, ImGuiCond_FirstUseEver,
                            {0, 1});
    ImGui::SetNextWindowSize({std::min(lines(52), screen.x - lines(1.2F)), std::min(lines(13), screen.y / 2)},
                             ImGuiCond_FirstUseEver);
    bool open = true;
    if (ImGui::Begin("Cross-section", &open, ImGuiWindowFlags_NoScrollbar)) {
        ImGui::Checkbox("level the ground", &state.level_section);
        draw_key();
        Section section = section_along(state.sandbox->world(), state.section, section_columns);
        if (section.columns.size() > 1) {
            if (state.level_section) level(section);
            const Plot plot = plot_of(section);
            ImDrawList& canvas = *ImGui::GetWindowDrawList();
            canvas.AddRectFilled(plot.at(0, plot.highest), plot.at(plot.length, plot.lowest), sky_colour);
            draw_strata(canvas, plot, section);
            draw_scales(canvas, plot);
        }
    }
    ImGui::End();
    if (!open) state.section.clear();
}

}  // namespace scoria::viewer
