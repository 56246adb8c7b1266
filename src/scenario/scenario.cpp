#include "scenario/scenario.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "render/views.hpp"
#include "scenario/events.hpp"
#include "scenario/examples.hpp"
#include "scenario/lava_models.hpp"
#include "scenario/rate_table.hpp"
#include "scenario/springs.hpp"
#include "scenario/table_reader.hpp"
#include "scenario/terrain_shapes.hpp"

namespace scoria {
namespace {

using Keys = std::vector<std::string>;

constexpr double most_raster_sets = 10000;

bool among(const Keys& keys, std::string_view key) {
    return std::ranges::find(keys, key) != keys.end();
}

bool overrides_any(const Node& table, const Keys& keys) {
    return std::ranges::any_of(table.children,
                               [&](const Node& node) { return node.overridden && among(keys, node.key); });
}

// A --set of one alternative takes the place of what the file says about the others.
void drop_replaced(Node& table, const Keys& chosen, const Keys& replaced) {
    if (!overrides_any(table, chosen)) return;
    std::erase_if(table.children,
                  [&](const Node& node) { return !node.overridden && among(replaced, node.key); });
}

const Node& exactly_one(const Node& table, const std::string& name, const Keys& keys) {
    const Node* found = nullptr;
    for (const Node& node : table.children) {
        if (!among(keys, node.key)) continue;
        if (found != nullptr)
            throw InputError("{}: {} has both {} and {}; keep one", node.origin, name, found->key, node.key);
        found = &node;
    }
    if (found == nullptr) throw InputError("{}: {} needs one of {}", table.origin, name, joined(keys));
    return *found;
}

void read_terrain(Node& table, TerrainSettings& terrain) {
    const Keys of_dems = {"dem", "bounds", "pixel_size", "height_range"};
    const Keys of_shapes = {"shape", "size", "height", "slope", "direction", "roughness"};
    if (table.find("shape") != nullptr) drop_replaced(table, {"dem"}, {"cell_size"});
    drop_replaced(table, {"dem"}, of_shapes);
    drop_replaced(table, {"shape"}, of_dems);
    read_table(table, "terrain.", terrain_settings_table(), terrain);
    const Node& source = exactly_one(table, "[terrain]", {"dem", "shape"});
    terrain.shape = lower_case(terrain.shape);
    if (source.key == "shape" && !among(terrain_shape_names(), terrain.shape)) {
        throw InputError("{}: terrain.shape must be one of {}, not {}", source.origin,
                         joined(terrain_shape_names()), source.toml());
    }
    Keys idle = source.key == "dem" ? of_shapes : of_dems;
    if (terrain.shape == "plane") idle.emplace_back("height");
    if (terrain.shape == "shield" || terrain.shape == "hills" || terrain.shape == "island")
        idle.emplace_back("slope");
    if (terrain.shape != "plane") idle.emplace_back("direction");
    for (const Node& node : table.children) {
        if (!among(idle, node.key)) continue;
        throw InputError("{}: terrain.{} does not apply to {} = {}", node.origin, node.key, source.key,
                         source.toml());
    }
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

RateTable read_rate(const Node& node, const std::string& name, VentSettings& vent) {
    if (node.kind == Node::Kind::table) {
        check_keys(node, name + ".", {"file", "column"});
        read_value(exactly_one(node, name, {"file"}), name + ".file", {}, vent.rate_file);
        const Node* const column = node.find("column");
        return parse_rate_table(read_text_file(vent.rate_file, "the rate file"), vent.rate_file.string(),
                                column != nullptr ? column->text : "");
    }
    const std::string unit = lower_case(node.text);
    const bool by_mass = unit.find("kg") != std::string::npos || unit.ends_with("t/s");
    double rate = 0;
    read_value(node, name, by_mass ? SettingInfo{"", "", Quantity::mass_rate, 0, 3e9} : vent_rate_info, rate);
    return {RateCurve::constant(rate), by_mass};
}

Cycle read_cycle(const Node& table, const std::string& name, VentSettings& vent, std::uint64_t seed) {
    vent.cycle = lower_case(vent.cycle);
    const auto found = std::ranges::find(Cycle::names, vent.cycle);
    if (found == Cycle::names.end()) {
        throw InputError("{}: {}.cycle must be one of {}, not {}", table.find("cycle")->origin, name,
                         joined(Keys(Cycle::names.begin(), Cycle::names.end())), table.find("cycle")->toml());
    }
    const Cycle::Kind kind = static_cast<Cycle::Kind>(found - Cycle::names.begin());
    return {kind, vent.period.value_or(kind == Cycle::Kind::waxing ? 3600 : 60),
            vent.cycle_start.value_or(vent.start), seed};
}

void check_drive(const Node& table, const std::string& name, const VentSettings& vent) {
    for (const Node& node : table.children) {
        if (!vent.pressure && needs_pressure(node.key))
            throw InputError(R"({}: {}.{} needs a pressure, as in pressure = "0.2 MPa")", node.origin, name,
                             node.key);
    }
}

VentSettings read_vent(Node& table, std::size_t index, Scenario& scenario) {
    const std::string name = fmt::format("vent.{}", index);
    const Keys places = {"position", "lonlat", "line", "line_lonlat"};
    drop_replaced(table, places, places);
    VentSettings vent;
    read_table(table, name + ".", vent_settings_table(), vent, {"rate"});
    vent.origin = exactly_one(table, name, places).origin;
    vent.cycle_in_force = read_cycle(table, name, vent, scramble(scenario.seed) + index);
    check_drive(table, name, vent);
    const double end = vent.end.value_or(infinity);
    if (end <= vent.start)
        throw InputError("{}: {}.end must be after its start", table.find("end")->origin, name);
    vent.rate_basis = lower_case(vent.rate_basis);
    if (vent.rate_basis != "bulk" && vent.rate_basis != "dre") {
        throw InputError(R"({}: {}.rate_basis must be "bulk" or "dre")", table.find("rate_basis")->origin,
                         name);
    }
    if (table.find("rate") == nullptr) throw InputError("{}: {} needs a rate", table.origin, name);

    const RateTable given = read_rate(*table.find("rate"), name + ".rate", vent);
    const double dense_share = vent.rate_basis == "dre" ? 1 - scenario.lava.vesicularity : 1;
    vent.rate = given.curve.scaled(1 / (given.by_mass ? scenario.lava.density : dense_share))
                    .clipped(vent.start, end);
    if (const double peak = vent.rate.peak(0, infinity); peak > vent_rate_info.most) {
        throw InputError("{}: {}.rate reaches {:g} m3/s; the limit is {:g}", table.find("rate")->origin, name,
                         peak, vent_rate_info.most);
    }
    if (const double last = given.curve.pieces().back().end; last < std::min(end, scenario.duration)) {
        scenario.warnings.push_back(fmt::format(
            "the rate table of vent {} ends at {}, before the run does; its rate is zero from then on", index,
            format_duration(last)));
    }
    if (vent.rate.volume(0, scenario.duration) == 0) {
        scenario.warnings.push_back(fmt::format("vent {} erupts nothing within the run", index));
    }
    return vent;
}

void read_eruption(const Node& document, Scenario& scenario) {
    if (const Node* const table = document.find("tephra"))
        read_table(*table, "tephra.", tephra_settings_table(), scenario.tephra.emplace());
    if (const Node* const table = document.find("ground"))
        read_table(*table, "ground.", ground_settings_table(), scenario.ground.emplace());
    if (const Node* const table = document.find("blocks"))
        read_table(*table, "blocks.", block_settings_table(), scenario.blocks.emplace());
    if (const Node* const table = document.find("wind"))
        read_table(*table, "wind.", wind_settings_table(), scenario.wind);
    if (const Node* const table = document.find("water"))
        read_table(*table, "water.", water_settings_table(), scenario.water.emplace());
}

void read_viewer(const Node& table, ViewerSettings& viewer) {
    read_table(table, "viewer.", viewer_settings_table(), viewer);
    viewer.tool = lower_case(viewer.tool);
    if (const Keys tools(tool_names.begin(), tool_names.end()); !among(tools, viewer.tool)) {
        throw InputError("{}: viewer.tool must be one of {}, not {}", table.find("tool")->origin,
                         joined(tools), table.find("tool")->toml());
    }
    try {
        view_named(viewer.view);
    } catch (const InputError& error) {
        throw InputError("{}: viewer.view: {}", table.find("view")->origin, error.what());
    }
}

void read_commands(const Node& document, Scenario& scenario) {
    if (const Node* const events = document.find("event"))
        scenario.commands = read_events(
            *events, scenario.lava, scenario.solver, scenario.tephra.value_or(TephraSettings()),
            scenario.ground.value_or(GroundSettings()), scenario.wind,
            scenario.blocks.value_or(BlockSettings{.shedding = 0}), scenario.water.value_or(WaterSettings()),
            scenario.particles.value_or(ParticleSettings()), scenario.sph.value_or(SphSettings()));
    if (const Node* const springs = document.find("spring")) add_springs(*springs, scenario.commands);
}

// A scenario of water alone is given an empty list of vents.
void require_essentials(Node& document) {
    if (document.find("duration") == nullptr)
        throw InputError("{}: duration is missing, as in duration = \"10 d\"", document.origin);
    if (document.find("terrain") == nullptr)
        throw InputError("{}: the [terrain] table is missing", document.origin);
    if (document.find("vent") == nullptr) {
        if (document.find("water") == nullptr && document.find("spring") == nullptr)
            throw InputError("{}: there is no [[vent]]", document.origin);
        apply_override(document, "vent=[]");
        document.children.back().overridden = false;
    }
}

void warn_of_idle_tephra(Scenario& scenario) {
    const auto fountains = [](const VentSettings& vent) { return vent.pressure.has_value(); };
    const auto explodes = [](const Command& command) {
        return std::holds_alternative<Blast>(command.change);
    };
    if (scenario.tephra && std::ranges::none_of(scenario.vents, fountains) &&
        std::ranges::none_of(scenario.commands, explodes))
        scenario.warnings.emplace_back(
            "there is a [tephra] table, but no vent has a pressure, so nothing fountains");
}

}  // namespace

bool needs_pressure(std::string_view key) {
    return among({"gas", "width", "width_scatter", "depth", "spread", "heat_exchange"}, key);
}

std::optional<VentDrive> VentSettings::drive() const {
    constexpr double pipe_width = 2;  // m
    if (!pressure) return std::nullopt;
    const bool is_fissure = !line.empty() || !line_lonlat.empty();
    return VentDrive{*pressure,     gas,   width.value_or(is_fissure ? VentDrive().width : pipe_width),
                     width_scatter, depth, spread,
                     heat_exchange};
}

Scenario read_scenario(Node document) {
    Scenario scenario;
    if (const Node* const format = document.find("format"); format != nullptr && format->number > 1) {
        throw InputError("{}: the scenario is in format {}, and this version of Scoria reads format 1",
                         format->origin, format->text);
    }
    if (const Node* const forge = document.find("forge"))
        throw InputError("{}: a [forge] is a scene of its own, with no terrain; on a volcano, use [fire]",
                         forge->origin);
    read_table(document, "", scenario_settings_table(), scenario,
               {"terrain", "lava", "vent", "event", "solver", "output", "camera", "sky", "scenery", "tephra",
                "ground", "wind", "blocks", "water", "spring", "viewer", "fire", "particles", "sph"});
    require_essentials(document);
    if (const Node* const lava = document.find("lava")) read_lava(*lava, "lava.", scenario.lava);
    read_eruption(document, scenario);
    for (Node& table : document.children) {
        if (table.key == "terrain") read_terrain(table, scenario.terrain);
        if (table.key == "solver") read_table(table, "solver.", solver_settings_table(), scenario.solver);
        if (table.key == "output") read_table(table, "output.", output_settings_table(), scenario.output);
        if (table.key == "viewer") read_viewer(table, scenario.viewer);
        if (table.key == "camera") read_camera(table, scenario.look.camera);
        if (table.key == "sky") read_table(table, "sky.", sky_settings_table(), scenario.look.sky);
        if (table.key == "fire")
            read_table(table, "fire.", plume_settings_table(), scenario.look.fire.emplace());
        if (table.key == "scenery")
            read_table(table, "scenery.", scenery_settings_table(), scenario.look.scenery);
        for (std::size_t i = 0; table.key == "vent" && i < tables_of(table).size(); ++i)
            scenario.vents.push_back(read_vent(table.children[i], i, scenario));
    }
    read_lava_models(document, scenario);
    read_commands(document, scenario);
    warn_of_idle_tephra(scenario);
    if (scenario.duration / scenario.output.interval.value_or(infinity) > most_raster_sets) {
        throw InputError("{}: output.interval would write more than {} sets of rasters; make it longer",
                         document.find("output")->find("interval")->origin, most_raster_sets);
    }
    scenario.document = std::move(document);
    return scenario;
}

Node load_document(const std::string& file_or_example, std::span<const std::string> overrides) {
    const std::filesystem::path path = file_or_example;
    std::error_code error;
    const bool built_in =
        !std::filesystem::is_regular_file(path, error) && among(all_example_names(), file_or_example);
    if (!built_in && !std::filesystem::exists(path, error)) {
        throw InputError("the scenario {} does not exist, as a file or among the examples ({})",
                         file_or_example, joined(all_example_names()));
    }
    Node document =
        built_in ? parse_document(example_text(file_or_example), file_or_example, "")
                 : parse_document(read_text_file(path, "the scenario"), file_or_example, path.parent_path());
    for (const std::string& assignment : overrides) apply_override(document, assignment);
    return document;
}

Scenario load_scenario(const std::string& file_or_example, std::span<const std::string> overrides) {
    const std::filesystem::path path = file_or_example;
    Scenario scenario = read_scenario(load_document(file_or_example, overrides));
    scenario.name = path.stem().string();
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error) || !among(all_example_names(), file_or_example))
        scenario.file = path;
    return scenario;
}

}  // namespace scoria
