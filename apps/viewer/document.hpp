#pragma once

#include "render/drape.hpp"
#include "run/source.hpp"

namespace scoria::viewer {

/// Whatever the viewer opens on a terrain.
struct Document {
    Source source;                                       // of an ensemble, its first member
    std::vector<std::shared_ptr<const Drape>> drapes{};  // the maps of a folder's results
    std::filesystem::path path{};                        // empty for an example
    bool is_bare_terrain = false;
    bool is_an_ensemble = false;
};

/// Anything that open_source() takes, or the folder of an ensemble or a forecast. Throws InputError.
Document open_document(const std::string& name, std::vector<std::string> overrides = {});

}  // namespace scoria::viewer
