#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "io/files.hpp"

namespace scoria {

/// The folder that a run writes to, locked against other runs for as long as this object lives.
class ResultFolder {
public:
    /// Makes the folder if need be. Throws InputError if another run holds it, and Failure if it cannot be
    /// made.
    explicit ResultFolder(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// The files here that have the name of a result, whoever wrote them.
    [[nodiscard]] std::vector<std::filesystem::path> result_files() const;

    /// Whether `file` is this folder's `name`, by whatever path.
    [[nodiscard]] bool holds_as(const std::filesystem::path& file, const std::filesystem::path& name) const;

    /// Removes those files, except any that is one of `keep`.
    void clear(std::span<const std::filesystem::path> keep) const;

private:
    std::filesystem::path path_;
    FileHandle lock_;
};

/// Whether two paths lead to one existing file.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace scoria
