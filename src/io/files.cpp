#include "io/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {
namespace {

// Returns zero, or the number of the error.
int write_and_flush(const std::filesystem::path& path, std::string_view bytes, int mode = O_CREAT | O_TRUNC) {
    const FileHandle file(open(path.c_str(), O_WRONLY | O_CLOEXEC | mode, 0666));
    if (file.get() < 0) return errno;
    while (!bytes.empty()) {
        const ssize_t written = write(file.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) bytes.remove_prefix(written);
    }
    return fsync(file.get()) == 0 || errno == EINVAL ? 0 : errno;
}

}  // namespace

FileHandle::~FileHandle() {
    if (descriptor_ >= 0) close(descriptor_);
}

TemporaryFolder::TemporaryFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "scoria-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr)
        throw Failure("cannot make a folder in {}", std::filesystem::temp_directory_path().string());
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void append_to_file(const std::filesystem::path& path, std::string_view bytes) {
    if (const int error = write_and_flush(path, bytes, O_APPEND); error != 0)
        throw Failure("cannot write {}: {}", path.string(), std::generic_category().message(error));
}

void remove_gis_caches(const std::filesystem::path& raster) {
    const std::string ending = lower_case(raster.extension().string());
    if (ending != ".tif" && ending != ".tiff" && ending != ".nc" && ending != ".png") return;
    std::vector<std::filesystem::path> caches;
    for (const char* const suffix : {".ovr", ".ovr.aux.xml", ".aux.xml", ".aux"})
        caches.emplace_back(raster.string() + suffix);
    // Erdas pyramids take the place of the ending, and other programs have files of those names too.
    for (const char* const other : {".aux", ".rrd"}) {
        const std::filesystem::path pyramid = std::filesystem::path(raster).replace_extension(other);
        if (ending != ".png" && head_of_file(pyramid, 15) == "EHFA_HEADER_TAG") caches.push_back(pyramid);
    }
    for (const std::filesystem::path& cache : caches) {
        std::error_code error;
        std::filesystem::remove(cache, error);
        if (error && std::filesystem::exists(cache))
            throw Failure("cannot remove {}: {}", cache.string(), error.message());
    }
}

std::string head_of_file(const std::filesystem::path& path, std::size_t size) {
    std::string head(size, '\0');
    head.resize(std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head)).gcount());
    return head;
}

std::filesystem::path temporary_name(const std::filesystem::path& path) {
    return path.parent_path() / ("." + path.filename().string() + ".tmp");
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code ignored;  // opening the file will say what is wrong
    std::filesystem::create_directories(path.parent_path(), ignored);
    const std::filesystem::path temporary = temporary_name(path);
    try {
        int error = write_and_flush(temporary, bytes);
        if (error == 0) remove_gis_caches(path);
        if (error == 0 && std::rename(temporary.c_str(), path.c_str()) != 0) error = errno;
        if (error != 0) throw Failure("{}", std::generic_category().message(error));
    } catch (const Failure& failure) {
        std::filesystem::remove(temporary, ignored);
        throw Failure("cannot write {}: {}", path.string(), failure.what());
    }
}

std::string read_file(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) throw InputError("cannot read {}: {}", path.string(), error.message());
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw InputError("cannot read {}; check its permissions", path.string());
    }
    return bytes;
}

}  // namespace scoria
