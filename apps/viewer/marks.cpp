#include "viewer/marks.hpp"

#include <fmt/format.h>

namespace scoria::viewer {
namespace {

std::string name_of(const Change& change) {
    if (const std::optional<AnySettings> table = change.settings())
        return fmt::format("New settings: {}", table->schema->title);
    if (const Mound* const mound = change.as<Mound>())
        return mound->height < 0 ? "Ground is lowered" : "Ground is raised";
    if (const Wall* const wall = change.as<Wall>()) return wall->height < 0 ? "A trench" : "A barrier";
    // The rest belong to systems, and are known by their descriptions.
    constexpr std::array names = std::to_array<std::array<const char*, 2>>({{"blast", "A blast"},
                                                                            {"incline", "The map tips"},
                                                                            {"scatter", "Rocks or trees"},
                                                                            {"spring", "A spring changes"},
                                                                            {"stroke", "The river brush"}});
    const Provenance description = change.description();
    for (const auto& [key, name] : names) {
        if (description.contains(key)) return name;
    }
    return "An event";
}

void add_vents(const std::vector<Vent>& vents, std::vector<Mark>& marks) {
    for (const Vent& vent : vents) {
        if (vent.rate.peak(0, infinity) == 0) continue;
        const auto add = [&](double time, const char* verb) {
            marks.push_back({time, Mark::Kind::vent, [&vent, verb] {
                                 return fmt::format("{} {}", vent.name.empty() ? "A vent" : vent.name, verb);
                             }});
        };
        const bool is_changed =
            std::ranges::any_of(vents, [&](const Vent& other) { return is_next_piece(vent, other); });
        add(vent.opening(), is_changed ? "changes" : "opens");
        if (vent.closing() < century &&
            std::ranges::none_of(vents, [&](const Vent& other) { return is_next_piece(other, vent); }))
            add(vent.closing(), "shuts");
    }
}

void add_outcome(const std::vector<Measures>& series, double Measures::*figure, const char* name,
                 std::vector<Mark>& marks) {
    const auto first =
        std::ranges::find_if(series, [figure](const Measures& row) { return row.*figure > 0; });
    if (first != series.end()) marks.push_back({first->time, Mark::Kind::outcome, [name] { return name; }});
}

}  // namespace

std::vector<Mark> marks_of(const Branch& branch) {
    std::vector<Mark> marks;
    add_vents(branch.setup.vents, marks);
    for (const Command& command : branch.setup.commands)
        marks.push_back({command.time, Mark::Kind::event, [&command] { return name_of(command.change); }});
    add_outcome(branch.series, &Measures::new_land, "New land has risen from the sea", marks);
    add_outcome(branch.series, &Measures::left_domain, "Lava or tephra has left the map", marks);
    std::ranges::stable_sort(marks, {}, &Mark::time);
    return marks;
}

double next_mark(const Branch& branch, double time) {
    const std::vector<Mark> marks = marks_of(branch);
    const auto next = std::ranges::upper_bound(marks, time, {}, &Mark::time);
    if (next == marks.end()) return std::max(branch.last, time);
    return time < branch.last ? std::min(next->time, branch.last) : next->time;
}

double previous_mark(const Branch& branch, double time) {
    const std::vector<Mark> marks = marks_of(branch);
    const auto later = std::ranges::lower_bound(marks, time, {}, &Mark::time);
    return later == marks.begin() ? branch.first : std::max(std::prev(later)->time, branch.first);
}

}  // namespace scoria::viewer
