// Writes each edit of a Sandbox into its scenario's document.

#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/lava_models.hpp"
#include "simulation/systems.hpp"
#include "systems/water/water_settings.hpp"
#include "viewer/sandbox.hpp"

namespace scoria::viewer {
namespace {

std::string point_text(Point point) {
    return fmt::format("[{:.2f}, {:.2f}]", point.x, point.y);
}

std::string path_text(const std::vector<Point>& path) {
    std::vector<std::string> corners(path.size());
    std::ranges::transform(path, corners.begin(), point_text);
    return "[" + joined(corners) + "]";
}

std::size_t count_of(const Node& document, std::string_view list) {
    return document.find(list) != nullptr ? document.find(list)->children.size() : 0;
}

std::vector<Node>& items_of(Node& document, const std::string& list) {
    if (document.find(list) == nullptr) apply_override(document, list + "=[]");
    return std::ranges::find(document.children, list, &Node::key)->children;
}

// Nothing for a table or a file.
std::optional<double> rate_in(std::string value) try {
    std::erase(value, '"');
    return parse_quantity(value, Quantity::volume_rate);
} catch (const InputError&) {
    return std::nullopt;
}

double unscaled(double rate, const Scenario& scenario) {
    return scenario.rate_scale > 0 ? rate / scenario.rate_scale : rate;
}

// Whether a vent's start or end is one that the scenario had when it was opened, and so not an edit's.
bool is_scheduled(const Node& vent, std::string_view key, const Node& opened) {
    const Node* const time = vent.find(key);
    return time == nullptr || std::ranges::any_of(opened.find("vent")->children, [&](const Node& other) {
               return other.find(key) != nullptr && other.find(key)->toml() == time->toml();
           });
}

// An edit moves a vent's start, end or rate, so a volume must first give way to the one of those that it
// decided.
void spell_out_volume(Node& document, const Scenario& scenario, std::size_t index) {
    const VentSettings& vent = scenario.vents.at(index);
    if (!vent.volume) return;
    Node& table = items_of(document, "vent").at(index);
    std::erase_if(table.children, [](const Node& node) { return node.key == "volume"; });
    const double end = vent.end.value_or(century);
    apply_override(table, table.find("rate") != nullptr
                              ? fmt::format("end={}", end)
                              : fmt::format("rate={}", *vent.volume / (end - vent.start) /
                                                           vent.cycle_in_force.mean(vent.start, end)));
}

void drop_pressure(Node& vent) {
    std::erase_if(vent.children,
                  [](const Node& node) { return node.key == "pressure" || needs_pressure(node.key); });
}

}  // namespace

Node Sandbox::with(const std::vector<std::string>& assignments) const {
    Node document = scenario().document;
    for (const std::string& assignment : assignments) apply_override(document, assignment);
    for (Node& table : document.children)
        std::erase_if(table.children,
                      [](const Node& node) { return node.kind == Node::Kind::text && node.text.empty(); });
    return document;
}

Node Sandbox::settings_event(const std::string& assignment) const {
    Node event = event_table({.time = time()});
    apply_override(event, assignment);
    return event;
}

void Sandbox::add_table(Node event, bool undoable) {
    Scenario edited = scenario();
    scoria::add_event(std::move(event), edited);
    adopt(std::move(edited), undoable);
}

void Sandbox::adopt_vents(Scenario edited) {
    read_places(edited);
    adopt(std::move(edited), true);
}

std::size_t Sandbox::open_vent(const std::vector<Point>& path, double rate, double pressure) {
    const std::string place =
        path.size() == 1 ? "position = " + point_text(path[0]) : "line = " + path_text(path);
    // In a world of particles, a new vent is of that model too. With both, it is of the last vent's.
    const LavaModel model =
        default_model(scenario().document)
            .value_or(scenario().vents.empty() ? LavaModel::grid : scenario().vents.back().model_in_force);
    const std::string drive =
        !default_model(scenario().document) || model != LavaModel::grid
            ? fmt::format(R"(, model = "{}")", lava_model_names.at(static_cast<std::size_t>(model)))
        : pressure > 0 ? fmt::format(", pressure = {:.4g}", pressure)
                       : "";
    Scenario edited = scenario();
    apply_override(edited.document,
                   fmt::format("vent.{}={{ {}, rate = {:.4g}, start = {}{} }}", scenario().vents.size(),
                               place, unscaled(rate, scenario()), time(), drive));
    adopt_vents(std::move(edited));
    return scenario().vents.size() - 1;
}

std::size_t Sandbox::first_piece_of(std::size_t vent) const {
    const std::vector<Vent>& vents = branch().setup.vents;
    const auto earlier =
        std::ranges::find_if(vents, [&](const Vent& other) { return is_next_piece(vents.at(vent), other); });
    return earlier == vents.end() ? vent : first_piece_of(earlier - vents.begin());
}

bool Sandbox::is_open(std::size_t vent) const {
    if (vent >= scenario().vents.size()) return false;
    const VentSettings& settings = scenario().vents[vent];
    return settings.end.value_or(infinity) > time() &&
           (settings.start <= time() || first_piece_of(vent) == vent);
}

std::size_t Sandbox::change_vent(std::size_t index, const std::string& key, const std::string& value) {
    Scenario edited = scenario();
    Node& document = edited.document;
    spell_out_volume(document, scenario(), index);
    const Cycle cycle = scenario().vents.at(index).cycle_in_force;
    const double scale = scenario().vents.at(index).rate_scale;
    if (scenario().vents.at(index).start < time()) {
        std::vector<Node>& vents = items_of(document, "vent");
        vents.push_back(vents[index]);
        apply_override(document, fmt::format("vent.{}.end={}", index, time()));
        index = scenario().vents.size();
        apply_override(document, fmt::format("vent.{}.start={}", index, time()));
        if (cycle.kind != Cycle::Kind::steady)
            apply_override(document, fmt::format("vent.{}.cycle_start={}", index,
                                                 key == "cycle" ? time() : cycle.start));
    }
    apply_override(document, fmt::format("vent.{}.{}={}", index, key, value));
    if (key == "model" && value != "grid") drop_pressure(items_of(document, "vent").at(index));
    if (key == "rate") {  // as it is shown, which is as it erupts
        apply_override(document, fmt::format("vent.{}.rate_basis=bulk", index));
        if (scale != 1) apply_override(document, fmt::format("vent.{}.rate_scale=1", index));
        if (const std::optional<double> rate = rate_in(value); rate && scenario().rate_scale != 1)
            apply_override(document, fmt::format("vent.{}.rate={}", index, unscaled(*rate, scenario())));
    }
    adopt_vents(std::move(edited));
    return index;
}

void Sandbox::shut_vent(std::size_t index) {
    if (!is_open(index)) return;
    Scenario edited = scenario();
    for (std::size_t piece = 0; piece < scenario().vents.size(); ++piece) {
        if (first_piece_of(piece) == first_piece_of(index) &&
            scenario().vents[piece].end.value_or(infinity) > time())
            shut_piece(piece, edited);
    }
    adopt_vents(std::move(edited));
}

void Sandbox::shut_piece(std::size_t index, Scenario& edited) const {
    const VentSettings& settings = scenario().vents[index];
    const std::string vent = fmt::format("vent.{}.", index);
    Node& document = edited.document;
    spell_out_volume(document, scenario(), index);
    apply_override(document, fmt::format("{}end={}", vent, std::max(time(), 1e-9)));
    if (settings.start < time()) return;

    // One that has not begun keeps its place in the list, since a checkpoint knows vents by their number. Its
    // pressure would now ask for tephra from the start. If it has asked just now, an event goes on asking.
    for (const char* const key : {"start=0", "rate=0"}) apply_override(document, vent + key);
    if (settings.pressure && settings.start == time()) scoria::add_event(settings_event("tephra={}"), edited);
    drop_pressure(items_of(document, "vent").at(index));
}

void Sandbox::add_event(EventSettings event, bool same_stroke) {
    event.time = time();
    add_table(event_table(event), !same_stroke);
}

void Sandbox::draw(EventSettings stroke, double tempo, bool same_stroke) {
    stroke.time = time();
    if (stroke.stroke.size() == 2)
        stroke.stroke.insert(stroke.stroke.end(), {stroke.stroke[0], stroke.stroke[1]});
    Node event = event_table(stroke);
    if (tempo != world().settings.get<WaterSettings>().tempo)
        apply_override(event, fmt::format("water.tempo={}", tempo));
    add_table(std::move(event), !same_stroke);
}

void Sandbox::change(const std::string& key, const std::string& value) {
    const std::string table = key.substr(0, key.find('.'));
    if (std::ranges::count(all_schemas(), table, &Schema::name) > 0) {
        add_table(settings_event(key + "=" + value), true);
        if (key == "solver.tick") player_->note_tick({world().solver().tick, world().solver().tick});
    } else if (table == "terrain" || table == "seed") {
        if (recorder_->start.checkpoint)
            throw InputError("this world branched from another, so its terrain cannot change");
        Node document = restarted();
        apply_override(document, key + "=" + value);
        start_again(std::move(document), true);
    } else {
        adopt(read(with({key + "=" + value})), true);
    }
}

Node Sandbox::restarted() const {
    const double start = recorder_->start.branch_time;
    Node document = scenario().document;
    const std::size_t given = count_of(opened_, "event");
    if (count_of(document, "event") > given)
        std::ranges::stable_sort(std::span(items_of(document, "event")).subspan(given), {},
                                 [](const Node& event) { return event.find("time")->number; });
    for (std::size_t i = given; i < count_of(document, "event"); ++i)
        apply_override(document, fmt::format("event.{}.time={}", i, start));
    for (std::size_t i = scenario().vents.size(); i-- > 0;) {
        std::vector<Node>& vents = items_of(document, "vent");
        const auto is_as_opened = [&](const Node& vent) { return vent.toml() == vents[i].toml(); };
        if (std::ranges::any_of(opened_.find("vent")->children, is_as_opened)) continue;
        if (is_scheduled(vents[i], "end", opened_)) {
            if (is_scheduled(vents[i], "start", opened_)) continue;
            apply_override(document, fmt::format("vent.{}.start={}", i, start));
            if (scenario().vents[i].cycle_start)
                apply_override(document, fmt::format("vent.{}.cycle_start={}", i, start));
        } else {
            vents.erase(vents.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return document;
}

}  // namespace scoria::viewer
