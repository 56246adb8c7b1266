#include "core/resources.hpp"

#include "core/error.hpp"

namespace scoria {

std::string_view resource(std::string_view name) {
    for (const Resource& entry : all_resources()) {
        if (entry.name == name) return entry.content;
    }
    throw Failure("this build has no embedded file named {}", name);
}

std::string_view version() {
    return SCORIA_VERSION;
}

}  // namespace scoria
