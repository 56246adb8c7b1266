#include "run/stale_files.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace scoria {

StaleFiles::StaleFiles(std::filesystem::path folder, std::initializer_list<const char*> names)
    : folder_(std::move(folder)) {
    for (const char* const name : names) {
        if (std::filesystem::remove(folder_ / name)) removed_.emplace_back(name);
    }
}

void StaleFiles::tell_of_lost(const std::function<void(const std::string&)>& on_note) const {
    std::vector<std::string> lost = removed_;
    std::erase_if(lost, [this](const std::string& name) { return std::filesystem::exists(folder_ / name); });
    if (lost.empty()) return;
    on_note(fmt::format(
        "Removed the earlier run's {}; --resume makes them anew if it has the --targets and the pictures",
        joined(lost)));
}

}  // namespace scoria
