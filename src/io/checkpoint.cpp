#include "io/checkpoint.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/checkpoint_migration.hpp"
#include "io/files.hpp"
#include "io/hdf5_file.hpp"
#include "world/layers.hpp"

namespace scoria {
namespace {

void write_number(Hdf5File& file, const std::string& name, double value) {
    file.write<double>(name, {&value, 1});
}

double read_number(const Hdf5File& file, const std::string& name) {
    const std::vector<double> values = file.read<double>(name);
    if (values.size() != 1) throw Failure("{} is not one number", name);
    return values[0];
}

void write_state(Hdf5File& file, const std::string& group, const State& state) {
    write_number(file, group + "/clock/tick", static_cast<double>(state.clock.tick));
    write_number(file, group + "/clock/tick_start", state.clock.tick_start);
    write_number(file, group + "/clock/time", state.clock.time);
    for (const NamedMember<Ledger>& entry : ledger_entries) {
        write_number(file, fmt::format("{}/ledger/{}", group, entry.name), state.ledger.*entry.member);
    }
    for (const auto& [name, value] : state.ledger.terms)
        write_number(file, fmt::format("{}/ledger/{}", group, name), value);
    std::vector<std::int32_t> tiles;
    for (const TileIndex tile : state.tiles) tiles.insert(tiles.end(), {tile.row, tile.column});
    file.write<std::int32_t>(group + "/tiles", tiles, {2});
    for (const auto& [name, values] : state.layers) {
        const std::string path = fmt::format("{}/layers/{}", group, name);
        file.write<float>(path, values, {tile_side, tile_side});
        const LayerInfo& info = *std::ranges::find(layer_table, name, &LayerInfo::name);
        file.write_text(path, "units", std::string(info.unit));
        file.write_text(path, "long_name", std::string(info.meaning));
    }
    for (const auto& [name, values] : state.memory)
        file.write<double>(fmt::format("{}/memory/{}", group, name), values);
    for (const auto& [name, values] : state.pools)
        file.write<float>(fmt::format("{}/pools/{}", group, name), values);
}

State read_state(const Hdf5File& file, const std::string& group) {
    State state;
    state.clock = {static_cast<std::int64_t>(read_number(file, group + "/clock/tick")),
                   read_number(file, group + "/clock/tick_start"), read_number(file, group + "/clock/time")};
    for (const NamedMember<Ledger>& entry : ledger_entries) {
        state.ledger.*entry.member = read_number(file, fmt::format("{}/ledger/{}", group, entry.name));
    }
    for (const std::string& name : file.members(group + "/ledger")) {
        if (std::ranges::count(ledger_entries, name, &NamedMember<Ledger>::name) == 0)
            state.ledger.terms[name] = read_number(file, fmt::format("{}/ledger/{}", group, name));
    }
    const std::vector<std::int32_t> tiles = file.read<std::int32_t>(group + "/tiles");
    for (std::size_t i = 0; i + 1 < tiles.size(); i += 2) state.tiles.push_back({tiles[i], tiles[i + 1]});
    for (const std::string& name : file.members(group + "/layers")) {
        state.layers[name] = file.read<float>(fmt::format("{}/layers/{}", group, name));
    }
    for (const std::string& name : file.members(group + "/memory")) {
        state.memory[name] = file.read<double>(fmt::format("{}/memory/{}", group, name));
    }
    if (std::ranges::count(file.members(group), "pools") == 0) return state;
    for (const std::string& name : file.members(group + "/pools"))
        state.pools[name] = file.read<float>(fmt::format("{}/pools/{}", group, name));
    return state;
}

Checkpoint read_contents(const Hdf5File& file) {
    Checkpoint checkpoint;
    checkpoint.state = read_state(file, "state");
    if (std::ranges::count(file.members("/"), "before_last_stride") > 0) {
        checkpoint.state.before_cut = std::make_shared<const State>(read_state(file, "before_last_stride"));
    }
    for (const std::string& key : file.attributes("past"))
        checkpoint.provenance[key] = file.read_text("past", key);
    for (const NamedMember<Measures>& column : measure_columns) {
        const std::vector<double> values = file.read<double>(fmt::format("series/{}", column.name));
        checkpoint.series.resize(values.size());
        for (std::size_t i = 0; i < values.size(); ++i) checkpoint.series[i].*column.member = values[i];
    }
    checkpoint.backend = file.read_text("/", "backend");
    checkpoint.solver_seconds = read_number(file, "solver_seconds");
    return checkpoint;
}

}  // namespace

std::string checkpoint_bytes(const Checkpoint& checkpoint, const Grid& grid) {
    const std::lock_guard lock(hdf5_in_use());
    Hdf5File file;
    file.write_text("/", "scoria_checkpoint_format", std::to_string(checkpoint_format));
    file.write_text("/", "version", std::string(version()));
    file.write_text("/", "backend", checkpoint.backend);
    write_number(file, "solver_seconds", checkpoint.solver_seconds);
    for (const auto& [name, value] : {std::pair<std::string, double>{"columns", grid.columns},
                                      {"rows", grid.rows},
                                      {"cell_size", grid.cell_size},
                                      {"west", grid.west},
                                      {"north", grid.north}}) {
        write_number(file, "grid/" + name, value);
    }
    file.write_text("grid", "crs", grid.crs);
    for (const auto& [key, value] : checkpoint.provenance) file.write_text("past", key, value);
    write_state(file, "state", checkpoint.state);
    if (checkpoint.state.before_cut) write_state(file, "before_last_stride", *checkpoint.state.before_cut);
    for (const NamedMember<Measures>& column : measure_columns) {
        std::vector<double> values;
        for (const Measures& row : checkpoint.series) values.push_back(row.*column.member);
        file.write<double>(fmt::format("series/{}", column.name), values);
    }
    return file.finish();
}

Checkpoint read_checkpoint(const std::filesystem::path& path) {
    return checkpoint_in(read_file(path), path);
}

Checkpoint checkpoint_in(std::string bytes, const std::filesystem::path& path) {
    const std::lock_guard lock(hdf5_in_use());
    try {
        const Hdf5File file(std::move(bytes));
        const std::string format = file.read_text("/", "scoria_checkpoint_format");
        const bool is_old = format == std::to_string(oldest_checkpoint_format);
        if (!is_old && format != std::to_string(checkpoint_format)) {
            throw InputError(
                "the checkpoint {} has format {}, and this version of Scoria reads formats {} to {}; {}",
                path.string(), format, oldest_checkpoint_format, checkpoint_format,
                std::strtol(format.c_str(), nullptr, 10) > checkpoint_format
                    ? "use a newer version"
                    : "run its scenario again with --overwrite");
        }
        Checkpoint checkpoint = read_contents(file);
        if (is_old) migrate_from_format_5(checkpoint.state);
        return checkpoint;
    } catch (const Failure& error) {
        throw InputError("the checkpoint {} is damaged, or is not one of Scoria's ({})", path.string(),
                         error.what());
    }
}

}  // namespace scoria
