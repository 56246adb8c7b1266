#pragma once

#include <filesystem>
#include <vector>

#include "run/folder/result_folder.hpp"
#include "scenario/scenario.hpp"
#include "world/setup.hpp"

namespace scoria {

/// A key of a scenario that names a file.
struct InputKey {
    enum class Kind { other, rates, features, outline, observation };
    std::string key;
    VectorSource source;
    Kind kind = Kind::other;
    std::string name_field{};
};

/// Every file that the scenario reads, itself included.
std::vector<std::filesystem::path> input_files(const Scenario& scenario);

/// Throws InputError if `file` is one of them.
void refuse_if_input(const Scenario& scenario, const std::filesystem::path& file);

/// Writes the scenario by itself, with its paths made relative to `file`.
void write_scenario(Scenario scenario, const std::filesystem::path& file);

/// Throws InputError if running into `folder` would replace one of them. `may_rewrite_scenario` allows the
/// folder's own scenario.toml to be brought up to date with --set.
void check_inputs_are_safe(const Scenario& scenario, ResultFolder& folder, bool may_rewrite_scenario);

/// scenario.toml, and under inputs/ all that it reads, so that a folder repeats its run wherever it is moved.
class RunRecord {
public:
    /// The DEM is kept as the solver got it: cropped, resampled and filled, with the warnings that told those
    /// `changes`.
    RunRecord(Scenario scenario, const Setup& setup, const std::filesystem::path& folder,
              std::string_view command = "run", std::span<const std::string> changes = {});

    /// The files that write() writes.
    [[nodiscard]] std::vector<std::string> names() const;
    /// Whether the folder's results were made from the same.
    [[nodiscard]] bool is_in(const ResultFolder& folder) const;
    /// It also removes the copies that an earlier record made, and this one does not need.
    void write(ResultFolder& folder) const;

private:
    void add_dem(Scenario& scenario, const Setup& setup, std::span<const std::string> changes);
    std::string add_copy(const InputKey& input, const Scenario& scenario, const Raster& terrain);
    std::string add_observation(std::size_t index, Scenario& scenario, const Grid& grid);
    std::string add_file(const char* kind, std::string bytes, const std::string& ending);
    [[nodiscard]] bool is_held_as(const std::filesystem::path& file, const std::string& name) const;

    std::filesystem::path folder_;
    std::map<std::string, std::string>
        files_;  // bytes by name; none if the scenario is the folder's own, as it stands
    std::vector<std::filesystem::path> inputs_;
};

}  // namespace scoria
