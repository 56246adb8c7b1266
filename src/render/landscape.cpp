#include "render/landscape.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "compute/threads.hpp"
#include "core/noise.hpp"
#include "core/units.hpp"
#include "world/sea.hpp"

namespace scoria {
namespace {

constexpr int longest_side = 12288;  // with the margin, within the 16384 that OpenGL promises
constexpr double most_texels = 2e7;
constexpr int block_side = 16;
constexpr float shore_height = 25;      // m; no-data beside ground this low is sea
constexpr double nearest_ranges = 700;  // m; the least unit of distance to the far ranges
constexpr float sea_bed_slope = 0.07F;

// Lowers each sea texel by its distance from the land, in two sweeps.
void deepen(Plane& heights, const std::vector<bool>& sea, float texel_size) {
    Plane depth(heights.width, heights.height, 0);
    for (std::size_t i = 0; i < sea.size(); ++i) depth.values[i] = sea[i] ? 200 : 0;
    const float straight = sea_bed_slope * texel_size;
    const std::int64_t count = std::ssize(sea);
    for (const int way : {1, -1}) {
        for (std::int64_t k = 0; k < count; ++k) {
            const std::int64_t i = way > 0 ? k : count - 1 - k;
            if (!sea[i]) continue;
            const int x = static_cast<int>(i % depth.width);
            const int y = static_cast<int>(i / depth.width);
            depth(x, y) =
                std::min({depth(x, y), std::min(depth.at(x - way, y), depth.at(x, y - way)) + straight,
                          std::min(depth.at(x - 1, y - way), depth.at(x + 1, y - way)) + 1.414F * straight});
            heights(x, y) = -depth(x, y);
        }
    }
}

// The height at a texel of the finest level, blurred over about `width` of them.
double blurred(const std::vector<Plane>& pyramid, glm::dvec2 texel, double width) {
    const double level = std::clamp(std::log2(width), 0.0, static_cast<double>(pyramid.size()) - 1.001);
    const int finer = static_cast<int>(level);
    const glm::dvec2 at = texel / static_cast<double>(1 << finer);
    return std::lerp(pyramid[finer].between(at.x, at.y), pyramid[finer + 1].between(at.x / 2, at.y / 2),
                     level - finer);
}

// Far ranges, one behind another, keep a plain from ending in a ruled line. They are too low to hide the sun
// for long.
double skyline_slope(glm::dvec2 bearing, double reaches) {
    const glm::dvec2 at = bearing * 1.5 * std::log(1 + reaches);
    const double raised = std::max(0.12 + fractal_noise(9, at.x, at.y, 3, 0.42), 0.0);
    return 0.09 * raised * std::sqrt(raised) * glm::smoothstep(2.5, 7.0, reaches) *
           glm::smoothstep(30.0, 14.0, reaches);
}

}  // namespace

Landscape::Landscape(const Raster& terrain, std::optional<double> water_level) : water_level_(water_level) {
    const Grid& grid = terrain.grid;
    while (std::max(grid.columns, grid.rows) > longest_side * coarsening_ ||
           static_cast<double>(grid.size()) > most_texels * coarsening_ * coarsening_) {
        coarsening_ *= 2;
    }
    inner_ = (glm::ivec2(grid.columns, grid.rows) + coarsening_ - 1) / coarsening_;
    margin_ = std::clamp(std::max(inner_.x, inner_.y) / 4, 160, 320);

    Plane map(inner_.x, inner_.y, 0);
    std::vector<std::size_t> cells;
    for (int i = 0; i < inner_.x * inner_.y; ++i) {
        cells.push_back(grid.index(std::min(i % inner_.x * coarsening_ + coarsening_ / 2, grid.columns - 1),
                                   std::min(i / inner_.x * coarsening_ + coarsening_ / 2, grid.rows - 1)));
        map.values[i] = terrain.values[cells.back()];
    }
    map = filled_pyramid(std::move(map)).front();
    summit_ = std::ranges::max(map.values);
    const bool coastal = std::ranges::min(map.values) > -shore_height && summit_ > 4 * shore_height;
    std::vector<bool> sea(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        sea[i] = coastal && std::isnan(terrain.values[cells[i]]) && map.values[i] < shore_height;
        has_sea_ = has_sea_ || sea[i];
    }
    const double texel_size = grid.cell_size * coarsening_;
    foot_ = std::ranges::min(map.values);
    if (water_level) {
        has_sea_ = foot_ < *water_level;
        foot_ = std::max(foot_, single(*water_level));
    } else {
        deepen(map, sea, static_cast<float>(texel_size));
    }
    surround(filled_pyramid(std::move(map)), texel_size);
    if (water_level) mark_hollows(terrain, *water_level);
    measure_blocks();
}

// The texels around each are marked too, since the ground is drawn smoothed and dips under the level there.
void Landscape::mark_hollows(const Raster& terrain, double level) {
    const std::vector<std::uint32_t> cells = inland_hollows(terrain, level);
    if (!cells.empty()) hollows_ = Plane(heights_.width, heights_.height, 0);
    for (const std::uint32_t cell : cells) {
        const int x = static_cast<int>(cell) % terrain.grid.columns / coarsening_ + margin_;
        const int y = static_cast<int>(cell) / terrain.grid.columns / coarsening_ + margin_;
        for (int i = 0; i < 9; ++i) hollows_(x + i % 3 - 1, y + i / 3 - 1) = 1;
        foot_ = std::min(foot_, terrain.values[cell]);
    }
}

void Landscape::surround(const std::vector<Plane>& map, double texel_size) {
    constexpr int multiple = 1 << (levels - 1);
    const glm::ivec2 size = (inner_ + 2 * margin_ + multiple - 1) / multiple * multiple;
    heights_ = Plane(size.x, size.y, 0);
    const double lowest = std::ranges::min(map[0].values);
    const double relief = summit_ - lowest;
    const double reach = 0.5 * std::max(inner_.x, inner_.y);  // texels over which the edge is forgotten
    const double plain = has_sea_ ? water_level_.value_or(0) - 0.25 * relief - 30 : lowest - 0.2 * relief;

    const auto height_at = [&](glm::dvec2 texel) -> double {
        const glm::dvec2 edge = glm::clamp(texel, glm::dvec2(0), glm::dvec2(inner_));
        if (edge == texel) return map[0].at(static_cast<int>(texel.x), static_cast<int>(texel.y));
        const glm::dvec2 beyond =
            (texel - edge) * (1.0 * margin_) / glm::max(1.0 * margin_ - glm::abs(texel - edge), 0.25);
        const double out = glm::length(beyond);
        const glm::dvec2 place = (edge + beyond) / reach;
        // Each size of hill fades out where the texels grow too large to hold it.
        const double spacing = std::pow(1 + out / margin_, 2) / reach;
        const auto held = [spacing](double wavelength) {
            return glm::smoothstep(3.0, 8.0, wavelength / spacing);
        };
        double hills = 0;
        for (int octave = 0; octave < 7; ++octave) {
            const double wavelength = 8.0 / (1 << octave);
            const double noise = fractal_noise(octave, place.x / wavelength, place.y / wavelength, 1);
            hills +=
                held(wavelength) * (octave < 3 ? 0.4 * noise : wavelength * (0.4 - 1.6 * std::abs(noise)));
        }

        // The slope at the edge carries on for a while, and the map's own bumps, mirrored, fade more quickly.
        const glm::dvec2 outward = beyond / out;
        const glm::dvec2 bent = edge + 0.5 * std::min(out, reach) * hills * glm::dvec2(-outward.y, outward.x);
        const double smooth = blurred(map, bent, 1 + 0.35 * out);
        const double span = std::min(3 + 0.5 * out, 0.25 * reach);
        const double slope =
            (blurred(map, edge - span * outward, span) - blurred(map, edge - 2 * span * outward, span)) /
            span;
        const double run = (slope > 0 ? 0.2 : 0.7) * reach;
        const glm::dvec2 mirrored = bent - 0.8 * beyond;
        const double bumps =
            blurred(map, mirrored, 1) - blurred(map, mirrored, 1 + std::min(0.5 * out, 24.0));
        const double continued =
            smooth + slope * run * -std::expm1(-out / run) + bumps * std::exp(-out / reach);

        const double far = glm::smoothstep(0.0, 2.5 * reach, out);
        const double roughness =
            has_sea_ ? 0.08 * relief : std::max(0.25 * relief, 0.015 * reach * texel_size);
        const double ranges =
            has_sea_ ? 0
                     : out * texel_size *
                           skyline_slope(outward, out / std::max(reach, nearest_ranges / texel_size));
        return std::lerp(continued, plain, far) + roughness * glm::smoothstep(0.0, reach, out) * hills +
               ranges;
    };
    Threads().for_ranges(size.y, 16, [&](std::size_t first, std::size_t last) {
        for (int y = static_cast<int>(first); y < static_cast<int>(last); ++y) {
            for (int x = 0; x < size.x; ++x)
                heights_(x, y) = static_cast<float>(height_at(glm::dvec2(x, y) + 0.5 - 1.0 * margin_));
        }
    });
}

void Landscape::measure_blocks() {
    Plane level = heights_;
    for (float& height : level.values) height = std::max(height, lowest_drawn());
    for (; blocks_.empty() || blocks_.back().low.values.size() > 1; level = level.halved()) {
        const auto plane = [&level](double fill) {
            return Plane((level.width + block_side - 1) / block_side,
                         (level.height + block_side - 1) / block_side, static_cast<float>(fill));
        };
        Blocks blocks{plane(infinity), plane(-infinity), plane(0)};
        for (int y = 0; y < level.height; ++y) {
            for (int x = 0; x < level.width; ++x) {
                const float height = level(x, y);
                const float bend = std::abs(level.at(x - 1, y) + level.at(x + 1, y) - 2 * height) +
                                   std::abs(level.at(x, y - 1) + level.at(x, y + 1) - 2 * height);
                float& low = blocks.low(x / block_side, y / block_side);
                float& high = blocks.high(x / block_side, y / block_side);
                float& error = blocks.error(x / block_side, y / block_side);
                low = std::min(low, height - bend);  // halving has shaved the peaks by about that
                high = std::max(high, height + bend);
                error = std::max(error, bend / 8);  // a chord's miss of a parabola
            }
        }
        blocks_.push_back(std::move(blocks));
    }
}

glm::dvec2 Landscape::texel_of(glm::dvec2 cell) const {
    const glm::dvec2 texel = cell / (1.0 * coarsening_);
    const glm::dvec2 inside = glm::clamp(texel, glm::dvec2(0), glm::dvec2(inner_));
    return inside + 1.0 * margin_ * (1.0 + (texel - inside) / (1.0 * margin_ + glm::abs(texel - inside)));
}

Landscape::Bounds Landscape::bounds(glm::dvec2 cell, double side) const {
    const glm::dvec2 first = texel_of(cell);
    const glm::dvec2 last = texel_of(cell + side);
    const double blocks_across = std::max(last.x - first.x, last.y - first.y) / block_side;
    const int level = std::clamp(static_cast<int>(std::lround(std::log2(blocks_across))), 0,
                                 static_cast<int>(blocks_.size()) - 1);
    const Blocks& blocks = blocks_[level];
    const glm::ivec2 from(first / (1.0 * (block_side << level)));
    const glm::ivec2 to(last / (1.0 * (block_side << level)));
    Bounds bounds{blocks.low.at(from.x, from.y), blocks.high.at(from.x, from.y), 0};
    for (int y = from.y; y <= to.y; ++y) {
        for (int x = from.x; x <= to.x; ++x) {
            bounds = {std::min(bounds.low, blocks.low.at(x, y)), std::max(bounds.high, blocks.high.at(x, y)),
                      std::max(bounds.error, blocks.error.at(x, y))};
        }
    }
    if (blocks_across < 0.3) {  // a block is too coarse to tell what is near the eye
        std::swap(bounds.low, bounds.high);
        for (int y = static_cast<int>(first.y) - 1; y <= static_cast<int>(last.y) + 1; ++y) {
            for (int x = static_cast<int>(first.x) - 1; x <= static_cast<int>(last.x) + 1; ++x) {
                const float height = std::max(heights_.at(x, y), lowest_drawn());
                bounds = {std::min(bounds.low, height), std::max(bounds.high, height), bounds.error};
            }
        }
    }
    bounds.error *= static_cast<float>(std::pow(std::min(blocks_across, 1.0), 2));
    return bounds;
}

}  // namespace scoria
