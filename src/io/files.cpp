#include "io/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>

#include "core/error.hpp"

namespace scoria {
namespace {

// Returns zero, or the number of the error.
int write_and_flush(const std::filesystem::path& path, std::string_view bytes) {
    const FileHandle file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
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

std::filesystem::path temporary_name(const std::filesystem::path& path) {
    return path.parent_path() / ("." + path.filename().string() + ".tmp");
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code ignored;  // opening the file will say what is wrong
    std::filesystem::create_directories(path.parent_path(), ignored);
    const std::filesystem::path temporary = temporary_name(path);
    int error = write_and_flush(temporary, bytes);
    if (error == 0 && std::rename(temporary.c_str(), path.c_str()) != 0) error = errno;
    if (error == 0) return;
    std::filesystem::remove(temporary, ignored);
    throw Failure("cannot write {}: {}", path.string(), std::generic_category().message(error));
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
