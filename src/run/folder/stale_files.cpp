#include "run/folder/stale_files.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace scoria {

StaleFiles::StaleFiles(ResultFolder& folder, std::initializer_list<const char*> names) : folder_(folder) {
    for (const char* const name : names) {
        if (folder.remove(name)) removed_.emplace_back(name);
    }
}

void StaleFiles::tell_of_lost(const std::function<void(const std::string&)>& on_note) const {
    std::vector<std::string> lost = removed_;
    std::erase_if(lost, [this](const std::string& name) { return folder_.has(name); });
    if (lost.empty()) return;
    on_note(fmt::format("Removed the earlier run's {}, which would no longer match the other results",
                        joined(lost)));
}

}  // namespace scoria
