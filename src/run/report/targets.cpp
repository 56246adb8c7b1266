#include "run/report/targets.hpp"

#include "core/error.hpp"
#include "run/places/placer.hpp"
#include "scenario/delimited_text.hpp"

namespace scoria {
namespace {

Target target_of(const Feature& feature, const Placer& place, const Grid& grid) {
    Target target{feature.name, feature.parts, {}};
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

std::vector<Target> read_targets(const Scenario& scenario, const Grid& grid,
                                 std::vector<std::string>& warnings) {
    std::vector<Target> targets;
    for (const TargetSettings& settings : scenario.targets) {
        const std::vector<Feature> features = read_features(settings.file, settings.name_field, warnings);
        std::size_t off_map = 0;
        for (std::size_t i = 0; i < features.size();) {
            const std::string& crs = features[i].crs;
            for (const Placer place(grid, crs); i < features.size() && features[i].crs == crs; ++i) {
                Target& target = targets.emplace_back(target_of(features[i], place, grid));
                if (target.name.empty()) target.name = fmt::format("{} {}", target.kind(), targets.size());
                off_map += target.cells.empty() ? 1 : 0;
            }
        }
        if (off_map == features.size()) {
            throw InputError("none of the targets in {} is on the map{}", settings.file.string(),
                             Placer(grid, features[0].crs).hint_for(features[0].parts[0].rings[0].at(0)));
        }
        if (off_map > 0)
            warnings.push_back(
                fmt::format("{} of the {} targets in {} are off the map, so nothing is known of them",
                            off_map, features.size(), settings.file.filename().string()));
    }
    return targets;
}

std::string target_cells(const Target& target) {
    return fmt::format("{},{},{:.1f},{:.1f},{}", text_cell(target.name), target.kind(), target.place().x,
                       target.place().y, !target.cells.empty());
}

std::string number_cell(double value) {
    return std::isfinite(value) ? fmt::format("{:.7g}", value) : "";
}

}  // namespace scoria
