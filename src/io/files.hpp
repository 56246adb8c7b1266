#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace scoria {

/// Writes to a temporary name, flushes to disk, and renames. If anything fails, it throws Failure and the
/// file that was there is untouched. Makes missing folders.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Adds to the end of a file, and flushes to disk. Throws Failure.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

/// Removes the overviews and statistics that a GIS keeps beside a raster, and would go on showing in place of
/// the next one of that name. write_file does this.
void remove_gis_caches(const std::filesystem::path& raster);

/// The temporary name that write_file uses, which a kill may leave behind.
std::filesystem::path temporary_name(const std::filesystem::path& path);

/// Throws InputError if the file cannot be read.
std::string read_file(const std::filesystem::path& path);

/// At most so many of a file's first bytes, or none if it cannot be read.
std::string head_of_file(const std::filesystem::path& path, std::size_t size);

/// A new folder that is removed, with all that is in it, on destruction.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// An open file or folder, closed on destruction.
class FileHandle {
public:
    explicit FileHandle(int descriptor) : descriptor_(descriptor) {}
    FileHandle(const FileHandle&) = delete;
    FileHandle& operator=(const FileHandle&) = delete;
    ~FileHandle();

    /// Negative if opening failed.
    [[nodiscard]] int get() const { return descriptor_; }

private:
    int descriptor_;
};

}  // namespace scoria
