#include "world/particles/ground_patch.hpp"

#include <glm/common.hpp>

#include "compute/device.hpp"
#include "world/heights.hpp"

namespace scoria {
namespace {

constexpr float unknown_ground =
    -2e4F;  // m; a particle that outruns the patch meets none until the next macro step

}  // namespace

GroundPatch::GroundPatch(Device& device) : slots_(device.make_buffer()), heights_(device.make_buffer()) {}

void GroundPatch::include(const Grid& grid, Point place, glm::dvec2 travel, double margin) {
    const double side = tile_side * grid.cell_size;
    const glm::dvec2 from(place.x - grid.west, grid.north - place.y);
    const glm::dvec2 to = from + glm::dvec2(travel.x, -travel.y);
    const glm::dvec2 last_tile = glm::dvec2(grid.columns, grid.rows) / (1.0 * tile_side) + 1.0;
    const auto tile_at = [&](glm::dvec2 at) {
        return glm::ivec2(glm::floor(glm::clamp(at / side, glm::dvec2(-1), last_tile)));
    };
    const glm::ivec2 low = tile_at(glm::min(from, to) - margin - grid.cell_size);
    const glm::ivec2 high = tile_at(glm::max(from, to) + margin + grid.cell_size);
    boxes_.insert({low.x, low.y, high.x, high.y});
}

void GroundPatch::upload(const World& world, glm::dvec3 origin) {
    const Grid& grid = world.grid();
    tiles_.clear();
    glm::ivec2 low(std::numeric_limits<int>::max());
    glm::ivec2 high(-1);
    for (const auto& [west, north, east, south] : boxes_) {
        low = glm::min(low, {west, north});
        high = glm::max(high, {east, south});
        for (int row = north; row <= south; ++row) {
            for (int column = west; column <= east; ++column) tiles_.push_back({row, column});
        }
    }
    tidy(tiles_);
    low = glm::min(low, high);
    cell_size_ = single(grid.cell_size);
    frame_ = {low.x * tile_side - static_cast<int>(std::lround((origin.x - grid.west) / grid.cell_size)),
              low.y * tile_side - static_cast<int>(std::lround((grid.north - origin.y) / grid.cell_size)),
              high.x - low.x + 1, high.y - low.y + 1};

    std::vector<std::int32_t> slots(static_cast<std::size_t>(frame_.columns) * frame_.rows);
    std::vector<glm::vec2> heights(tile_cells, {unknown_ground, no_sea});  // of the ground and of the sea
    SurfaceHeights surface(world);
    for (const TileIndex tile : tiles_) {
        slots[(tile.row - low.y) * frame_.columns + tile.column - low.x] =
            static_cast<std::int32_t>(heights.size() / tile_cells);
        for (int i = 0; i < tile_cells; ++i) {
            const CellIndex cell = tile.cell(i);
            const CellIndex on_map{std::clamp(cell.column, 0, grid.columns - 1),
                                   std::clamp(cell.row, 0, grid.rows - 1)};
            heights.emplace_back(single(surface.of(on_map) - origin.z),
                                 single(world.sea_level_at(on_map) - origin.z));
        }
    }
    slots_->assign<std::int32_t>(slots);
    heights_->assign<glm::vec2>(heights);
}

glm::dvec3 pool_origin_near(const World& world, Point place) {
    const Grid& grid = world.grid();
    const CellIndex cell = grid.cell_at(place);
    return {grid.west + cell.column * grid.cell_size, grid.north - cell.row * grid.cell_size,
            std::round(terrain_height(*world.terrain, place))};
}

}  // namespace scoria
