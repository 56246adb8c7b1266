#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "run/folder/result_folder.hpp"

namespace scoria {

/// Results that not every run writes. An earlier run's would no longer match the rest of the folder.
class StaleFiles {
public:
    /// Removes those that Scoria wrote.
    StaleFiles(ResultFolder& folder, std::initializer_list<const char*> names);

    /// Tells of those that have not been written again, if any.
    void tell_of_lost(const std::function<void(const std::string&)>& on_note) const;

private:
    const ResultFolder& folder_;
    std::vector<std::string> removed_;
};

}  // namespace scoria
