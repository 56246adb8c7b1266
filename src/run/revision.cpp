#include "run/revision.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "run/places/feature_tables.hpp"
#include "run/prepare.hpp"
#include "simulation/systems.hpp"

namespace scoria {
namespace {

[[noreturn]] void refuse_late_change(std::string_view key) {
    throw InputError("{} cannot change once a simulation has been made; set it in the scenario", key);
}

// The lava that is there keeps its mass and its heat.
void check_fixed_keys(const AnySettings& before, const AnySettings& after) {
    const Schema& schema = *before.schema;
    std::vector<std::string> keys = {"lava.density", "lava.heat_capacity", "lava.latent_heat"};
    for (const Schema::FixedKey& fixed : schema.options.fixed)
        keys.push_back(fmt::format("{}.{}", schema.name, fixed.key));
    Provenance then = Change(before).description();
    Provenance now = Change(after).description();
    for (const std::string& key : keys) {
        if (then[key] != now[key]) refuse_late_change(key);
    }
}

// The commands at `now` that take a world from one setup to another.
std::vector<Command> commands_to_catch_up(const Setup& before, const Setup& after, const Settings& in_force,
                                          double now) {
    std::vector<Command> actions;
    Settings wanted = after.settings;
    std::vector<Command> done = before.commands;
    for (const Command& command : after.commands) {
        if (command.time > now) break;
        const auto found = std::ranges::find_if(done, [&command](const Command& other) {
            return other.time == command.time && other.change.description() == command.change.description();
        });
        if (std::optional<AnySettings> table = command.change.settings()) {
            wanted.set(std::move(*table));
        } else if (found == done.end()) {
            actions.push_back({now, command.change});
        } else {
            done.erase(found);
        }
    }
    if (std::ranges::any_of(done,
                            [now](const Command& one) { return one.time <= now && !one.change.settings(); }))
        throw InputError("a barrier or an event that has happened cannot be changed or removed; add another");
    std::vector<Command> commands;
    for (const Schema* const schema : all_schemas()) {
        const Change table = wanted.of(*schema);
        const bool starts = wanted.has(*schema) && !in_force.has(*schema);
        if (!starts && table.description() == Change(in_force.of(*schema)).description()) continue;
        if (!starts || schema->options.essential) check_fixed_keys(in_force.of(*schema), wanted.of(*schema));
        commands.push_back({now, table});
    }
    commands.insert(commands.end(), actions.begin(), actions.end());
    return commands;
}

// A vent whose keys are as they were stays as it is, whatever has become of its table of rates.
std::vector<Vent> vents_from_now(const Scenario& before, const Scenario& after,
                                 std::span<const Vent> in_force, std::vector<Vent> written, double now) {
    const auto is_same = [&](const std::string& key) {
        return overridden_value(before.document, key) == overridden_value(after.document, key);
    };
    const bool has_same_scales = is_same("rate_scale") && is_same("duration_scale") &&
                                 is_same("start_time") && is_same("lava.vesicularity");
    for (std::size_t i = 0; i < std::min(written.size(), in_force.size()); ++i) {
        const std::string key = fmt::format("vent.{}", i);
        if (has_same_scales && is_same(key)) {
            written[i] = in_force[i];
        } else if (after.vents[i].volume && written[i].volume(0, now) != in_force[i].volume(0, now)) {
            throw InputError(
                "{} has a volume, which counts from its start; replace it by a vent with a rate and an end",
                key);
        }
    }
    return written;
}

}  // namespace

Simulation branch_of(const Simulation& trunk, const Setup& setup) {
    State state = trunk.state();
    state.before_cut.reset();
    return {setup, trunk.backend(), state};
}

void change_from_now(Source& source, Simulation& simulation, std::span<const std::string> overrides) {
    Node document = source.scenario.document;
    for (const std::string& assignment : overrides) {
        const std::string key = lower_case(trimmed(assignment.substr(0, assignment.find('='))));
        for (const std::string_view table : {"terrain", "initial", "start_from", "seed", "member"}) {
            if (split(key, '.').front() == table) refuse_late_change(key);
        }
        apply_override(document, assignment);
    }
    Scenario scenario = with_features_written_out(read_again(source.scenario, std::move(document)));
    std::vector<std::string> told_before;
    Setup written = setup_on(scenario, ground_of(source.setup), told_before);
    written.skin = source.setup.skin;

    // The simulation's own setup has its commands when they were really carried out.
    const double now = simulation.time();
    Setup next = simulation.setup();
    next.vents = vents_from_now(source.scenario, scenario, next.vents, written.vents, now);
    const auto is_to_come = [now](const Command& command) { return command.time > now; };
    std::erase_if(next.commands, is_to_come);
    std::ranges::move(commands_to_catch_up(source.setup, written, simulation.settings(), now),
                      std::back_inserter(next.commands));
    std::ranges::copy_if(written.commands, std::back_inserter(next.commands), is_to_come);
    simulation = branch_of(simulation, next);
    source.scenario = std::move(scenario);
    source.setup = std::move(written);
}

}  // namespace scoria
