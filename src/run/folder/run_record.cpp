#include "run/folder/run_record.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/features.hpp"
#include "io/mapped_flow.hpp"
#include "io/raster_file.hpp"
#include "io/terrain/dem_origin.hpp"
#include "run/folder/kept_settings.hpp"
#include "run/folder/result_names.hpp"
#include "run/observations.hpp"
#include "run/places/vent_places.hpp"
#include "run/provenance.hpp"
#include "scenario/scenario_text.hpp"
#include "scenario/tables/data_table.hpp"
#include "world/sea.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

bool has_overrides(const Node& node) {
    return node.overridden || std::ranges::any_of(node.children, has_overrides);
}

void set_path(Scenario& scenario, const std::string& key, const std::string& path) {
    apply_override(scenario.document, fmt::format("{}={}", key, toml_string(path)));
}

// All but those of the terrain.
std::vector<InputKey> input_keys(const Scenario& scenario) {
    using Kind = InputKey::Kind;
    std::vector<InputKey> keys = {{"start_from", {scenario.start_from}}};
    for (std::size_t i = 0; i < scenario.vents.size(); ++i) {
        const VentSettings& vent = scenario.vents[i];
        keys.push_back({fmt::format("vent.{}.rate.file", i), {vent.rate_file}, Kind::rates});
        const char* const place = !vent.file.empty() ? "file" : !vent.area.empty() ? "area" : "past_vents";
        keys.push_back({fmt::format("vent.{}.{}", i, place), vent.source(), Kind::features});
        keys.push_back({fmt::format("vent.{}.density_map", i), {vent.density_map}});
    }
    for (std::size_t i = 0; i < scenario.barriers.size(); ++i)
        keys.push_back({fmt::format("barrier.{}.file", i), scenario.barriers[i].source(), Kind::features});
    for (std::size_t i = 0; i < scenario.targets.size(); ++i)
        keys.push_back({fmt::format("target.{}.file", i), scenario.targets[i].source(), Kind::features,
                        scenario.targets[i].name_field});
    for (std::size_t i = 0; i < scenario.observations.size(); ++i)
        keys.push_back(
            {fmt::format("observation.{}.file", i), scenario.observations[i].source(), Kind::observation});
    if (scenario.initial) keys.push_back({"initial.outline", scenario.initial->source(), Kind::outline});
    std::erase_if(keys, [](const InputKey& input) { return input.source.file.empty(); });
    return keys;
}

// The table that holds a dotted key.
Node& table_of(Node& document, std::string_view key) {
    Node* table = &document;
    for (const std::string_view part : split(key.substr(0, key.rfind('.')), '.')) {
        const bool is_list = table->kind == Node::Kind::list;
        table = is_list ? &table->children.at(static_cast<std::size_t>(parse_number(part).value_or(0)))
                        : &*std::ranges::find(table->children, part, &Node::key);
    }
    return *table;
}

// The copy holds just the features that those keys chose.
void drop_choices(Scenario& scenario, const InputKey& input) {
    const bool is_raster = input.kind == InputKey::Kind::outline;
    std::erase_if(table_of(scenario.document, input.key).children, [is_raster](const Node& node) {
        return node.key == "where" || node.key == "name_field" || (node.key == "crs" && is_raster) ||
               (node.key == "layer" && (is_raster || node.text != every_layer));
    });
    if (is_raster && scenario.initial)
        scenario.initial->layer = scenario.initial->where = scenario.initial->crs = "";
    for (VentSettings& vent : scenario.vents) vent.layer = vent.where = "";
}

// The copy of a DEM has its sea floor, and so would not say by itself what the original did.
void spell_out_sea(Scenario& scenario, const Setup& setup) {
    if (scenario.terrain.sea_level || scenario.terrain.has_no_sea) return;
    const std::vector<bool> flat = flat_sea(*setup.terrain);
    const bool seems_wet =
        std::find(flat.begin(), flat.end(), true) != flat.end() || seems_to_have_sea_floor(*setup.terrain);
    if (setup.sea_level)
        apply_override(scenario.document, fmt::format("terrain.sea_level={}", *setup.sea_level));
    if (!setup.sea_level && seems_wet) apply_override(scenario.document, "terrain.sea_level=none");
}

}  // namespace

std::vector<fs::path> input_files(const Scenario& scenario) {
    std::vector<fs::path> files = {scenario.file, scenario.terrain.dem};
    for (const std::vector<fs::path>* const more : {&scenario.terrain.more_tiles, &scenario.other_inputs})
        files.insert(files.end(), more->begin(), more->end());
    for (const InputKey& input : input_keys(scenario)) files.push_back(input.source.file);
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
    for (const InputKey& input : input_keys(scenario)) point_at(input.key, input.source.file);
    write_file(file, fmt::format("# Written by Scoria {}.\n{}", version(), scenario_text(scenario)));
}

void check_inputs_are_safe(const Scenario& scenario, ResultFolder& folder, bool may_rewrite_scenario) {
    const bool is_own_scenario = folder.holds_as(scenario.file, "scenario.toml");
    // Edits to a folder's own scenario are read, and written out again with the --set.
    const bool is_rewritten = is_own_scenario && has_overrides(scenario.document);
    if (is_rewritten && may_rewrite_scenario && looks_like_a_result(folder.path(), "scenario.toml"))
        folder.adopt("scenario.toml");
    std::vector<std::string> results = folder.written();
    results.emplace_back("scenario.toml");
    std::erase_if(results, [&](const std::string& name) {
        if (name == "scenario.toml" && is_own_scenario)
            return !is_rewritten || (may_rewrite_scenario && folder.owns(name));
        return name.starts_with("inputs/") ||
               name.starts_with("members/");  // a copy that is an input is left as it is
    });
    for (const fs::path& input : input_files(scenario)) {
        const fs::path name = fs::proximate(input, folder.path());
        if (std::ranges::count(results, name.string()) == 0) continue;
        throw InputError(
            "{} is an input of this run, and its results would replace it; choose another folder with -o",
            input.string());
    }
}

RunRecord::RunRecord(Scenario scenario, const Setup& setup, const fs::path& folder, std::string_view command,
                     std::span<const std::string> changes)
    : folder_(folder), inputs_(input_files(scenario)) {
    if (is_held_as(scenario.file, "scenario.toml") && !has_overrides(scenario.document)) return;
    std::string text = fmt::format(
        "# Written by Scoria {}. `scoria {} scenario.toml` repeats this run.\n"
        "# A line that is commented out shows a value that follows from the preset or a default.\n",
        version(), command);
    spell_out_sea(scenario, setup);
    if (!scenario.terrain.dem.empty()) {
        text += fmt::format("# The terrain came from {}.\n",
                            toml_string(origin_of_dem(scenario.terrain.dem).name));
        add_dem(scenario, setup, changes);
    }
    std::map<fs::path, std::string> copies;
    for (std::size_t i = 0; i < scenario.observations.size(); ++i)
        copies[scenario.observations[i].file] = add_observation(i, scenario, setup.terrain->grid);
    for (const InputKey& input : input_keys(scenario)) {
        if (input.kind == InputKey::Kind::observation) continue;
        const std::string copy = copies[input.source.file] = add_copy(input, scenario, *setup.terrain);
        set_path(scenario, input.key, copy);
        const bool was_chosen_from =
            input.kind == InputKey::Kind::features || input.kind == InputKey::Kind::outline;
        if (was_chosen_from && files_.contains(copy)) drop_choices(scenario, input);
    }
    if (!scenario.overrides.empty())
        files_[kept_settings_name] = kept_settings_text(scenario.overrides, folder, copies);
    files_["scenario.toml"] = text + scenario_text(scenario);
}

bool RunRecord::is_held_as(const fs::path& file, const std::string& name) const {
    return same_file(file, folder_ / name);
}

void RunRecord::add_dem(Scenario& scenario, const Setup& setup, std::span<const std::string> changes) {
    const std::string copy = "inputs/dem.tif";
    if (!is_held_as(scenario.terrain.dem, copy)) {
        const DemOrigin origin{origin_of_dem(scenario.terrain.dem).name, {changes.begin(), changes.end()}};
        const Raster& terrain = setup.trunk_terrain ? *setup.trunk_terrain : *setup.terrain;
        files_[copy] =
            geotiff_bytes(terrain, {"Height of the ground before the eruption", "m", origin.metadata()});
        // The copy already is what the other keys made of the original. A member's has its error, unless it
        // branches.
        const bool has_error = scenario.member && !setup.trunk_terrain;
        std::erase_if(table_of(scenario.document, "terrain.dem").children, [has_error](const Node& node) {
            return node.key != "sea_level" && (has_error || !node.key.starts_with("error"));
        });
        scenario.terrain = {};
        if (!terrain.grid.given_crs.empty())
            set_path(scenario, "terrain.position_crs", crs_identifier(terrain.grid.given_crs));
    }
    set_path(scenario, "terrain.dem", copy);
}

// Returns the file's name. That follows its content, so vents share a copy, and a new file never replaces
// another.
std::string RunRecord::add_file(const char* kind, std::string bytes, const std::string& ending) {
    std::string copy = fmt::format("inputs/{}_{}{}", kind, digest_of({{"", bytes}}).substr(0, 8), ending);
    files_[copy] = std::move(bytes);
    return copy;
}

// The copy of a vector file has each feature's time for its name.
std::string RunRecord::add_observation(std::size_t index, Scenario& scenario, const Grid& grid) {
    const ObservationSettings& settings = scenario.observations[index];
    const std::string key = fmt::format("observation.{}.", index);
    std::string copy = "inputs/" + settings.file.filename().string();
    if (!is_held_as(settings.file, copy)) {
        const bool is_raster = is_raster_file(settings.file);
        std::erase_if(table_of(scenario.document, key).children,
                      [](const Node& node) { return node.key != "error"; });
        std::vector<std::string> told_before;
        if (is_raster) {
            const double time =
                read_observation_file(settings, grid, scenario.time_zero, {}, told_before).at(0).time;
            apply_override(scenario.document, fmt::format("{}time={}", key, time));
            copy = add_file("cells", geotiff_bytes(observed_raster(settings, grid), {key + "file", "m"}),
                            ".tif");
        } else {
            std::vector<Feature> all;
            for (const auto& [time, features] :
                 dated_features(settings, scenario.time_zero, {}, told_before)) {
                for (const Feature& feature : features)
                    all.emplace_back(feature).name = fmt::format("{} s", time);
            }
            set_path(scenario, key + "time_field", "name");
            set_path(scenario, key + "layer", every_layer);
            copy = add_file("features", geopackage_of(all), ".gpkg");
        }
    }
    set_path(scenario, key + "file", copy);
    return copy;
}

std::string RunRecord::add_copy(const InputKey& input, const Scenario& scenario, const Raster& terrain) {
    const fs::path& file = input.source.file;
    const bool is_start = input.key == "start_from";
    std::string name = is_start ? "inputs/start.h5" : "inputs/" + file.filename().string();
    if (is_held_as(file, name)) return name;
    std::vector<std::string> told_before;
    if (is_start) {
        files_[name] = read_file(file);
        return name;
    }
    if (input.kind == InputKey::Kind::rates)
        return add_file("rate", read_file(file),
                        is_spreadsheet(file) ? lower_case(file.extension().string()) : ".csv");
    if (input.kind == InputKey::Kind::features)
        return add_file("features",
                        geopackage_of(read_features(input.source, told_before,
                                                    {input.name_field, !input.key.starts_with("barrier") &&
                                                                           !input.key.ends_with("area")})),
                        ".gpkg");
    const Raster cells =
        input.kind == InputKey::Kind::outline
            ? read_mapped_flow(input.source, terrain.grid, told_before).mask
            : vent_weights(*std::ranges::find(scenario.vents, file, &VentSettings::density_map), terrain);
    return add_file("cells", geotiff_bytes(cells, {input.key, "1"}), ".tif");
}

std::vector<std::string> RunRecord::names() const {
    std::vector<std::string> all;
    all.reserve(files_.size());
    for (const auto& [name, bytes] : files_) all.push_back(name);
    return all;
}

bool RunRecord::is_in(const ResultFolder& folder) const {
    if (files_.empty()) return folder.owns("scenario.toml");
    return folder.has_written("scenario.toml", files_.at("scenario.toml"));
}

// In the order of the names, scenario.toml comes after all that it reads.
void RunRecord::write(ResultFolder& folder) const {
    if (files_.empty()) return;
    for (const auto& [name, bytes] : files_) folder.write(name, bytes);
    for (const std::string& name : folder.written()) {
        if (name.starts_with("inputs/") && !files_.contains(name) &&
            std::ranges::none_of(inputs_,
                                 [&](const fs::path& input) { return folder.holds_as(input, name); }))
            folder.remove(name);
    }
}

}  // namespace scoria
