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
};

Event read_event(const Node& table, const std::string& name) {
    Event event{{}, &table, name};
    read_table(table, name + ".", event_settings_table(), event.settings, {"lava", "solver"});
    const auto has = [&table](std::string_view key) { return table.find(key) != nullptr; };
    if (!has("time")) throw InputError("{}: {} needs a time", table.origin, name);
    const bool mound = has("position") && has("radius") && !has("line") && !has("width");
    const bool wall = has("line") && !has("position") && !has("radius");
    const bool sculpts = has("raise") || has("position") || has("line") || has("radius") || has("width");
    if (sculpts ? !(has("raise") && (mound || wall)) : !has("lava") && !has("solver")) {
        throw InputError("{}: {} needs lava, solver, or raise with either a position and a radius or a line",
                         table.origin, name);
    }
    return event;
}

}  // namespace

SettingTable<EventSettings> event_settings_table() {
    using S = EventSettings;
    using enum Quantity;
    // clang-format off
    static const std::array table = std::to_array<Setting<S>>({
        {&S::time, {"time", "When it happens; required", Quantity::time, 0, century}},
        {&S::raise, {"raise", "Raises the ground by this, or lowers it if negative", length, -5000, 5000}},
        {&S::position, {"position", "[x, y] of a smooth mound or hollow", length, -farthest_coordinate, farthest_coordinate, 2}},
        {&S::radius, {"radius", "Of that mound", length, 0, 1e5}},
        {&S::line, {"line", "A wall or trench along [[x, y], [x, y], ...]; it is tight at any angle", length, -farthest_coordinate, farthest_coordinate}},
        {&S::width, {"width", "Of that wall; at least a cell", length, 0, 1e4}},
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

std::vector<Command> read_events(const Node& list, LavaSettings lava, SolverSettings solver) {
    std::vector<Event> events;
    for (const Node& table : tables_of(list))
        events.push_back(read_event(table, fmt::format("event.{}", events.size())));
    std::stable_sort(events.begin(), events.end(),
                     [](const Event& a, const Event& b) { return a.settings.time < b.settings.time; });

    std::vector<Command> commands;
    for (const auto& [event, table, name] : events) {
        if (const Node* const keys = table->find("lava")) {
            read_lava(*keys, name + ".lava.", lava);
            commands.push_back({event.time, lava});
        }
        if (const Node* const keys = table->find("solver")) {
            read_table(*keys, name + ".solver.", solver_settings_table(), solver);
            commands.push_back({event.time, solver});
        }
        if (event.radius)
            commands.push_back(
                {event.time, Mound{points_of(event.position).at(0), *event.radius, event.raise}});
        if (!event.line.empty())
            commands.push_back(
                {event.time, Wall{points_of(event.line), event.width.value_or(0), event.raise}});
    }
    return commands;
}

}  // namespace scoria
