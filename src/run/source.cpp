#include "run/source.hpp"

#include <fstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/files.hpp"
#include "io/spreadsheet.hpp"
#include "run/folder/kept_settings.hpp"
#include "run/forge_files.hpp"
#include "run/places/feature_tables.hpp"
#include "run/prepare.hpp"
#include "run/provenance.hpp"
#include "run/run_start.hpp"
#include "scenario/examples.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

Scenario scenario_of_dem(const fs::path& dem, std::span<const std::string> overrides) {
    Node document = parse_document(
        fmt::format("duration = \"1 d\"\nvent = []\n[terrain]\ndem = {}\n", toml_string(dem.string())),
        dem.string(), "");
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    document.sheet_reader = read_spreadsheet;
    Scenario scenario = read_scenario(std::move(document));
    scenario.name = dem.stem().string();
    return scenario;
}

}  // namespace

// By content as well as name, since an ASCII grid may be a .txt and a scenario may have any ending.
bool is_dem(const fs::path& path) {
    std::error_code error;
    if (lower_case(path.extension().string()) == ".toml" || !fs::is_regular_file(path, error)) return false;
    const std::string head = head_of_file(path, 4096);
    return std::ranges::all_of(std::array{"duration", "[terrain]", "[forge]"},
                               [&head](const char* word) { return head.find(word) == std::string::npos; });
}

Source open_source(const std::string& name, std::span<const std::string> overrides) {
    Source source;
    fs::path path = name;
    std::error_code error;
    if (path.filename() == "checkpoint.h5" && fs::exists(path, error))
        path = fs::absolute(path).parent_path();
    if (fs::is_directory(path, error) && !is_built_in(name)) {
        for (const char* const file : {"scenario.toml", "checkpoint.h5"}) {
            if (!fs::exists(path / file, error))
                throw InputError("{} has no {}, so it is not a result folder; make one with scoria run",
                                 path.string(), file);
        }
        source.folder = path;
        source.scenario = open_scenario((path / "scenario.toml").string(), overrides, path, Keep::everything);
        source.scenario.name = fs::canonical(path).stem().string();
        try {
            source.saved = read_checkpoint(path / "checkpoint.h5");
        } catch (const InputError& fault) {
            throw InputError("{}; give {} instead, to simulate it again", fault.what(),
                             (path / "scenario.toml").string());
        }
    } else {
        source.scenario = is_dem(path) ? scenario_of_dem(path, overrides) : open_scenario(name, overrides);
    }
    source.scenario = with_features_written_out(std::move(source.scenario));
    if (source.saved)
        source.scenario.terrain.stays_dry = !source.saved->provenance.contains("terrain.sea_level");
    source.warnings = source.scenario.warnings;
    source.setup = prepare_setup(source.scenario, source.warnings);
    source.setup.skin = true;
    source.start = find_start(source.scenario, source.setup, "", false);
    if (!source.saved) return source;

    Provenance provenance = provenance_of(source.setup, source.saved->state.clock.time);
    provenance.insert(source.start.branch.begin(), source.start.branch.end());
    if (const std::string change = first_difference(source.saved->provenance, provenance); !change.empty()) {
        throw InputError(
            "the state in {} does not come from this scenario: {}; give {} instead, to simulate it again",
            path.string(), change, (path / "scenario.toml").string());
    }
    recover_barrier_heights(source.saved->state, source.saved->provenance, *source.setup.terrain);
    return source;
}

std::optional<ForgeScenario> open_forge(const std::string& name, std::span<const std::string> overrides) {
    std::error_code error;
    const bool is_example = is_built_in(name);
    const bool is_folder = !is_example && fs::is_directory(name, error);
    const fs::path path = is_folder ? fs::path(name) / "scenario.toml" : fs::path(name);
    if (!is_example && (!fs::is_regular_file(path, error) || is_dem(path))) return std::nullopt;
    if (!is_forge(load_document(path.string()))) return std::nullopt;
    ForgeScenario scenario = read_forge_scenario(load_document(path.string(), overrides));
    scenario.name = (is_folder ? fs::canonical(name) : path).stem().string();
    if (!is_example) scenario.file = path;
    return scenario;
}

Simulation simulation_before(const Source& source, double time, const Backend& backend) {
    if (source.saved && source.saved->state.clock.time <= time)
        return {source.setup, backend, source.saved->state};
    if (source.start.checkpoint && time < source.start.branch_time)
        throw InputError("this run branched from another at {}, and has no earlier state",
                         format_duration(source.start.branch_time));
    return simulation_at(source.start, source.setup, backend);
}

}  // namespace scoria
