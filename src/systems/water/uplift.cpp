#include "systems/water/uplift.hpp"

#include <glm/gtc/noise.hpp>

#include "core/random.hpp"

namespace scoria {

TileValues uplift_in(TileIndex tile, const Grid& grid, const WaterSettings& settings, std::uint64_t seed,
                     double drifted) {
    constexpr int spacing = 4;  // cells between samples of the noise
    constexpr int samples = tile_side / spacing + 1;
    TileValues rates{};
    if (settings.uplift == 0) return rates;

    const glm::dvec3 start =
        200.0 * glm::dvec3(random_unit(seed, 0, 0), random_unit(seed, 0, 1), random_unit(seed, 0, 2));
    std::array<std::array<double, samples>, samples> noise{};
    for (int i = 0; i < samples * samples; ++i) {
        const glm::dvec2 cell(glm::ivec2(tile.column, tile.row) * tile_side +
                              glm::ivec2(i % samples, i / samples) * spacing);
        const glm::vec3 at(
            start + glm::dvec3(cell * (grid.cell_size / settings.uplift_scale), std::fmod(drifted, 1e3)));
        const glm::vec3 warp(glm::simplex(at + 17.3F), glm::simplex(at - 41.9F), 0);
        noise.at(i / samples).at(i % samples) = glm::simplex(at + 0.3F * warp);
    }
    for (int i = 0; i < tile_cells; ++i) {
        const int column = i % tile_side;
        const int row = i / tile_side;
        const auto along = [&](const std::array<double, samples>& line) {
            return std::lerp(line.at(column / spacing), line.at(column / spacing + 1),
                             1.0 * (column % spacing) / spacing);
        };
        const double swell = std::lerp(along(noise.at(row / spacing)), along(noise.at(row / spacing + 1)),
                                       1.0 * (row % spacing) / spacing);
        rates[i] = single(settings.uplift * (1 + settings.uplift_variation * swell));
    }
    return rates;
}

}  // namespace scoria
