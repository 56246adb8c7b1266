#include "run/folder/kept_settings.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/spreadsheet.hpp"
#include "run/folder/summary.hpp"
#include "scenario/alternatives.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

constexpr int overrides_format = 1;

struct KeptSettings {
    std::vector<Override> overrides;
    std::map<std::string, std::string> copies;  // by name_from_folder()
};

// Relative paths are kept relative to the result folder, so that a whole project can be moved.
std::string name_from_folder(const fs::path& path, const fs::path& folder) {
    return path.is_absolute()
               ? path.string()
               : fs::proximate(fs::absolute(path.empty() ? "." : path), fs::absolute(folder)).string();
}

nlohmann::json json_of(const Override& setting, const std::string& folder) {
    nlohmann::json json = {{"set", setting.assignment}, {"from", folder}};
    if (setting.replaced) json["in_place_of"] = *setting.replaced;
    return json;
}

Override override_in(const nlohmann::json& json) {
    return {json.at("set"), json.at("from").get<std::string>(),
            json.contains("in_place_of") ? std::optional<std::string>(json["in_place_of"]) : std::nullopt};
}

KeptSettings read_kept(const fs::path& folder) try {
    const nlohmann::json json = nlohmann::json::parse(read_file(folder / kept_settings_name));
    if (json.at("scoria_overrides_format") > overrides_format)
        throw InputError("{} is of a newer format; use a newer Scoria",
                         (folder / kept_settings_name).string());
    KeptSettings kept{{}, json.at("copies")};
    for (const nlohmann::json& item : json.at("overrides")) {
        Override& setting = kept.overrides.emplace_back(override_in(item));
        setting.folder = fs::proximate((fs::canonical(folder) / setting.folder).lexically_normal());
        if (setting.folder == ".") setting.folder.clear();
    }
    return kept;
} catch (const nlohmann::json::exception&) {
    throw InputError("{} is damaged; remove it, and go on with {}, which has all the settings",
                     (folder / kept_settings_name).string(), (folder / "scenario.toml").string());
}

// The keys of a recorded table that the file's own table lacks. Most of the terrain is that of the folder's
// copy.
std::vector<const Node*> added_keys(const Node& table, const Node* own) {
    std::vector<const Node*> added;
    for (const Node& node : table.children) {
        const bool counts =
            table.key != "terrain" || node.key == "sea_level" || node.key.starts_with("error");
        if (counts && (own == nullptr || own->find(node.key) == nullptr)) added.push_back(&node);
    }
    return added;
}

// A folder from before overrides were kept has them only in its scenario.toml, as what that has and the file
// lacks.
KeptSettings kept_in_old_folder(const Node& file, const fs::path& folder) {
    KeptSettings kept;
    if (fs::exists(folder / Manifest::file_name) || !fs::exists(folder / "scenario.toml")) return kept;
    const Node record = load_document((folder / "scenario.toml").string());
    const auto add = [&](const std::string& key, const Node& value) {
        kept.overrides.push_back({key + "=" + value.toml(), fs::proximate(folder), ""});
    };
    const auto is_from_a_file = [](const Node& item) { return item.find("file") != nullptr; };
    for (const Node& table : record.children) {
        const Node* const own = file.find(table.key);
        if (among({"vent", "barrier", "spring", "event", "target"}, table.key)) {
            if (own != nullptr && table.key != "target" && std::ranges::any_of(own->children, is_from_a_file))
                continue;
            for (std::size_t i = own != nullptr ? own->children.size() : 0; i < table.children.size(); ++i)
                add(fmt::format("{}.{}", table.key, i), table.children[i]);
        } else if (table.kind != Node::Kind::table) {
            if (own == nullptr && table.key != "format") add(table.key, table);
        } else {
            for (const Node* const node : added_keys(table, own)) add(table.key + "." + node->key, *node);
        }
    }
    return kept;
}

// The folder's copy of the file that `node` names, if that is to be used in its place; otherwise empty.
std::string copy_to_use(const Node& node, const KeptSettings& kept, const fs::path& folder) {
    const fs::path file = node.folder / node.text;
    const auto copy = kept.copies.find(name_from_folder(file, folder));
    const std::string name = node.key == "start_from"                         ? "inputs/start.h5"
                             : copy != kept.copies.end() && !fs::exists(file) ? copy->second
                                                                              : "";
    return name.empty() || same_file(file, folder / name) || !fs::exists(folder / name) ? "" : name;
}

// The overrides that point each input that is gone at its copy. A trunk may also have run on since.
void fall_back_on_copies(const Node& node, const std::string& key, const KeptSettings& kept,
                         const fs::path& folder, std::vector<Override>& more) {
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Node& child = node.children[i];
        const std::string own_key = key + (node.kind == Node::Kind::list ? std::to_string(i) : child.key);
        fall_back_on_copies(child, own_key + ".", kept, folder, more);
        if (!child.overridden || !among({"file", "area", "density_map", "outline", "start_from"}, child.key))
            continue;
        const std::string name = copy_to_use(child, kept, folder);
        if (name.empty()) continue;
        more.push_back({own_key + "=" + toml_string(name), fs::proximate(folder)});
        // A copy of features holds just those that were chosen.
        for (const std::string choice : {"layer", "where", "name_field"}) {
            if (node.find(choice) != nullptr && !name.starts_with("inputs/rate"))
                more.push_back(
                    {key + choice + (choice == "layer" && name.ends_with(".gpkg") ? R"(="*")" : R"(="")")});
        }
    }
}

bool is_of_outputs(const Override& setting) {
    const std::string key = lower_case(trimmed(setting.assignment));
    return key.starts_with("target") || key.starts_with("output");
}

}  // namespace

Node RunSettings::document_of(const std::string& source) const {
    Node document = load_document(source);
    for (const Override& setting : std::span(overrides).subspan(already_in_file))
        apply_override(document, setting.assignment, setting.folder);
    document.sheet_reader = read_spreadsheet;
    return document;
}

void RunSettings::label(Scenario& scenario, const std::string& source) const {
    name_after(source, scenario);
    scenario.overrides = overrides;
    scenario.terrain.stays_dry = stays_dry;
}

// As CBOR, since a path need not be UTF-8.
std::string RunSettings::encoded() const {
    nlohmann::json json = {{"already_in_file", already_in_file},
                           {"stays_dry", stays_dry},
                           {"overrides", nlohmann::json::array()}};
    for (const Override& setting : overrides)
        json["overrides"].push_back(json_of(setting, setting.folder.string()));
    std::string bytes;
    nlohmann::json::to_cbor(json, bytes);
    return bytes;
}

RunSettings RunSettings::decoded(std::string_view text) {
    const nlohmann::json json = nlohmann::json::from_cbor(text);
    RunSettings settings{{}, json.at("already_in_file"), json.at("stays_dry")};
    for (const nlohmann::json& item : json.at("overrides")) settings.overrides.push_back(override_in(item));
    return settings;
}

RunSettings settings_for(const std::string& source, std::span<const std::string> given,
                         const fs::path& folder, Keep keep) {
    const Node file = load_document(source);
    const bool is_own_record = !folder.empty() && same_file(source, folder / "scenario.toml");
    RunSettings settings;
    if (const std::optional<Summary> summary = keep == Keep::nothing ? std::nullopt : read_summary(folder)) {
        const KeptSettings kept =
            fs::exists(folder / kept_settings_name) ? read_kept(folder) : kept_in_old_folder(file, folder);
        settings.stays_dry = !summary->has_sea && summary->scenario_digest != searching_digest;
        std::ranges::copy_if(
            kept.overrides, std::back_inserter(settings.overrides), [&](const Override& setting) {
                const bool has_lapsed =
                    setting.replaced && *setting.replaced != overridden_value(file, setting.assignment);
                return is_own_record || (!has_lapsed && (keep == Keep::everything || is_of_outputs(setting)));
            });
        settings.already_in_file = is_own_record ? settings.overrides.size() : 0;
        fall_back_on_copies(settings.document_of(source), "", kept, folder, settings.overrides);
    }
    // The same command, given again and again, must not make the list ever longer.
    const std::span<const Override> kept = std::span(settings.overrides).subspan(settings.already_in_file);
    const auto is_given = [&given](const Override& setting) {
        return setting.folder.empty() && std::ranges::count(given, setting.assignment) > 0;
    };
    std::size_t repeated = 0;
    while (repeated < kept.size() && is_given(kept[kept.size() - 1 - repeated])) ++repeated;
    const auto are_given_in_order = [&](std::span<const Override> last) {
        const auto is_same = [](const std::string& text, const Override& setting) {
            return text == setting.assignment;
        };
        return !last.empty() &&
               std::search(given.begin(), given.end(), last.begin(), last.end(), is_same) != given.end();
    };
    if (repeated > 0 && are_given_in_order(kept.last(repeated)))
        settings.overrides.resize(settings.overrides.size() - repeated);
    for (const std::string& assignment : given) {
        settings.overrides.push_back(
            {assignment,
             {},
             is_own_record ? std::nullopt : std::optional(overridden_value(file, assignment))});
    }
    return settings;
}

Scenario open_scenario(const std::string& source, std::span<const std::string> given, const fs::path& folder,
                       Keep keep) {
    const RunSettings settings = settings_for(source, given, folder, keep);
    Scenario scenario = read_scenario(settings.document_of(source));
    settings.label(scenario, source);
    return scenario;
}

fs::path default_folder(const std::string& source) {
    return fs::path(source).stem().string() + ".out";
}

std::string kept_settings_text(std::span<const Override> overrides, const fs::path& folder,
                               const std::map<fs::path, std::string>& copies) {
    nlohmann::json json = {{"scoria_overrides_format", overrides_format},
                           {"overrides", nlohmann::json::array()},
                           {"copies", nlohmann::json::object()}};
    for (const Override& setting : overrides)
        json["overrides"].push_back(json_of(setting, name_from_folder(setting.folder, folder)));
    for (const auto& [file, copy] : copies) json["copies"][name_from_folder(file, folder)] = copy;
    return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace scoria
