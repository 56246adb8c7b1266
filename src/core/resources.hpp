#pragma once

#include <span>
#include <string_view>

namespace scoria {

/// A shader, font or example that the build embeds in the program.
struct Resource {
    std::string_view name;
    std::string_view content;
};

std::span<const Resource> all_resources();

/// The content of an embedded file. Throws Failure if there is none of that name.
std::string_view resource(std::string_view name);

/// The release number, such as "0.1.0".
std::string_view version();

}  // namespace scoria
