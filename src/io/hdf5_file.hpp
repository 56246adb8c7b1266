#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace scoria {

/// To be held while HDF5 or NetCDF is used, since they may be built for one thread.
std::mutex& hdf5_in_use();
/// Keeps this thread's diagnostics off standard error.
void silence_hdf5();

/// An HDF5 file held in memory, so that reading and writing the disk is left to io/files.
/// Names are paths such as "state/layers/liquid". Every error is a Failure.
class Hdf5File {
public:
    /// An empty file, to write.
    Hdf5File();

    /// The file with these bytes, to read.
    explicit Hdf5File(std::string image);

    Hdf5File(const Hdf5File&) = delete;
    Hdf5File& operator=(const Hdf5File&) = delete;
    ~Hdf5File();

    /// Compressed and checksummed. `record` is the shape of one entry along the first axis.
    template <class T>
    void write(const std::string& name, std::span<const T> values, std::vector<std::size_t> record = {});

    /// Sets an attribute of the group or dataset `object`; a missing group is made.
    void write_text(const std::string& object, const std::string& key, const std::string& text);

    template <class T>
    [[nodiscard]] std::vector<T> read(const std::string& name) const;
    [[nodiscard]] std::string read_text(const std::string& object, const std::string& key) const;

    /// The names in a group, and the attributes of an object.
    [[nodiscard]] std::vector<std::string> members(const std::string& group) const;
    [[nodiscard]] std::vector<std::string> attributes(const std::string& object) const;

    /// Closes a file that was written, and gives its bytes.
    std::string finish();

private:
    std::string image_;
    std::int64_t file_ = -1;
};

}  // namespace scoria
