#include "run/texture_maps.hpp"

#include <nlohmann/json.hpp>

#include "io/files.hpp"
#include "io/heightmap.hpp"
#include "simulation/fields.hpp"

namespace scoria {
namespace {

constexpr double hottest_mapped = 1600;  // °C, the most that a vent may have
constexpr float thinnest_open = 0.01F;   // m; thinner liquid counts as crust, and as still

float largest_in(std::span<const Raster> bands) {
    float largest = 0;
    for (const Raster& band : bands) {
        for (const float value : band.values) largest = std::fmax(largest, std::abs(value));
    }
    return largest > 0 ? largest : 1;
}

// Resampling would spread no-data's neighbours into it.
Raster with_zeros(Raster raster) {
    std::ranges::replace_if(
        raster.values, [](float value) { return std::isnan(value); }, 0.0F);
    return raster;
}

Raster crust_map(const World& world, const Raster& liquid) {
    Raster crust = field(world, "crust");
    for (std::size_t i = 0; i < crust.values.size(); ++i)
        crust.values[i] = liquid.values[i] > thinnest_open ? crust.values[i] : 1;
    return crust;
}

// The mean of a cell's two faces along one axis, over its depth. `way` turns the solver's south into north.
Raster velocity_map(const Raster& flux, CellIndex next, float way, const Raster& liquid) {
    Raster velocity(liquid.grid, 0);
    for (std::size_t i = 0; i < velocity.values.size(); ++i) {
        if (!(liquid.values[i] > thinnest_open)) continue;
        const CellIndex cell = liquid.grid.cell_of(i);
        const CellIndex other{cell.column + next.column, cell.row + next.row};
        const float beyond =
            flux.has_data(other.column, other.row) ? flux.at(other.column, other.row) : flux.values[i];
        velocity.values[i] = way * (flux.values[i] + beyond) / (2 * liquid.values[i]);
    }
    return velocity;
}

}  // namespace

void write_texture_maps(const std::filesystem::path& folder, const World& world,
                        const PictureWindow& window) {
    write_heightmap(folder / "height.png", surface_raster(world), window);
    nlohmann::ordered_json ranges;
    const auto write = [&](const std::string& name, std::span<const Raster> bands, double least,
                           double most) {
        write_file(folder / name, png_of(bands, least, most));
        ranges[name] = {least, most};
    };
    const auto cut = [&window](const Raster& raster) { return in_window(with_zeros(raster), window); };
    const Raster liquid = field(world, "liquid");
    const std::array thickness = {cut(thickness_raster(world))};
    write("thickness.png", thickness, 0, largest_in(thickness));
    write("temperature.png", std::array{cut(temperature_raster(world))}, 0, hottest_mapped);
    write("crust.png", std::array{cut(crust_map(world, liquid))}, 0, 1);
    const std::array velocity = {cut(velocity_map(field(world, "flux_x"), {1, 0}, 1, liquid)),
                                 cut(velocity_map(field(world, "flux_y"), {0, 1}, -1, liquid)),
                                 Raster(thickness[0].grid, 0)};
    write("flow.png", velocity, -largest_in(velocity), largest_in(velocity));
    write_file(folder / "ranges.json", ranges.dump(2) + "\n");
}

}  // namespace scoria
