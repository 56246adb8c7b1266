#include "simulation/tile_sums.hpp"

#include <cstring>
#include <numeric>

#include "compute/kernel_run.hpp"
#include "core/units.hpp"
#include "world/layer_rasters.hpp"
#include "world/particles/columns.hpp"

namespace scoria {
namespace {

using TileLayer = std::span<const float, tile_cells>;

TileLayer of_tile(const std::vector<float>& values, std::size_t tile) {
    return std::span(values).subspan(tile * tile_cells).first<tile_cells>();
}

// These three go column by column, so that they vectorise.
double sum_of(TileLayer values) {
    static constexpr std::array<std::byte, sizeof(TileValues)> zeros{};
    if (std::memcmp(std::as_bytes(values).data(), zeros.data(), zeros.size()) == 0) return 0;
    std::array<double, tile_side> columns{};
    for (int row = 0; row < tile_cells; row += tile_side) {
        for (int column = 0; column < tile_side; ++column) columns[column] += values[row + column];
    }
    return std::accumulate(columns.begin(), columns.end(), 0.0);
}

float most_of(TileLayer values) {
    std::array<float, tile_side> columns{};
    for (int row = 0; row < tile_cells; row += tile_side) {
        for (int column = 0; column < tile_side; ++column)
            columns[column] = std::max(columns[column], values[row + column]);
    }
    return std::ranges::max(columns);
}

template <class Holds>
CellMask cells_where(const Holds& holds) {
    static constexpr std::array<int, tile_side> bits = [] {
        std::array<int, tile_side> all{};
        for (int column = 0; column < tile_side; ++column) all.at(column) = 1 << column;
        return all;
    }();
    CellMask mask{};
    for (int row = 0; row < tile_side; ++row) {
        int word = 0;
        for (int column = 0; column < tile_side; ++column)
            word |= bits[column] & -static_cast<int>(holds(row * tile_side + column));
        mask[row] = static_cast<std::uint16_t>(word);
    }
    return mask;
}

std::vector<TileSums> summed_on_host(const World& world) {
    const std::vector<float> liquid = world.pool.read_all(layer_liquid);
    const std::vector<float> core = world.pool.read_all(layer_core);
    const std::vector<float> solid = world.pool.read_all(layer_solid);
    const std::vector<float> particles = in_pool_order(world.pool, particle_columns(world).depth);
    const std::vector<float> bedrock =
        world.sea_level ? world.pool.read_all(layer_bedrock) : std::vector<float>();
    const std::vector<float> cavity =
        world.sea_level ? world.pool.read_all(layer_cavity) : std::vector<float>();
    std::vector<TileSums> all(world.pool.tiles().size());
    for (std::size_t tile = 0; tile < all.size(); ++tile) {
        const std::size_t first = tile * tile_cells;
        TileValues thickness{};
        for (std::size_t i = 0; i < tile_cells; ++i)
            thickness[i] = liquid[first + i] + core[first + i] + solid[first + i] + particles[first + i];
        all[tile] = {sum_of(of_tile(liquid, tile)) + sum_of(of_tile(core, tile)),
                     sum_of(of_tile(solid, tile)), most_of(thickness)};
        if (all[tile].thickest > footprint_thickness)
            all[tile].covered = cells_where([&](int i) { return thickness[i] > footprint_thickness; });
        if (!world.sea_level) continue;
        all[tile].above_sea = cells_where([&, level = *world.sea_level](int within) {
            const std::size_t i = first + within;
            return bedrock[i] + (liquid[i] + cavity[i] + solid[i]) + particles[i] >= level;
        });
    }
    return all;
}

// As tile_sums.comp has them.
struct SumConstants {
    std::int32_t tile_count;
    std::int32_t has_particles;
    float footprint;
    float sea_level;
};
struct DeviceSums {
    float liquid;
    float solid;
    float thickest;
    CellMask covered;
    CellMask above_sea;
};

std::function<std::vector<TileSums>()> start_on_device(const World& world, Device& device) {
    constexpr std::size_t group_size = 64;
    const std::size_t count = world.pool.tiles().size();
    const CellSums depth = particle_columns(world).depth;
    const std::unique_ptr<Buffer> particles = device.make_buffer();
    particles->assign<float>(depth.tiles().empty() ? std::vector<float>(1)
                                                   : in_pool_order(world.pool, depth));
    const std::unique_ptr<Buffer> sums = device.make_buffer();
    sums->reserve(count * sizeof(DeviceSums));
    Kernels{device, {{"tile_sums", tile_sums_shader}}}.run(
        "tile_sums", groups_for(count, group_size),
        SumConstants{static_cast<std::int32_t>(count), depth.tiles().empty() ? 0 : 1, footprint_thickness,
                     world.sea_level ? single(*world.sea_level) : std::numeric_limits<float>::max()},
        {{&world.pool.buffer(LayerGroup::ground), Access::read},
         {&world.pool.buffer(LayerGroup::lava), Access::read},
         {particles.get(), Access::read},
         {sums.get(), Access::write}});
    ++device.traffic().gathers;
    const std::shared_ptr<Download> download =
        sums->download({0, count * sizeof(DeviceSums) / sizeof(float)});
    return [download] {
        std::vector<TileSums> all;
        for (const DeviceSums& tile : download->records<DeviceSums>())
            all.push_back({tile.liquid, tile.solid, tile.thickest, tile.covered, tile.above_sea});
        return all;
    };
}

}  // namespace

std::string tile_sums_shader() {
    return assemble_shader("simulation/tile_sums.comp",
                           layer_declarations(std::array{LayerGroup::ground, LayerGroup::lava}));
}

std::function<std::vector<TileSums>()> start_summing(const World& world) {
    if (Device* const device = world.pool.device(); device != nullptr && !world.pool.tiles().empty())
        return start_on_device(world, *device);
    return [all = summed_on_host(world)] { return all; };
}

}  // namespace scoria
