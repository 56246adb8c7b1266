#include <imgui.h>

#include "simulation/systems.hpp"
#include "viewer/panels.hpp"
#include "viewer/widgets.hpp"
#include "world/heights.hpp"
#include "world/particles/columns.hpp"

namespace scoria::viewer {
namespace {

void row(std::string_view name, const std::string& value) {
    ImGui::TextDisabled("%.*s", static_cast<int>(name.size()), name.data());
    ImGui::SameLine(lines(7.5F));
    text(value);
}

void draw_probe(const State& state) {
    if (!state.under_pointer) return;
    const World& world = state.sandbox->world();
    const Point point{state.under_pointer->x, state.under_pointer->y};
    if (!world.grid().contains(point)) return;
    const CellIndex cell = world.grid().cell_at(point);
    const auto value = [&](Layer layer, int east = 0, int south = 0) {
        return layer_value(world, layer, {cell.column + east, cell.row + south});
    };
    row("Place", fmt::format("{:.0f}, {:.0f}", point.x, point.y));
    row("Height", fmt::format("{:.1f} m", surface_height(world, point)));
    const float liquid = value(layer_liquid);
    if (value(layer_arrival) > 0) {
        row("Liquid, solid", fmt::format("{:.2f} m, {:.2f} m", liquid, value(layer_solid)));
        row("Arrived at", format_duration(value(layer_arrival)));
    }
    if (value(layer_cavity) > 0) {
        row("Roof", fmt::format("{:.2f} m", value(layer_solid) - value(layer_floor)));
        row("Core, void",
            fmt::format("{:.2f} m, {:.2f} m", value(layer_core), value(layer_cavity) - value(layer_core)));
    }
    if (value(layer_scoria) + value(layer_spatter) > 0.005F)
        row("Scoria, spatter", fmt::format("{:.2f} m, {:.2f} m", value(layer_scoria), value(layer_spatter)));
    if (value(layer_water) > 0.005F) row("Water", fmt::format("{:.2f} m", value(layer_water)));
    if (value(layer_cut) + value(layer_silt) > 0.005F)
        row("Cut, silt", fmt::format("{:.2f} m, {:.2f} m", value(layer_cut), value(layer_silt)));
    if (liquid > footprint_thickness) {
        const float flux = std::hypot(value(layer_flux_x) + value(layer_flux_x, 1, 0),
                                      value(layer_flux_y) + value(layer_flux_y, 0, 1)) /
                           2;
        row("Core",
            fmt::format("{:.0f} °C", value(layer_excess_temperature) + temperature_origin - zero_celsius));
        row("Speed", fmt::format("{:.3f} m/s", flux / liquid));
        row("Crust, crystals",
            fmt::format("{:.0f}%, {:.0f}%", 100 * value(layer_crust), 100 * value(layer_crystals)));
    }
    if (const Drape* const drape = state.scene.drape.get()) {
        const CellIndex on = drape->values.grid.cell_at(point);
        if (drape->values.has_data(on.column, on.row))
            row("On the scale", fmt::format("{:.3g}", drape->values.at(on.column, on.row)));
    }
    const View& view = state.scene.view;
    if (view.kind == View::Kind::layer)
        row(view.name, fmt::format("{:.5g} {}", value(view.layer) + view.offset, view.unit));
    ImGui::Separator();
}

// Against time, however unevenly the rows are spaced.
void plot(std::span<const Measures> series, double Measures::*member, const std::string& caption) {
    std::array<float, 96> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double time = series.back().time * static_cast<double>(i) / (values.size() - 1);
        const auto after =
            std::ranges::lower_bound(series.begin(), series.end() - 1, time, {}, &Measures::time);
        const Measures& before = *(after == series.begin() ? after : after - 1);
        const double along =
            after->time > before.time ? (time - before.time) / (after->time - before.time) : 1;
        values.at(i) = static_cast<float>(std::lerp(before.*member, (*after).*member, along));
    }
    text(caption);
    ImGui::PushID(caption.front());
    ImGui::PlotLines("", values.data(), values.size(), 0, nullptr, 0, FLT_MAX, {lines(15), lines(2.4F)});
    ImGui::PopID();
}

void draw_inspector(State& state) {
    ImGui::SetNextWindowPos({lines(21), lines(2.2F)}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Inspector", &state.show_inspector, ImGuiWindowFlags_AlwaysAutoResize)) {
        const Simulation& simulation = state.sandbox->simulation();
        const Grid& grid = simulation.world().grid();
        row("Grid", fmt::format("{} × {} cells of {:g} m", grid.columns, grid.rows, grid.cell_size));
        row("Tiles", fmt::format("{} active of {}", simulation.world().lava_tiles.size(),
                                 simulation.world().pool.tiles().size()));
        row("Ticks", fmt::format("{}, now of {:g} s", simulation.world().clock.tick,
                                 simulation.world().solver().tick));
        for (const Figure& figure : system_figures(simulation.world(), state.sandbox->series().back())) {
            if (!figure.path.ends_with("/steps")) continue;
            const std::string name = figure.path.substr(1, figure.path.size() - 7);
            row(figure.path == "/steps" ? "Steps" : "  of " + name,
                fmt::format("{}", std::get<std::int64_t>(figure.value)));
        }
        row("Parcels", fmt::format("{} in the air", simulation.world().parcels.count));
        row("Bodies", fmt::format("{} rocks and trees", simulation.world().bodies.count));
        row("Particles", fmt::format("{} fast, {} SPH", simulation.world().particles.live.size(),
                                     simulation.world().sph.live.size()));
        row("Volume error", fmt::format("{:.1e}", state.sandbox->series().back().balance_error));
        row("Solver", simulation.backend().description());
        row("Renderer", state.window.device()->renderer());
        row("Picture", fmt::format("{} × {}, {} samples", state.quality.width, state.quality.height,
                                   state.renderer->samples()));
        row("Frames", fmt::format("{:.1f} a second, {} triangles", state.frames_per_second,
                                  state.renderer->triangles()));
        ImGui::Separator();
        for (const auto& [name, seconds] : state.pass_times)
            row(name, fmt::format("{:.2f} ms", 1e3 * seconds));
    }
    ImGui::End();
}

}  // namespace

void draw_readouts(State& state) {
    if (state.show_inspector) draw_inspector(state);
    if (!state.show_panels || state.show_settings || state.sandbox->shown_branch() != nullptr) return;
    if (begin_corner("readouts", 1, 1, true, timeline_lines)) {
        for (const std::string& warning : full_pool_warnings(state.sandbox->world()))
            wrapped(warning, lines(15));
        draw_probe(state);
        const std::span<const Measures> series = state.sandbox->series();
        plot(series, &Measures::erupted, fmt::format("Volume  {:.0f} m³", series.back().erupted));
        plot(series, &Measures::runout, fmt::format("Run-out  {:.0f} m", series.back().runout));
    }
    ImGui::End();
}

}  // namespace scoria::viewer
