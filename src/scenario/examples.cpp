#include "scenario/examples.hpp"

#include <algorithm>
#include <filesystem>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"

namespace scoria {

std::vector<std::string> all_example_names() {
    std::vector<std::string> names;
    for (const Resource& entry : all_resources()) {
        if (entry.name.starts_with("examples/") && entry.name.ends_with(".toml"))
            names.push_back(std::filesystem::path(entry.name).stem().string());
    }
    return names;
}

std::vector<std::string> example_names() {
    std::vector<std::string> names = all_example_names();
    std::erase_if(names, [](const std::string& name) {
        return example_text(name).find("\n[forge]") != std::string_view::npos;
    });
    return names;
}

bool is_built_in(const std::string& name) {
    std::error_code error;
    return !std::filesystem::is_regular_file(name, error) &&
           std::ranges::count(all_example_names(), name) > 0;
}

std::string_view example_text(std::string_view name) {
    const std::vector<std::string> names = all_example_names();
    if (std::ranges::find(names, name) == names.end()) {
        throw InputError("there is no example \"{}\"; choose one of {}", name, joined(names));
    }
    return resource(fmt::format("examples/{}.toml", name));
}

std::string example_summary(std::string_view name) {
    return std::string(trimmed(split(example_text(name), '\n').front().substr(1)));
}

}  // namespace scoria
