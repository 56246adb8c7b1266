#include "export/land_scene.hpp"

#include "simulation/fields.hpp"

namespace scoria {
namespace {

constexpr float thinnest_meshed = 0.02F;  // m of lava
constexpr int usual_texture = 2048;
constexpr int most_texels_in_a_cell = 32;  // along a side, unless more are asked for

// With a rim of one cell.
std::optional<CellBox> box_around(const Grid& grid, const std::function<bool(CellIndex)>& wanted) {
    CellBox box{{grid.columns, grid.rows}, {-1, -1}};
    for (std::size_t i = 0; i < grid.size(); ++i) {
        const CellIndex cell = grid.cell_of(i);
        if (!wanted(cell)) continue;
        box.first = {std::clamp(cell.column - 1, 0, box.first.column),
                     std::clamp(cell.row - 1, 0, box.first.row)};
        box.last = {std::max(box.last.column, std::min(cell.column + 1, grid.columns - 1)),
                    std::max(box.last.row, std::min(cell.row + 1, grid.rows - 1))};
    }
    return box.last.column < 0 ? std::nullopt : std::optional(box);
}

Grid texels_over(const Grid& grid, const CellBox& box, std::optional<int> size) {
    const int columns = box.last.column - box.first.column + 1;
    const int rows = box.last.row - box.first.row + 1;
    const int longer = std::max(columns, rows);
    const double in_a_cell =
        1.0 * size.value_or(std::min(usual_texture, most_texels_in_a_cell * longer)) / longer;
    const auto texels = [in_a_cell](int cells) {
        return static_cast<int>(std::ceil(cells * in_a_cell - 1e-6));
    };
    return {texels(columns), texels(rows), grid.cell_size / in_a_cell,
            grid.west + box.first.column * grid.cell_size, grid.north - box.first.row * grid.cell_size};
}

}  // namespace

std::vector<ScenePart> land_scene(const Simulation& simulation, const Look& look, const PictureWindow& window,
                                  const std::shared_ptr<Device>& device) {
    const World& world = simulation.world();
    const Raster surface = in_window(surface_raster(world), {window.bounds, {}});
    const Raster thickness = in_window(thickness_raster(world), {window.bounds, {}});
    const Grid& grid = surface.grid;
    const auto has_lava = [&](CellIndex cell) {
        return thickness.at(cell.column, cell.row) > thinnest_meshed;
    };
    Raster bed = surface;
    for (std::size_t i = 0; i < grid.size(); ++i)
        bed.values[i] -= has_lava(grid.cell_of(i)) ? thickness.values[i] : 0;

    const Raster& old_ground = *world.terrain;
    const auto has_changed = [&](CellIndex cell) {
        const CellIndex same = old_ground.grid.cell_at(grid.centre(cell.column, cell.row));
        return has_lava(cell) || std::abs(surface.at(cell.column, cell.row) -
                                          old_ground.at(same.column, same.row)) > footprint_thickness;
    };
    const Lattice lattice = lattice_of(grid, box_around(grid, has_changed));
    const Point origin = origin_of(world.grid()).place;
    const Grid everywhere = texels_over(grid, {{0, 0}, {grid.columns - 1, grid.rows - 1}}, window.size);
    Mesh ground = mesh_of(
        bed, lattice, [](CellIndex) { return true; }, origin, everywhere);
    if (ground.corners.empty()) throw InputError("the bounds hold too little ground for a mesh");

    Renderer renderer(device, world);
    const WorldFrame shown = frame_of(simulation);
    std::vector<ScenePart> parts;
    parts.push_back(
        {"terrain", std::move(ground), bake_material(renderer, shown, look, everywhere, surface)});
    if (const std::optional<CellBox> flow = box_around(grid, has_lava)) {
        const Grid texels = texels_over(grid, *flow, window.size);
        parts.push_back({"lava", mesh_of(surface, lattice, has_lava, origin, texels),
                         bake_material(renderer, shown, look, texels, surface)});
    }
    if (world.sea_level) {
        const auto is_sea = [&](CellIndex cell) {
            return surface.at(cell.column, cell.row) < world.sea_level_at(grid.centre(cell.column, cell.row));
        };
        parts.push_back({"sea",
                         mesh_of(Raster(grid, single(*world.sea_level)), lattice, is_sea, origin, everywhere),
                         {}});
    }
    std::erase_if(parts, [](const ScenePart& part) { return part.mesh.corners.empty(); });
    return parts;
}

}  // namespace scoria
