#include "run/provenance.hpp"

#include "core/digest.hpp"
#include "core/text.hpp"
#include "world/sea.hpp"

namespace scoria {
namespace {

constexpr std::string_view digest_mark = "digest ";

template <class Owner>
void add_settings(const std::string& prefix, SettingTable<Owner> table, const Owner& owner,
                  Provenance& provenance) {
    for (const Setting<Owner>& setting : table) {
        const std::string key = prefix + std::string(setting.info.key);
        std::visit(
            [&]<class Value>(Value Owner::*member) {
                if constexpr (std::is_arithmetic_v<Value>) provenance[key] = fmt::format("{}", owner.*member);
                if constexpr (std::is_same_v<Value, std::optional<double>>) {
                    if (owner.*member) provenance[key] = fmt::format("{}", *(owner.*member));
                }
            },
            setting.member);
    }
}

// Keys that came later count only where they differ from their defaults, so that older folders still match.
void add_lava(const LavaSettings& lava, Provenance& provenance) {
    add_settings("lava.", lava_settings_table(), lava, provenance);
    if (lava.roofing == LavaSettings().roofing) provenance.erase("lava.roofing");
    if (lava.roof_strength == LavaSettings().roof_strength) provenance.erase("lava.roof_strength");
}

std::string marked(const Digest& digest) {
    return std::string(digest_mark) + digest.text();
}

void add_water_change(const Command& command, Provenance& parts) {
    if (const WaterSettings* const water = std::get_if<WaterSettings>(&command.change))
        add_settings("water.", water_settings_table(), *water, parts);
    if (const Spring* const spring = std::get_if<Spring>(&command.change)) {
        parts["spring"] = fmt::format("{} {} {} {} {}", spring->number, spring->position.x,
                                      spring->position.y, spring->radius, spring->rate);
    }
    if (const Stroke* const stroke = std::get_if<Stroke>(&command.change)) {
        parts["stroke"] = fmt::format("{} {} {}", stroke->duration, stroke->radius, stroke->strength);
        for (const Point corner : stroke->path) parts["stroke"] += fmt::format(" {} {}", corner.x, corner.y);
    }
}

void add_particles(const ParticleSettings& particles, Provenance& provenance) {
    add_settings("particles.", particle_settings_table(), particles, provenance);
    provenance["particles.launch_speed"] =
        fmt::format("{} {}", particles.launch_speed.at(0), particles.launch_speed.at(1));
}

void add_model(const Setup& setup, std::size_t vent, Provenance& provenance) {
    const LavaModel model = setup.vents[vent].model;
    if (model == LavaModel::grid) return;
    provenance[fmt::format("vent.{}.model", vent)] = lava_model_names.at(static_cast<std::size_t>(model));
    provenance[fmt::format("vent.{}.radius", vent)] = fmt::format("{}", setup.vents[vent].radius);
    for (const Point corner : setup.vents[vent].path)
        provenance[fmt::format("vent.{}'s place", vent)] += fmt::format("{:.3f} {:.3f} ", corner.x, corner.y);
    if (model == LavaModel::sph) return add_settings("sph.", sph_settings_table(), setup.sph, provenance);
    provenance["seed"] = fmt::format("{}", setup.seed);
    add_particles(setup.particles, provenance);
}

std::string described(const Command& command) {
    Provenance parts = {{"time", fmt::format("{}", command.time)}};
    if (const LavaSettings* const lava = std::get_if<LavaSettings>(&command.change)) add_lava(*lava, parts);
    if (const SolverSettings* const solver = std::get_if<SolverSettings>(&command.change))
        add_settings("solver.", solver_settings_table(), *solver, parts);
    if (const Wall* const wall = std::get_if<Wall>(&command.change); wall != nullptr && wall->is_barrier)
        parts["barrier"] = "true";
    if (const Mound* const mound = std::get_if<Mound>(&command.change)) {
        parts["mound"] =
            fmt::format("{} {} {} {}", mound->centre.x, mound->centre.y, mound->radius, mound->height);
    }
    if (const Wall* const wall = std::get_if<Wall>(&command.change)) {
        parts["wall"] = fmt::format("{} {}", wall->width, wall->height);
        for (const Point corner : wall->path) parts["wall"] += fmt::format(" {} {}", corner.x, corner.y);
    }
    if (const TephraSettings* const tephra = std::get_if<TephraSettings>(&command.change))
        add_settings("tephra.", tephra_settings_table(), *tephra, parts);
    if (const GroundSettings* const ground = std::get_if<GroundSettings>(&command.change))
        add_settings("ground.", ground_settings_table(), *ground, parts);
    if (const WindSettings* const wind = std::get_if<WindSettings>(&command.change))
        add_settings("wind.", wind_settings_table(), *wind, parts);
    if (const Blast* const blast = std::get_if<Blast>(&command.change))
        parts["blast"] = fmt::format("{} {} {}", blast->centre.x, blast->centre.y, blast->energy);
    if (const Incline* const incline = std::get_if<Incline>(&command.change))
        parts["incline"] = fmt::format("{} {}", incline->angle, incline->direction);
    if (const BlockSettings* const blocks = std::get_if<BlockSettings>(&command.change))
        add_settings("blocks.", block_settings_table(), *blocks, parts);
    if (const Scatter* const scatter = std::get_if<Scatter>(&command.change)) {
        parts["scatter"] =
            fmt::format("{} {} {} {} {} {}", scatter->rocks, scatter->trees, scatter->radius,
                        scatter->size.value_or(0), scatter->density.value_or(0), scatter->drop);
        if (scatter->centre) parts["centre"] = fmt::format("{} {}", scatter->centre->x, scatter->centre->y);
    }
    add_water_change(command, parts);
    if (const ParticleSettings* const particles = std::get_if<ParticleSettings>(&command.change))
        add_particles(*particles, parts);
    if (const SphSettings* const sph = std::get_if<SphSettings>(&command.change))
        add_settings("sph.", sph_settings_table(), *sph, parts);
    return std::string(digest_mark) + digest_of(parts);
}

std::string described(const OldFlow& flow) {
    Digest digest;
    for (const bool choice : {flow.liquid, flow.in_terrain}) digest.add(choice ? 1 : 0);
    for (const float depth : flow.thickness.values) digest.add(depth);
    return marked(digest);
}

// Only what a vent has, so that a plain one is described alike in every version.
void add_behaviour(const std::string& prefix, const Vent& vent, Provenance& provenance) {
    const auto add = [&](const char* key, auto value) {
        provenance[prefix + key] = fmt::format("{}", value);
    };
    if (vent.temperature) add("temperature", *vent.temperature);
    if (vent.cycle.kind != Cycle::Kind::steady) {
        add("cycle", Cycle::names.at(static_cast<std::size_t>(vent.cycle.kind)));
        add("period", vent.cycle.period);
        add("cycle_start", vent.cycle.start);
    }
    if (vent.cycle.kind == Cycle::Kind::strombolian) add("seed", vent.cycle.seed);
    if (!vent.drive) return;
    add("pressure", vent.drive->pressure);
    add("gas", vent.drive->gas);
    add("width", vent.drive->width);
    add("width_scatter", vent.drive->width_scatter);
    add("depth", vent.drive->depth);
    add("spread", vent.drive->spread);
    add("heat_exchange", vent.drive->heat_exchange);
}

void add_eruption(const Setup& setup, double time, Provenance& provenance) {
    if (setup.ground_from() < time) {
        provenance["the ground's first move"] = fmt::format("{}", setup.ground_from());
        add_settings("ground.", ground_settings_table(), setup.ground.value_or(GroundSettings()), provenance);
    }
    if (setup.blocks_from() < time) provenance["seed"] = fmt::format("{}", setup.seed);
    if (setup.blocks) add_settings("blocks.", block_settings_table(), *setup.blocks, provenance);
    if (setup.tephra_from() < time) {
        provenance["seed"] = fmt::format("{}", setup.seed);
        add_settings("tephra.", tephra_settings_table(), setup.tephra.value_or(TephraSettings()), provenance);
        add_settings("wind.", wind_settings_table(), setup.wind, provenance);
    }
}

void add_vent(const Setup& setup, std::size_t i, double time, Provenance& provenance) {
    const Vent& vent = setup.vents[i];
    const RateCurve erupted = vent.rate.clipped(0, time);
    if (erupted.pieces().empty()) return;
    Digest rate;
    for (const RateCurve::Piece& piece : erupted.pieces()) {
        for (const double value : {piece.start, piece.end, piece.start_rate, piece.end_rate}) rate.add(value);
    }
    provenance[fmt::format("vent.{}.rate", i)] = marked(rate);
    Digest place;  // by cells, which a last digit from another version of PROJ does not change
    for (const VentShare& part : vent_shares(vent, *setup.terrain)) {
        for (const double value : {1.0 * part.cell.column, 1.0 * part.cell.row, std::round(part.share * 1e7)})
            place.add(value);
    }
    provenance[fmt::format("vent.{}.position", i)] = marked(place);
    add_behaviour(fmt::format("vent.{}.", i), vent, provenance);
    add_model(setup, i, provenance);
}

bool barriers_meet(const Setup& setup) {
    std::vector<std::uint32_t> cells;
    for (const Command& command : setup.commands) {
        if (const Wall* const wall = std::get_if<Wall>(&command.change); wall != nullptr && wall->is_barrier)
            std::ranges::copy(cells_under(*wall, *setup.terrain), std::back_inserter(cells));
    }
    std::sort(cells.begin(), cells.end());
    return std::ranges::adjacent_find(cells) != cells.end();
}

}  // namespace

std::string barrier_key(const Command& command) {
    const Wall* const wall = std::get_if<Wall>(&command.change);
    if (wall == nullptr || !wall->barrier_start) return "";
    Digest digest;
    for (const double value : {wall->width, wall->height, *wall->barrier_start}) digest.add(value);
    for (const Point corner : wall->path) {
        for (const double value : {corner.x, corner.y}) digest.add(std::round(100 * value));
    }
    return fmt::format("a barrier {:g} m high ({})", wall->height, digest.text().substr(0, 8));
}

std::string described(const Raster& terrain) {
    const Grid& grid = terrain.grid;
    Digest digest;
    for (const double value : {1.0 * grid.columns, 1.0 * grid.rows, grid.cell_size, grid.west, grid.north})
        digest.add(value);
    for (const float height : terrain.values) digest.add(height);
    return marked(digest);
}

Provenance provenance_of(const Setup& setup, double time) {
    Provenance provenance = {{"terrain", described(*setup.terrain)}};
    add_lava(setup.lava, provenance);
    if (setup.lava.roofing && setup.lava.cooling && setup.seed != 1)
        provenance["the seed of the roofs"] = fmt::format("{}", setup.seed);
    add_settings("solver.", solver_settings_table(), setup.solver, provenance);
    add_eruption(setup, time, provenance);
    if (setup.old_flow) provenance["[initial]"] = described(*setup.old_flow);
    if (setup.sea_level) provenance["terrain.sea_level"] = fmt::format("{}", *setup.sea_level);
    if (setup.water) add_settings("water.", water_settings_table(), *setup.water, provenance);
    if (setup.water_from() < time) provenance["seed"] = fmt::format("{}", setup.seed);

    for (std::size_t i = 0; i < setup.vents.size(); ++i) add_vent(setup, i, time, provenance);
    // One entry for them all, since a drawing may hold thousands.
    Provenance events;
    for (const Command& command : setup.commands) {
        if (command.time > time) continue;
        const std::string barrier = barrier_key(command);
        if (barrier.empty()) events[fmt::format("{:09}", events.size())] = described(command);
        if (!barrier.empty()) provenance[barrier] += "built ";
    }
    if (!events.empty()) provenance["an event"] = std::string(digest_mark) + digest_of(events);
    return provenance;
}

std::string first_difference(const Provenance& then, const Provenance& now) {
    for (const auto& [key, value] : then) {
        if (!now.contains(key)) return key + " was given and now is not";
        if (now.at(key) == value) continue;
        return value.starts_with(digest_mark)
                   ? key + " has changed"
                   : fmt::format("{} was {} and is now {}", key, value, now.at(key));
    }
    for (const auto& [key, value] : now) {
        if (!then.contains(key)) return key + " is new";
    }
    return "";
}

std::string identity_of(const Setup& setup, double duration, const Provenance& branch) {
    Provenance identity = provenance_of(setup, duration);
    identity.insert(branch.begin(), branch.end());
    identity["duration"] = fmt::format("{}", duration);
    // Stored results in which such barriers added up, or such hollows were flooded, are not those of this
    // setup.
    if (barriers_meet(setup)) identity["where barriers meet"] = "the highest counts";
    if (setup.sea_level && !inland_hollows(*setup.terrain, *setup.sea_level).empty())
        identity["hollows"] = "dry";
    return digest_of(identity);
}

std::string digest_of(const Provenance& provenance) {
    Digest digest;
    for (const auto& [key, value] : provenance) {
        for (const unsigned char letter : fmt::format("{}={}\n", key, value)) digest.add(letter);
    }
    return digest.text();
}

}  // namespace scoria
