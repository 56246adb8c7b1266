#include "scenario/events.hpp"

#include <algorithm>
#include <array>

#include "core/constants.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/table_reader.hpp"

namespace scoria {
namespace {

struct Event {
    EventSettings settings;
    const Node* table;
    std::string name;
    bool scatters = false;
};

// Whether it places rocks or trees. Throws InputError if it only half does.
bool scatters(const Node& table, const std::string& name) {
    const auto has = [&table](std::string_view key) { return table.find(key) != nullptr; };
    if (!has("rocks") && !has("trees")) {
        for (const char* const key : {"size", "density", "drop"}) {
            if (has(key)) throw InputError("{}: {}.{} needs rocks or trees", table.origin, name, key);
        }
        return false;
    }
    if (has("raise") || has("line") || has("width") || has("blast") || (has("radius") && !has("position")))
        throw InputError("{}: {} places rocks or trees, so its only shape can be a position with a radius",
                         table.origin, name);
    if (has("size") && has("rocks") && has("trees"))
        throw InputError("{}: {}.size cannot be that of both rocks and trees; give each its own event",
                         table.origin, name);
    if (has("density") && !has("rocks")) throw InputError("{}: {}.density needs rocks", table.origin, name);
    return true;
}

Scatter scatter_of(const EventSettings& event) {
    Scatter scatter{event.rocks, event.trees,   {},        event.radius.value_or(0),
                    event.size,  event.density, event.drop};
    if (!event.position.empty()) scatter.centre = points_of(event.position).at(0);
    return scatter;
}

// Whether it is a stroke of the river brush. Throws InputError if it only half is.
bool draws(const Node& table, const std::string& name) {
    if (table.find("stroke") == nullptr) {
        for (const char* const key : {"duration", "strength"}) {
            if (table.find(key) != nullptr)
                throw InputError("{}: {}.{} needs a stroke", table.origin, name, key);
        }
        return false;
    }
    for (const char* const key : {"raise", "position", "line", "width", "blast", "rocks", "trees"}) {
        if (table.find(key) != nullptr)
            throw InputError("{}: {} is a stroke, so it cannot have {}; give that its own event",
                             table.origin, name, key);
    }
    if (table.find("radius") == nullptr) throw InputError("{}: {}.stroke needs a radius", table.origin, name);
    return true;
}

Event read_event(const Node& table, const std::string& name) {
    Event event{{}, &table, name};
    const std::vector<std::string> tables = {"lava",   "solver", "tephra",    "ground", "wind",
                                             "blocks", "water",  "particles", "sph"};
    read_table(table, name + ".", event_settings_table(), event.settings, tables);
    const auto has = [&table](std::string_view key) { return table.find(key) != nullptr; };
    if (!has("time")) throw InputError("{}: {} needs a time", table.origin, name);
    if (has("direction") && !has("incline"))
        throw InputError("{}: {}.direction needs an incline", table.origin, name);

    const bool is_stroke = draws(table, name);
    event.scatters = scatters(table, name);
    if (event.scatters || is_stroke) return event;

    const bool mound = has("position") && has("radius") && !has("line") && !has("width");
    const bool wall = has("line") && !has("position") && !has("radius");
    const bool shapes = has("raise") || has("height") || has("line") || has("radius") || has("width");
    if (has("blast")) {
        if (!has("position") || shapes)
            throw InputError("{}: {}.blast needs a position, and no other shape", table.origin, name);
    } else if (has("height")) {
        if (!wall || has("raise"))
            throw InputError("{}: {}.height needs a line, and no raise", table.origin, name);
    } else if (shapes || has("position") ? !(has("raise") && (mound || wall))
                                         : !has("incline") && std::ranges::none_of(tables, has)) {
        throw InputError(
            "{}: {} needs lava, solver, or raise with either a position and a radius or a line; or tephra, "
            "ground, wind, blocks, water, particles, sph, blast, incline, stroke, rocks or trees",
            table.origin, name);
    }
    return event;
}

template <class Settings>
void read_change(const Event& event, const std::string& key, SettingTable<Settings> table, Settings& settings,
                 std::vector<Command>& commands) {
    const Node* const keys = event.table->find(key);
    if (keys == nullptr) return;
    read_table(*keys, fmt::format("{}.{}.", event.name, key), table, settings);
    if (const Node* const porosity = keys->find("porosity"))
        throw InputError("{}: porosity cannot change in an event; set it under [ground]", porosity->origin);
    if (const Node* const size = keys->find(key == "particles" ? "size" : "spacing"))
        throw InputError("{}: {} cannot change in an event; set it under [{}]", size->origin, size->key, key);
    for (const char* const count : {"rocks", "trees"}) {
        if (const Node* const node = keys->find(count))
            throw InputError("{}: to place {} later, give that key to the event itself", node->origin, count);
    }
    commands.push_back({event.settings.time, settings});
}

}  // namespace

SettingTable<EventSettings> event_settings_table() {
    using S = EventSettings;
    using enum Quantity;
    // clang-format off
    static const std::array table = std::to_array<Setting<S>>({
        {&S::time, {"time", "When it happens; required", Quantity::time, 0, century}},
        {&S::raise, {"raise", "Raises the ground by this, or lowers it if negative", length, -5000, 5000}},
        {&S::height, {"height", "In place of raise, makes the line a barrier: where barriers meet, the highest counts", length, 0, 5000}},
        {&S::position, {"position", "[x, y] of a smooth mound or hollow, of a blast, or of rocks and trees", length, -farthest_coordinate, farthest_coordinate, 2}},
        {&S::radius, {"radius", "Of that mound, of the river brush, or of the circle that rocks and trees are scattered in", length, 0, 1e5}},
        {&S::line, {"line", "A wall or trench along [[x, y], [x, y], ...]; it is tight at any angle", length, -farthest_coordinate, farthest_coordinate}},
        {&S::width, {"width", "Of that wall; at least a cell", length, 0, 1e4}},
        {&S::blast, {"blast", "Energy of an explosion at the position; 1 GJ digs a crater 7 m wide, and 1 TJ one of 60 m", energy, 1e3, 1e15}},
        {&S::incline, {"incline", "Tips the whole map by this, on top of its slope", angle, -30 * degree, 30 * degree}},
        {&S::direction, {"direction", "Compass bearing of the side that falls", angle, -360 * degree, 360 * degree}},
        {&S::rocks, {"rocks", "Puts so many rocks at the position, or over the whole map without one", number, 0, most_bodies}},
        {&S::trees, {"trees", "The same for trees", number, 0, most_bodies}},
        {&S::size, {"size", "Width of those rocks or height of those trees, in place of that in [blocks]", length, 0.05, 100}},
        {&S::density, {"density", "Of those rocks, likewise", density, 200, 8000}},
        {&S::drop, {"drop", "Height above the ground from which they fall", length, -100, 1000}},
        {&S::stroke, {"stroke", "A move of the river brush along [[x, y], [x, y], ...]; the same place twice holds it", length, -farthest_coordinate, farthest_coordinate}},
        {&S::duration, {"duration", "That the hand took over it: the faster, the deeper it carves", Quantity::time, 1e-4, 60}},
        {&S::strength, {"strength", "Multiplies what it carves, lays and pours", number, 0, 10}},
    });
    // clang-format on
    return table;
}

void read_lava(const Node& table, const std::string& prefix, LavaSettings& lava) {
    if (const Node* const preset = table.find("preset")) {
        try {
            lava = lava_preset(preset->text);
        } catch (const InputError& error) {
            throw InputError("{}: {}", preset->origin, error.what());
        }
    }
    read_table(table, prefix, lava_settings_table(), lava);
    lava.preset = lower_case(lava.preset);
}

std::vector<Command> read_events(const Node& list, LavaSettings lava, SolverSettings solver,
                                 TephraSettings tephra, GroundSettings ground, WindSettings wind,
                                 BlockSettings blocks, WaterSettings water, ParticleSettings particles,
                                 SphSettings sph) {
    std::vector<Event> events;
    for (const Node& table : tables_of(list))
        events.push_back(read_event(table, fmt::format("event.{}", events.size())));
    std::stable_sort(events.begin(), events.end(),
                     [](const Event& a, const Event& b) { return a.settings.time < b.settings.time; });

    std::vector<Command> commands;
    for (const Event& given : events) {
        const auto& [event, table, name, places_bodies] = given;
        if (const Node* const keys = table->find("lava")) {
            read_lava(*keys, name + ".lava.", lava);
            commands.push_back({event.time, lava});
        }
        read_change(given, "solver", solver_settings_table(), solver, commands);
        read_change(given, "tephra", tephra_settings_table(), tephra, commands);
        read_change(given, "ground", ground_settings_table(), ground, commands);
        read_change(given, "wind", wind_settings_table(), wind, commands);
        read_change(given, "blocks", block_settings_table(), blocks, commands);
        read_change(given, "water", water_settings_table(), water, commands);
        read_change(given, "particles", particle_settings_table(), particles, commands);
        read_change(given, "sph", sph_settings_table(), sph, commands);
        if (!event.stroke.empty())
            commands.push_back({event.time, Stroke{points_of(event.stroke), event.duration,
                                                   event.radius.value_or(0), event.strength}});
        if (places_bodies) commands.push_back({event.time, scatter_of(event)});
        if (event.incline) commands.push_back({event.time, Incline{*event.incline, event.direction}});
        if (event.blast)
            commands.push_back({event.time, Blast{points_of(event.position).at(0), *event.blast}});
        if (event.radius && !places_bodies && event.stroke.empty())
            commands.push_back(
                {event.time, Mound{points_of(event.position).at(0), *event.radius, event.raise}});
        if (!event.line.empty())
            commands.push_back(
                {event.time, Wall{points_of(event.line), event.width.value_or(0),
                                  event.height.value_or(event.raise), event.height.has_value()}});
    }
    return commands;
}

}  // namespace scoria
