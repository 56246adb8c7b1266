#include "scenario/scenario.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/alternatives.hpp"
#include "scenario/distributions.hpp"
#include "scenario/events.hpp"
#include "scenario/examples.hpp"
#include "scenario/hazard_tables.hpp"
#include "scenario/lava_models.hpp"
#include "scenario/table_reader.hpp"
#include "scenario/terrain_table.hpp"
#include "scenario/text_file.hpp"
#include "scenario/vent_table.hpp"
#include "scenario/view.hpp"
#include "simulation/systems.hpp"

namespace scoria {
namespace {

constexpr double most_raster_sets = 10000;
constexpr std::size_t most_vents = 10000;

void read_vents(Node& list, Scenario& scenario) {
    const std::size_t count = tables_of(list).size();
    if (count > most_vents)
        throw InputError("{}: there are {} vents, over the limit of {}", list.origin, count, most_vents);
    for (std::size_t i = 0; i < count; ++i)
        scenario.vents.push_back(read_vent(list.children[i], i, scenario));
}

void read_camera(const Node& table, CameraSettings& camera) {
    read_table(table, "camera.", camera_settings_table(), camera, {"key"});
    if (table.find("key") == nullptr) return;
    for (const Node& node : tables_of(*table.find("key"), "camera.")) {
        const std::string name = fmt::format("camera.key.{}", camera.keys.size());
        CameraKey key;
        read_table(node, name + ".", camera_key_table(), key);
        if (node.find("time") == nullptr) throw InputError("{}: {} needs a time", node.origin, name);
        if (!camera.keys.empty() && key.time <= camera.keys.back().time)
            throw InputError("{}: {} must come after the key before it", node.origin, name);
        camera.keys.push_back(key);
    }
}

Settings read_system_tables(const Node& document) {
    Settings settings;
    for (const Schema* const schema : all_schemas()) {
        const Node* const table = document.find(schema->name);
        if (table != nullptr)
            settings.set(read_settings(*table, fmt::format("{}.", schema->name), {schema, schema->defaults}));
    }
    return settings;
}

std::vector<std::string> table_names() {
    std::vector<std::string> names = {"terrain", "vent",    "event",  "output",     "camera",
                                      "sky",     "scenery", "spring", "viewer",     "fire",
                                      "barrier", "initial", "target", "observation"};
    for (const Schema* const schema : all_schemas()) names.emplace_back(schema->name);
    return names;
}

void read_viewer(const Node& table, ViewerSettings& viewer) {
    read_table(table, "viewer.", viewer_settings_table(), viewer);
    choose_among(table, "viewer", "tool", tool_names, viewer.tool);
    try {
        view_named(viewer.view);
    } catch (const InputError& error) {
        throw InputError("{}: viewer.view: {}", table.find("view")->origin, error.what());
    }
}

// A scenario of water or of a mapped flow alone is given an empty list of vents.
void require_essentials(Node& document) {
    if (document.find("duration") == nullptr)
        throw InputError("{}: duration is missing, as in duration = \"10 d\"", document.origin);
    if (document.find("terrain") == nullptr)
        throw InputError("{}: the [terrain] table is missing", document.origin);
    if (document.find("vent") == nullptr) {
        if (document.find("water") == nullptr && document.find("spring") == nullptr &&
            document.find("initial") == nullptr)
            throw InputError("{}: there is no [[vent]]", document.origin);
        apply_override(document, "vent=[]");
        document.children.back().overridden = false;
    }
}

void warn_of_idle_tephra(const Node& document, Scenario& scenario) {
    const auto fountains = [](const VentSettings& vent) { return vent.pressure.has_value(); };
    const auto explodes = [](const Node& event) { return event.find("blast") != nullptr; };
    const Node* const events = document.find("event");
    if (document.find("tephra") != nullptr && std::ranges::none_of(scenario.vents, fountains) &&
        (events == nullptr || std::ranges::none_of(events->children, explodes)))
        scenario.warnings.emplace_back(
            "there is a [tephra] table, but no vent has a pressure, so nothing fountains");
}

// All of a scenario's warnings come from these.
void read_places(Node& document, Scenario& scenario) {
    scenario.vents.clear();
    scenario.barriers.clear();
    scenario.warnings.clear();
    for (Node& table : document.children) {
        if (table.key == "vent") read_vents(table, scenario);
        if (table.key == "barrier") scenario.barriers = read_barriers(table);
    }
    read_lava_models(document, scenario);
    warn_of_idle_tephra(document, scenario);
}

void spread_time_zero(Node& node, const std::optional<DateTime>& time_zero) {
    node.time_zero = time_zero;
    for (Node& child : node.children) spread_time_zero(child, time_zero);
}

void read_time_zero(Node& document, Scenario& scenario) {
    if (const Node* const node = document.find("start_time")) {
        read_value(*node, node->key, {}, scenario.start_time);
        try {
            scenario.time_zero = parse_date(scenario.start_time);
        } catch (const InputError& error) {
            throw InputError("{}: start_time: {}", node->origin, error.what());
        }
    }
    spread_time_zero(document, scenario.time_zero);
}

}  // namespace

Scenario read_scenario(Node document, const Quantiles& learned) {
    Node head{.origin = document.origin};
    std::ranges::copy_if(document.children, std::back_inserter(head.children), [](const Node& node) {
        return node.key == "member" || (node.key == "seed" && !is_distribution(node));
    });
    Scenario chosen;
    read_table(head, "", scenario_settings_table(), chosen);
    if (const double member = chosen.member.value_or(0); member != std::floor(member))
        throw InputError("{}: member must be a whole number, not {:g}", head.find("member")->origin, member);
    if (chosen.member) {
        chosen.learned = learned;
        Scenario scenario = read_scenario(std::move(document), chosen.quantiles());
        scenario.learned = learned;
        return scenario;
    }
    return read_scenario(std::move(document), [](const std::string& key) -> double {
        throw InputError("{} is a distribution; use scoria ensemble, or run one member with --set member=0",
                         key);
    });
}

Scenario read_scenario(Node document, const QuantileOf& quantile_of) {
    Scenario scenario;
    if (const Node* const format = document.find("format"); format != nullptr && format->number > 1) {
        throw InputError("{}: the scenario is in format {}, and this version of Scoria reads format 1",
                         format->origin, format->text);
    }
    if (const Node* const forge = document.find("forge"))
        throw InputError("{}: a [forge] is a scene of its own, with no terrain; on a volcano, use [fire]",
                         forge->origin);
    scenario.document.sheet_reader = document.sheet_reader;
    read_time_zero(document, scenario);
    plan_draws(document, quantile_of);
    read_table(document, "", scenario_settings_table(), scenario, table_names());
    require_essentials(document);
    scenario.settings = read_system_tables(document);
    for (Node& table : document.children) {
        if (table.key == "terrain") read_terrain(table, scenario.terrain);
        if (table.key == "output") read_table(table, "output.", output_settings_table(), scenario.output);
        if (table.key == "viewer") read_viewer(table, scenario.viewer);
        if (table.key == "camera") read_camera(table, scenario.look.camera);
        if (table.key == "sky") read_table(table, "sky.", sky_settings_table(), scenario.look.sky);
        if (table.key == "fire")
            read_table(table, "fire.", plume_settings_table(), scenario.look.fire.emplace());
        if (table.key == "scenery")
            read_table(table, "scenery.", scenery_settings_table(), scenario.look.scenery);
    }
    read_places(document, scenario);
    scenario.commands = read_commands(document, scenario.settings);
    read_hazard_tables(document, scenario);
    if (scenario.duration / scenario.output.interval.value_or(infinity) > most_raster_sets) {
        throw InputError("{}: output.interval would write more than {} sets of rasters; make it longer",
                         document.find("output")->find("interval")->origin, most_raster_sets);
    }
    scenario.draws = fix_draws(document);
    scenario.document = std::move(document);
    return scenario;
}

void read_places(Scenario& scenario) {
    spread_time_zero(scenario.document, scenario.time_zero);
    read_places(scenario.document, scenario);
}

Scenario read_again(const Scenario& scenario, Node document) {
    Scenario again = read_scenario(std::move(document));
    again.name = scenario.name;
    again.file = scenario.file;
    again.start_from = scenario.start_from;
    again.other_inputs = scenario.other_inputs;
    again.overrides = scenario.overrides;
    again.terrain.stays_dry = scenario.terrain.stays_dry;
    return again;
}

Node load_document(const std::string& file_or_example, std::span<const std::string> overrides) {
    const std::filesystem::path path = file_or_example;
    std::error_code error;
    const bool built_in = is_built_in(file_or_example);
    if (!built_in && !std::filesystem::exists(path, error) && !error) {
        throw InputError("the scenario {} does not exist, as a file or among the examples ({})",
                         file_or_example, joined(all_example_names()));
    }
    Node document =
        built_in ? parse_document(example_text(file_or_example), file_or_example, "")
                 : parse_document(read_text_file(path, "the scenario"), file_or_example, path.parent_path());
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    return document;
}

void name_after(const std::string& file_or_example, Scenario& scenario) {
    const std::filesystem::path path = file_or_example;
    scenario.name = path.stem().string();
    if (!is_built_in(file_or_example)) scenario.file = path;
}

Scenario load_scenario(const std::string& file_or_example, std::span<const std::string> overrides) {
    Scenario scenario = read_scenario(load_document(file_or_example, overrides));
    name_after(file_or_example, scenario);
    return scenario;
}

}  // namespace scoria
