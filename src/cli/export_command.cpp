#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/heightmap.hpp"
#include "io/raster_file.hpp"
#include "run/result_folder.hpp"

namespace scoria::cli {

int export_command(const ExportArguments& arguments) {
    const std::filesystem::path folder = arguments.folder;
    const std::filesystem::path file = arguments.heightmap;
    if (lower_case(file.extension().string()) != ".png")
        throw InputError("{} must end in .png", file.string());
    std::error_code error;
    if (!std::filesystem::is_regular_file(folder / "terrain.tif", error))
        throw InputError("{} has no terrain.tif, so it is not a result folder; make one with scoria run",
                         folder.string());
    for (const char* const picture : {"map.png", "scene.png"}) {
        if (file.filename() == picture && same_file(std::filesystem::absolute(file).parent_path(), folder))
            throw InputError("{} is one of the run's own results; choose another name", file.string());
    }
    const std::filesystem::path scale =
        write_heightmap(file, read_raster(folder / "terrain.tif").raster,
                        arguments.size > 0 ? std::optional(arguments.size) : std::nullopt);
    print_note(fmt::format("Wrote {}, and its scale to {}", file.string(), scale.string()));
    return 0;
}

}  // namespace scoria::cli
