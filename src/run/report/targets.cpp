#include "run/report/targets.hpp"

#include "core/error.hpp"
#include "core/units.hpp"
#include "run/places/placer.hpp"
#include "scenario/tables/delimited_text.hpp"
#include "world/regions.hpp"

namespace scoria {
namespace {

Target target_of(const Feature& feature, const std::filesystem::path& file, const Placer& place,
                 const Grid& grid) {
    Target target{feature.name, feature.parts, {}};
    target.layer = feature.layer.empty() ? file.stem().string() : feature.layer;
    try {
        for (FeaturePart& part : target.parts) {
            for (std::vector<Point>& ring : part.rings) ring = place(ring);
        }
        target.cells = cells_of(target.parts, grid);
    } catch (const InputError&) {
        target.parts = feature.parts;  // it is so far away that it has no place in the grid's system
    }
    return target;
}

}  // namespace

std::string_view Target::kind() const {
    return std::array{"point", "line", "area"}.at(static_cast<std::size_t>(parts.at(0).kind));
}

Point Target::place() const {
    const std::vector<Point>& corners = parts.at(0).rings.at(0);
    return corners.at(corners.size() / 2);
}

std::vector<Target> read_targets(const Scenario& scenario, const Raster& terrain,
                                 std::vector<std::string>& warnings) {
    const Grid& grid = terrain.grid;
    const std::vector<bool> voids = scenario.targets.empty() ? std::vector<bool>() : inner_voids(terrain);
    std::vector<Target> targets;
    for (const TargetSettings& settings : scenario.targets) {
        const std::vector<Feature> features =
            read_features(settings.source(), warnings, {settings.name_field});
        std::size_t off_grid = 0;
        const std::size_t first = targets.size();
        for (std::size_t i = 0; i < features.size();) {
            const std::string& crs = features[i].crs;
            for (const Placer place(grid, crs); i < features.size() && features[i].crs == crs; ++i) {
                Target& target = targets.emplace_back(target_of(features[i], settings.file, place, grid));
                if (target.name.empty()) target.name = fmt::format("{} {}", target.kind(), targets.size());
                off_grid += target.cells.empty() ? 1 : 0;
                target.touches_a_void =
                    std::ranges::any_of(target.cells, [&voids](std::uint32_t cell) { return voids[cell]; });
                std::erase_if(target.cells,
                              [&terrain](std::uint32_t cell) { return std::isnan(terrain.values[cell]); });
            }
        }
        if (off_grid == features.size()) {
            throw InputError("none of the targets in {} is on the map{}", settings.file.string(),
                             Placer(grid, features[0].crs).hint_for(features[0].parts[0].rings[0].at(0)));
        }
        const std::size_t without_ground = std::ranges::count_if(
            std::span(targets).subspan(first), [](const Target& target) { return target.cells.empty(); });
        if (without_ground > 0)
            warnings.push_back(
                fmt::format("{} of the {} targets in {} are off the map{}, so nothing is known of them",
                            without_ground, features.size(), settings.file.filename().string(),
                            without_ground > off_grid ? " or on no-data" : ""));
    }
    return targets;
}

void mark_doubtful_targets(std::span<Target> targets, const Raster& terrain,
                           const std::function<bool(std::size_t)>& reached,
                           std::vector<std::string>& warnings) {
    if (targets.empty()) return;
    const std::vector<bool> voids = inner_voids(terrain);
    double highest_loss = -infinity;
    for (std::size_t cell = 0; cell < voids.size(); ++cell) {
        if (!voids[cell]) continue;
        for_each_neighbour(terrain.grid, cell, [&](std::size_t rim) {
            if (!voids[rim] && reached(rim)) highest_loss = std::fmax(highest_loss, terrain.values[rim]);
        });
    }
    for (Target& target : targets) {
        const bool lies_lower = std::ranges::any_of(
            target.cells, [&](std::uint32_t cell) { return terrain.values[cell] < highest_loss; });
        target.is_in_doubt = !target.cells.empty() && std::ranges::none_of(target.cells, reached) &&
                             (target.touches_a_void || lies_lower);
    }
    if (const std::ptrdiff_t count = std::ranges::count(targets, true, &Target::is_in_doubt); count > 0) {
        warnings.push_back(
            fmt::format("nothing is known of {} target(s) that touch a void of the DEM, or lie below one "
                        "into which lava ran; fill it, as gdal_fillnodata does",
                        count));
    }
}

std::string target_cells(const Target& target) {
    return fmt::format("{},{},{:.1f},{:.1f},{}", text_cell(target.name), target.kind(), target.place().x,
                       target.place().y, !target.cells.empty());
}

std::string number_cell(double value) {
    return std::isfinite(value) ? fmt::format("{:.7g}", value) : "";
}

}  // namespace scoria
