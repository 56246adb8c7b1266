#include "run/run_record.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/features.hpp"
#include "io/mapped_flow.hpp"
#include "io/raster_file.hpp"
#include "io/terrain/dem_origin.hpp"
#include "run/past.hpp"
#include "run/places/vent_places.hpp"
#include "scenario/scenario_text.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

bool has_overrides(const Node& node) {
    return node.overridden || std::ranges::any_of(node.children, has_overrides);
}

void set_path(Scenario& scenario, const std::string& key, const std::string& path) {
    apply_override(scenario.document, fmt::format("{}={}", key, toml_string(path)));
}

// A key that names a file.
struct InputKey {
    enum class Kind { other, rates, features, outline };

    std::string key;
    fs::path file;
    Kind kind = Kind::other;
};

// All but those of the terrain.
std::vector<InputKey> input_keys(const Scenario& scenario) {
    using Kind = InputKey::Kind;
    std::vector<InputKey> keys = {{"start_from", scenario.start_from}};
    for (std::size_t i = 0; i < scenario.vents.size(); ++i) {
        const VentSettings& vent = scenario.vents[i];
        keys.push_back({fmt::format("vent.{}.rate.file", i), vent.rate_file, Kind::rates});
        keys.push_back({fmt::format("vent.{}.file", i), vent.file, Kind::features});
        keys.push_back({fmt::format("vent.{}.area", i), vent.area, Kind::features});
        keys.push_back({fmt::format("vent.{}.density_map", i), vent.density_map});
    }
    for (std::size_t i = 0; i < scenario.barriers.size(); ++i)
        keys.push_back({fmt::format("barrier.{}.file", i), scenario.barriers[i].file, Kind::features});
    for (std::size_t i = 0; i < scenario.targets.size(); ++i)
        keys.push_back({fmt::format("target.{}.file", i), scenario.targets[i].file, Kind::features});
    if (scenario.initial) keys.push_back({"initial.outline", scenario.initial->outline, Kind::outline});
    std::erase_if(keys, [](const InputKey& input) { return input.file.empty(); });
    return keys;
}

void record_dem(Scenario& scenario, const Raster& terrain, const DemOrigin& origin,
                const ResultFolder& folder) {
    const std::string copy = "inputs/dem.tif";
    if (!folder.holds_as(scenario.terrain.dem, copy)) {
        write_geotiff(folder.path() / copy, terrain,
                      {"Height of the ground before the eruption", "m", origin.metadata()});
        // The copy already is what the other keys made of the original, and a member's has its error.
        std::erase_if(std::ranges::find(scenario.document.children, "terrain", &Node::key)->children,
                      [&scenario](const Node& node) {
                          return node.key != "sea_level" &&
                                 (scenario.member || !node.key.starts_with("error"));
                      });
        const std::optional<double> sea_level = scenario.terrain.sea_level;
        scenario.terrain = {};
        scenario.terrain.sea_level = sea_level;
        if (!terrain.grid.given_crs.empty())
            set_path(scenario, "terrain.position_crs", crs_identifier(terrain.grid.given_crs));
    }
    set_path(scenario, "terrain.dem", copy);
}

// Returns the copy's name. That follows its content, so vents share a copy, and a new file never replaces
// another.
std::string record_input(const InputKey& input, const Scenario& scenario, const Raster& terrain,
                         const ResultFolder& folder) {
    const bool is_start = input.key == "start_from";
    std::string own_name = is_start ? "inputs/start.h5" : "inputs/" + input.file.filename().string();
    if (folder.holds_as(input.file, own_name)) return own_name;
    const auto name_for = [](const char* kind, const std::string& content, const char* ending) {
        return fmt::format("inputs/{}_{}.{}", kind, digest_of({{"", content}}).substr(0, 8), ending);
    };
    if (is_start || input.kind == InputKey::Kind::rates) {
        const std::string bytes = read_file(input.file);
        std::string copy = is_start ? own_name : name_for("rate", bytes, "csv");
        write_file(folder.path() / copy, bytes);
        return copy;
    }
    if (input.kind == InputKey::Kind::features) {
        const std::string bytes = geopackage_of(input.file);
        std::string copy = name_for("features", bytes, "gpkg");
        write_file(folder.path() / copy, bytes);
        return copy;
    }
    std::vector<std::string> warnings;
    const Raster cells =
        input.kind == InputKey::Kind::outline
            ? read_mapped_flow(input.file, terrain.grid, warnings).mask
            : vent_weights(*std::ranges::find(scenario.vents, input.file, &VentSettings::density_map),
                           terrain);
    std::string copy = name_for(
        "cells", {reinterpret_cast<const char*>(cells.values.data()), sizeof(float) * cells.values.size()},
        "tif");
    write_geotiff(folder.path() / copy, cells, {input.key, "1"});
    return copy;
}

}  // namespace

std::vector<fs::path> input_files(const Scenario& scenario) {
    std::vector<fs::path> files = {scenario.file, scenario.terrain.dem};
    for (const std::vector<fs::path>* const more : {&scenario.terrain.more_tiles, &scenario.other_inputs})
        files.insert(files.end(), more->begin(), more->end());
    for (const InputKey& input : input_keys(scenario)) files.push_back(input.file);
    std::erase(files, fs::path());
    return files;
}

void refuse_if_input(const Scenario& scenario, const fs::path& file) {
    if (std::ranges::none_of(input_files(scenario),
                             [&file](const fs::path& input) { return same_file(file, input); }))
        return;
    throw InputError("{} is an input of this scenario; choose another name", file.string());
}

void write_scenario(Scenario scenario, const fs::path& file) {
    if (!same_file(file, scenario.file)) refuse_if_input(scenario, file);
    const auto point_at = [&](const std::string& key, const fs::path& input) {
        if (!input.empty())
            set_path(scenario, key, fs::proximate(input, fs::absolute(file).parent_path()).string());
    };
    const std::vector<fs::path>& tiles = scenario.terrain.more_tiles;
    if (!tiles.empty()) apply_override(scenario.document, "terrain.dem=[]");
    point_at(tiles.empty() ? "terrain.dem" : "terrain.dem.0", scenario.terrain.dem);
    for (std::size_t i = 0; i < tiles.size(); ++i) point_at(fmt::format("terrain.dem.{}", i + 1), tiles[i]);
    for (const InputKey& input : input_keys(scenario)) point_at(input.key, input.file);
    write_file(file, fmt::format("# Written by Scoria {}.\n{}", version(), scenario_text(scenario)));
}

void check_inputs_are_safe(const Scenario& scenario, const ResultFolder& folder, bool may_rewrite_scenario) {
    const bool scenario_is_safe = folder.holds_as(scenario.file, "scenario.toml") &&
                                  (may_rewrite_scenario || !has_overrides(scenario.document));
    for (const fs::path& result : folder.result_files()) {
        if (folder.holds_as(result.parent_path(), "inputs"))
            continue;  // a copy that is an input is left as it is
        if (scenario_is_safe && same_file(result, scenario.file)) continue;
        for (const fs::path& input : input_files(scenario)) {
            if (!same_file(result, input)) continue;
            throw InputError(
                "{} is an input of this run, and its results would replace it; choose another folder with -o",
                input.string());
        }
    }
}

void record_run(Scenario scenario, const Raster& terrain, const ResultFolder& folder,
                std::string_view command, std::span<const std::string> changes) {
    if (folder.holds_as(scenario.file, "scenario.toml") && !has_overrides(scenario.document)) return;
    std::string text = fmt::format(
        "# Written by Scoria {}. `scoria {} scenario.toml` repeats this run.\n"
        "# A line that is commented out shows a value that follows from the preset or a default.\n",
        version(), command);
    if (!scenario.terrain.dem.empty()) {
        const DemOrigin origin{origin_of_dem(scenario.terrain.dem).name, {changes.begin(), changes.end()}};
        text += fmt::format("# The terrain came from {}.\n", toml_string(origin.name));
        record_dem(scenario, terrain, origin, folder);
    }
    for (const InputKey& input : input_keys(scenario))
        set_path(scenario, input.key, record_input(input, scenario, terrain, folder));
    write_file(folder.path() / "scenario.toml", text + scenario_text(scenario));
}

}  // namespace scoria
