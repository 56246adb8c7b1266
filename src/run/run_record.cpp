#include "run/run_record.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/raster_file.hpp"
#include "run/past.hpp"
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

void record_dem(Scenario& scenario, const Raster& terrain, const ResultFolder& folder) {
    const std::string copy = "inputs/dem.tif";
    if (!folder.holds_as(scenario.terrain.dem, copy)) {
        write_geotiff(folder.path() / copy, terrain, {"Height of the ground before the eruption", "m"});
        // The copy already is what the other keys made of the original.
        std::erase_if(std::ranges::find(scenario.document.children, "terrain", &Node::key)->children,
                      [](const Node& node) { return node.key != "sea_level"; });
        const std::optional<double> sea_level = scenario.terrain.sea_level;
        scenario.terrain = {};
        scenario.terrain.sea_level = sea_level;
    }
    set_path(scenario, "terrain.dem", copy);
}

}  // namespace

std::vector<fs::path> input_files(const Scenario& scenario) {
    std::vector<fs::path> files = {scenario.file, scenario.terrain.dem, scenario.start_from};
    for (const VentSettings& vent : scenario.vents) files.push_back(vent.rate_file);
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
    point_at("terrain.dem", scenario.terrain.dem);
    point_at("start_from", scenario.start_from);
    for (std::size_t i = 0; i < scenario.vents.size(); ++i)
        point_at(fmt::format("vent.{}.rate.file", i), scenario.vents[i].rate_file);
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

void record_run(Scenario scenario, const Raster& terrain, const ResultFolder& folder) {
    if (folder.holds_as(scenario.file, "scenario.toml") && !has_overrides(scenario.document)) return;
    std::string text = fmt::format(
        "# Written by Scoria {}. `scoria run scenario.toml` repeats this run.\n"
        "# A line that is commented out shows a value that follows from the preset or a default.\n",
        version());
    if (!scenario.terrain.dem.empty()) {
        text += fmt::format("# The terrain came from {}.\n",
                            toml_string(scenario.terrain.dem.filename().string()));
        record_dem(scenario, terrain, folder);
    }
    for (std::size_t i = 0; i < scenario.vents.size(); ++i) {
        const fs::path& original = scenario.vents[i].rate_file;
        if (original.empty()) continue;
        // Named by content, so that vents share a copy, and a new table never replaces another.
        const std::string bytes = read_file(original);
        const std::string copy = fmt::format("inputs/rate_{}.csv", digest_of({{"", bytes}}).substr(0, 8));
        if (!folder.holds_as(original, copy)) write_file(folder.path() / copy, bytes);
        set_path(scenario, fmt::format("vent.{}.rate.file", i), copy);
    }
    if (!scenario.start_from.empty()) {
        const std::string copy = "inputs/start.h5";
        if (!folder.holds_as(scenario.start_from, copy))
            write_file(folder.path() / copy, read_file(scenario.start_from));
        set_path(scenario, "start_from", copy);
    }
    write_file(folder.path() / "scenario.toml", text + scenario_text(scenario));
}

}  // namespace scoria
