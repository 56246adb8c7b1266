#include "run/folder/manifest.hpp"

#include <zlib.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

#include "core/error.hpp"
#include "io/files.hpp"

namespace scoria {
namespace {

constexpr std::string_view manifest_heading =
    "# Scoria manifest 1: the CRC-32, size and name of each file that it wrote here\n";

void add_bytes(Checksum& checksum, std::string_view bytes) {
    checksum.crc = crc32_z(checksum.crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    checksum.size += bytes.size();
}

std::string manifest_line(const std::string& name, const Checksum& content) {
    return fmt::format("{:08x} {} {}\n", content.crc, content.size, name);
}

}  // namespace

Checksum Checksum::of_bytes(std::string_view bytes) {
    Checksum checksum;
    if (!bytes.empty()) add_bytes(checksum, bytes);
    return checksum;
}

Checksum Checksum::of_file(const std::filesystem::path& file) {
    Checksum checksum;
    std::ifstream stream(file, std::ios::binary);
    std::string part(1U << 16U, '\0');
    while (stream.read(part.data(), std::ssize(part)).gcount() > 0)
        add_bytes(checksum, std::string_view(part).substr(0, stream.gcount()));
    return checksum;
}

Manifest::Manifest(const std::filesystem::path& folder) : file_(folder / file_name) {
    std::ifstream stream(file_);
    for (std::string line; std::getline(stream, line);) {
        Checksum content;
        std::string name;
        if (std::istringstream(line) >> std::hex >> content.crc >> std::dec >> content.size >> name)
            versions_[name].push_back(content);
    }
}

std::vector<std::string> Manifest::names() const {
    std::vector<std::string> all;
    all.reserve(versions_.size());
    for (const auto& [name, versions] : versions_) all.push_back(name);
    return all;
}

bool Manifest::lists(const std::string& name, const Checksum& content) const {
    return lists(name) && std::ranges::count(versions_.at(name), content) > 0;
}

void Manifest::announce(const std::string& name, const Checksum& content) {
    changed_ = true;
    versions_[name].push_back(content);
    if (std::exchange(appendable_, false)) {
        append_to_file(file_, manifest_line(name, content));
    } else {
        save();
    }
    appendable_ = true;
}

void Manifest::forget(const std::string& name) {
    changed_ = versions_.erase(name) > 0 || changed_;
}

void Manifest::tidy() {
    if (std::exchange(changed_, false)) save();
}

void Manifest::save() const {
    std::string text(manifest_heading);
    for (const auto& [name, versions] : versions_) {
        for (const Checksum& content : versions) text += manifest_line(name, content);
    }
    write_file(file_, text);
}

}  // namespace scoria
