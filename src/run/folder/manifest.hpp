#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace scoria {

/// Tells one content of a file from another.
struct Checksum {
    std::uint32_t crc = 0;
    std::uintmax_t size = 0;

    static Checksum of_bytes(std::string_view bytes);
    static Checksum of_file(const std::filesystem::path& file);

    friend bool operator==(const Checksum&, const Checksum&) = default;
};

/// The list of what Scoria has written into a folder. A file is listed before it is put in place, so a kill
/// leaves none that the list does not know. docs/results.md has the format.
class Manifest {
public:
    static constexpr const char* file_name = ".scoria-manifest";

    /// Reads the folder's list, if it has one.
    explicit Manifest(const std::filesystem::path& folder);

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] bool lists(const std::string& name) const { return versions_.contains(name); }
    [[nodiscard]] bool lists(const std::string& name, const Checksum& content) const;

    /// Lists a file that is there already. It reaches the disk with the next change.
    void adopt(const std::string& name, const Checksum& content) { versions_[name] = {content}; }
    /// Lists a file that is about to be put in place, beside the one that it replaces. Throws Failure.
    void announce(const std::string& name, const Checksum& content);
    void forget(const std::string& name);
    /// Writes the list afresh, if it has changed. Throws Failure.
    void tidy();

private:
    void save() const;

    std::filesystem::path file_;
    std::map<std::string, std::vector<Checksum>> versions_;
    bool changed_ = false;
    bool appendable_ = false;  // the file is known to be there, and to end in a whole line
};

}  // namespace scoria
