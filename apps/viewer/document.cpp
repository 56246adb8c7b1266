#include "viewer/document.hpp"

#include "core/error.hpp"
#include "hazard/result_rasters.hpp"
#include "scenario/examples.hpp"
#include "viewer/result_drapes.hpp"

namespace scoria::viewer {

Document open_document(const std::string& name, std::vector<std::string> overrides) {
    const std::filesystem::path path = name;
    std::error_code error;
    if (is_built_in(name)) return {open_source(name, overrides)};
    if (std::filesystem::is_directory(path, error) && holds_an_ensemble(path)) {
        const ResultRasters results(path);
        overrides.insert(overrides.begin(), {"member=0", "duration_scale=1"});
        Document document{open_source((path / "scenario.toml").string(), overrides), drapes_of(results),
                          path};
        document.source.scenario.name = std::filesystem::canonical(path).stem().string();
        document.is_an_ensemble = true;
        return document;
    }
    Document document{open_source(name, overrides), {}, path};
    Source& source = document.source;
    document.is_bare_terrain = is_dem(path) && source.folder.empty() && source.setup.vents.empty() &&
                               source.setup.commands.empty() &&
                               source.scenario.document.find("water") == nullptr && !source.setup.old_flow;
    try {
        if (!source.folder.empty()) document.drapes = drapes_of(ResultRasters(source.folder));
    } catch (const InputError& fault) {
        source.warnings.push_back(fmt::format("its maps cannot be shown: {}", fault.what()));
    }
    return document;
}

}  // namespace scoria::viewer
