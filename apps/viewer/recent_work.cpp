#include "viewer/recent_work.hpp"

#include <SDL.h>

#include <fstream>

#include "core/error.hpp"
#include "io/files.hpp"

namespace scoria::viewer {
namespace {

constexpr std::size_t most_recent = 6;

// Each path in it ends with a zero byte, which no name can hold.
std::filesystem::path list_of_recent_work() {
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "scoria"), SDL_free);
    return folder ? std::filesystem::path(folder.get()) / "recent" : "";
}

}  // namespace

std::vector<std::filesystem::path> recent_work() {
    std::vector<std::filesystem::path> paths;
    std::ifstream list(list_of_recent_work(), std::ios::binary);
    std::error_code error;
    for (std::string name; paths.size() < most_recent && std::getline(list, name, '\0');) {
        if (std::filesystem::exists(name, error)) paths.emplace_back(name);
    }
    return paths;
}

void add_to_recent_work(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path latest = std::filesystem::canonical(path, error);
    const std::filesystem::path list = list_of_recent_work();
    if (error || list.empty()) return;
    std::string text = latest.string() + '\0';
    for (const std::filesystem::path& earlier : recent_work()) {
        if (earlier != latest) text += earlier.string() + '\0';
    }
    try {
        write_file(list, text);
    } catch (const Failure&) {
        return;  // the work itself is safe
    }
}

}  // namespace scoria::viewer
