#include "validation/real_eruptions.hpp"

#include "core/error.hpp"
#include "core/resources.hpp"
#include "hazard/score.hpp"

namespace scoria {

Scenario real_eruption(const std::string& name, const std::filesystem::path& data) {
    const std::string file = fmt::format("validation/{}.toml", name);
    if (!std::filesystem::is_directory(data / name))
        throw InputError("the data folder {} has no {}/", data.string(), name);
    Scenario scenario = read_scenario(parse_document(resource(file), file, data));
    scenario.name = name;
    return scenario;
}

Scenario varied(const Scenario& scenario, const std::string& assignment, const std::string& suffix) {
    Node document = scenario.document;
    apply_override(document, assignment);
    Scenario other = read_scenario(document);
    other.name = scenario.name + suffix;
    return other;
}

Measures run_eruption(const Scenario& scenario, const std::filesystem::path& outline, RunOptions options) {
    options.folder /= scenario.name;
    options.overwrite = true;
    options.scene = false;
    options.on_end = [&](const Simulation& simulation, ResultFolder& folder) {
        const World& world = simulation.world();
        if (outline.empty()) return;
        std::vector<std::string> warnings;
        write_comparison(folder, world, read_mapped_flow({outline}, world.grid(), warnings), scenario.title);
    };
    return run_scenario(scenario, options).flow;
}

}  // namespace scoria
