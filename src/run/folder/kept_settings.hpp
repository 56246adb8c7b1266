#pragma once

#include <map>

#include "scenario/scenario.hpp"

/// A result folder keeps the --set, --targets and --from that it was started with, for the commands that go
/// on in it.
namespace scoria {

inline constexpr const char* kept_settings_name = "inputs/overrides.json";

/// How much of that a command takes over.
enum class Keep {
    nothing,     // with --overwrite
    outputs,     // the targets and [output], which have no say in the flow
    everything,  // with --resume
};

constexpr Keep keep_for(bool resume, bool overwrite) {
    return resume ? Keep::everything : overwrite ? Keep::nothing : Keep::outputs;
}

/// What a command adds to its scenario's file.
struct RunSettings {
    std::vector<Override> overrides;
    std::size_t already_in_file = 0;  // so many of the first, if the file is the folder's own scenario.toml
    bool stays_dry = false;           // as in TerrainSettings

    /// The file or example with the overrides applied, able to read spreadsheets. Throws InputError.
    [[nodiscard]] Node document_of(const std::string& source) const;
    /// Tells a scenario that was read from that document where it came from.
    void label(Scenario& scenario, const std::string& source) const;

    /// For other ranks.
    [[nodiscard]] std::string encoded() const;
    static RunSettings decoded(std::string_view text);
};

/// The folder's kept overrides, and then the `given` ones. A kept one lapses if the file's own value has been
/// edited since, and takes the folder's copy of a file that is gone. Throws InputError.
RunSettings settings_for(const std::string& source, std::span<const std::string> given,
                         const std::filesystem::path& folder = {}, Keep keep = Keep::nothing);

/// The scenario with those settings.
Scenario open_scenario(const std::string& source, std::span<const std::string> given,
                       const std::filesystem::path& folder = {}, Keep keep = Keep::nothing);

/// NAME.out, for a scenario's file or example.
std::filesystem::path default_folder(const std::string& source);

/// The content of the file in which they are kept. `copies` has the name in the folder of each input.
std::string kept_settings_text(std::span<const Override> overrides, const std::filesystem::path& folder,
                               const std::map<std::filesystem::path, std::string>& copies);

}  // namespace scoria
