#pragma once

#include <span>

#include "io/files.hpp"
#include "io/raster_file.hpp"
#include "run/folder/manifest.hpp"

namespace scoria {

/// The folder that a run writes to, locked against other runs for as long as this object lives. It replaces
/// and removes only the files that Scoria wrote, and that no one has changed since. Names are relative to it.
class ResultFolder {
public:
    /// Makes the folder if need be. Throws InputError if another run holds it, and Failure if it cannot be
    /// made.
    explicit ResultFolder(const std::filesystem::path& path);
    ResultFolder(const ResultFolder&) = delete;
    ResultFolder& operator=(const ResultFolder&) = delete;
    ~ResultFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool has(const std::string& name) const;
    /// Whether `file` is this folder's `name`, by whatever path.
    [[nodiscard]] bool holds_as(const std::filesystem::path& file, const std::filesystem::path& name) const;

    /// The names that Scoria has written. Their files may have been changed or removed since.
    [[nodiscard]] std::vector<std::string> written() const;
    [[nodiscard]] bool has_written(const std::string& name, std::string_view bytes) const;
    /// Whether the file is there, and is Scoria's to replace.
    [[nodiscard]] bool owns(const std::string& name) const;
    /// Throws InputError if one of these is there, and is not.
    void refuse_to_replace_others(std::span<const std::string> names) const;
    /// Makes a file that is there Scoria's own.
    void adopt(const std::string& name);

    /// As write_file. Throws InputError in place of replacing someone else's file.
    void write(const std::string& name, std::string_view bytes);
    /// NAME.qml, unless the user has saved a style of their own there.
    void write_style(const std::string& name, std::string_view style);
    /// NAME.tif with its style.
    void write_raster(const std::string& name, const Raster& raster, const RasterLabel& label);

    /// Removes the file if it is Scoria's, and says whether it did.
    bool remove(const std::string& name);
    /// Removes all of Scoria's files, except any that is one of `keep`.
    void clear(std::span<const std::filesystem::path> keep);

private:
    std::filesystem::path path_;
    FileHandle lock_;
    Manifest manifest_;
};

/// Whether two paths lead to one existing file.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace scoria
