#include "scenario/terrain_table.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/alternatives.hpp"
#include "scenario/table_reader.hpp"
#include "scenario/terrain_shapes.hpp"

namespace scoria {
namespace {

// A file, or those that a name with * or ? matches.
std::vector<std::filesystem::path> files_named_by(const Node& node) {
    std::error_code error;
    if (node.text.find_first_of("*?") == std::string::npos ||
        std::filesystem::exists(node.folder / node.text, error)) {
        std::filesystem::path file;
        read_value(node, "terrain.dem", {}, file);
        return {file};
    }
    std::string text = node.text;
    std::ranges::replace(text, '\\', '/');
    const std::filesystem::path pattern = node.folder / text;
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(
             pattern.has_parent_path() ? pattern.parent_path() : ".", error)) {
        if (fnmatch(pattern.filename().c_str(), entry.path().filename().c_str(), FNM_PERIOD | FNM_CASEFOLD) ==
            0)
            files.push_back(entry.path());
    }
    if (files.empty()) throw InputError("{}: terrain.dem: no file matches {}", node.origin, pattern.string());
    std::sort(files.begin(), files.end());
    return files;
}

// The table as if `dem` named one file. The others go into `more_tiles`.
Node with_first_tile(Node table, TerrainSettings& terrain) {
    const auto dem = std::ranges::find(table.children, "dem", &Node::key);
    if (dem == table.children.end()) return table;
    std::vector<std::filesystem::path> files;
    for (const Node& item : dem->kind == Node::Kind::list ? dem->children : std::vector{*dem})
        std::ranges::move(files_named_by(item), std::back_inserter(files));
    if (files.empty()) throw InputError("{}: terrain.dem names no file", dem->origin);
    terrain.more_tiles.assign(files.begin() + 1, files.end());
    *dem = {.kind = Node::Kind::text, .key = "dem", .text = files[0].string(), .origin = dem->origin};
    return table;
}

// The table without a sea_level that is the word for no sea.
Node with_sea_as_a_number(Node table, TerrainSettings& terrain) {
    const Node* const sea = table.find("sea_level");
    if (sea == nullptr || sea->kind != Node::Kind::text ||
        sea->text.find_first_of("0123456789") != std::string::npos)
        return table;
    if (lower_case(trimmed(sea->text)) != "none")
        throw InputError(R"({}: terrain.sea_level must be a height or "none", not {})", sea->origin,
                         sea->toml());
    terrain.has_no_sea = true;
    std::erase_if(table.children, [](const Node& node) { return node.key == "sea_level"; });
    return table;
}

void check_terrain_keys(const Node& table, const TerrainSettings& terrain) {
    if (terrain.radius && !terrain.bounds.empty()) exactly_one(table, "[terrain]", {"bounds", "radius"});
    if (!terrain.height_unit.empty() && !to_si(1, terrain.height_unit, Quantity::length))
        throw InputError(R"({}: terrain.height_unit must be a unit of length, such as "ft")",
                         table.find("height_unit")->origin);
}

}  // namespace

void read_terrain(Node& table, TerrainSettings& terrain) {
    const Keys of_dems = {"dem",         "bounds", "pixel_size",   "height_range",
                          "height_unit", "radius", "position_crs", "variable"};
    const Keys of_shapes = {"shape", "size", "height", "slope", "direction", "roughness"};
    if (table.find("shape") != nullptr) drop_replaced(table, {"dem"}, {"cell_size"});
    drop_replaced(table, {"dem"}, of_shapes);
    drop_replaced(table, {"shape"}, of_dems);
    drop_replaced(table, {"bounds", "radius"}, {"bounds", "radius"});
    read_table(with_sea_as_a_number(with_first_tile(table, terrain), terrain), "terrain.",
               terrain_settings_table(), terrain);
    check_terrain_keys(table, terrain);
    const Node& source = exactly_one(table, "[terrain]", {"dem", "shape"});
    if (source.key == "shape") {
        const Keys shapes = terrain_shape_names();
        choose_among(table, "terrain", "shape", std::vector<std::string_view>(shapes.begin(), shapes.end()),
                     terrain.shape);
    }
    Keys idle = source.key == "dem" ? of_shapes : of_dems;
    if (terrain.shape == "plane") idle.emplace_back("height");
    if (terrain.shape == "shield" || terrain.shape == "hills" || terrain.shape == "island")
        idle.emplace_back("slope");
    if (terrain.shape != "plane") idle.emplace_back("direction");
    std::erase_if(idle, [&table](const auto& key) { return table.find(key) == nullptr; });
    if (idle.empty()) return;
    throw InputError("{}: terrain.{} does not apply to {} = {}{}", table.find(idle[0])->origin, idle[0],
                     source.key, source.toml(),
                     idle.size() > 1 ? fmt::format("; nor {} {}", idle.size() > 2 ? "do" : "does",
                                                   joined(Keys(idle.begin() + 1, idle.end())))
                                     : "");
}

}  // namespace scoria
