#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/checkpoint.hpp"
#include "io/heightmap.hpp"
#include "io/mesh_file.hpp"
#include "io/raster_file.hpp"
#include "run/folder/result_folder.hpp"
#include "run/source.hpp"
#include "run/texture_maps.hpp"
#include "world/particles/vent_feed.hpp"

namespace scoria::cli {

namespace {

void export_mesh(const std::filesystem::path& folder, const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(folder / "checkpoint.h5", error))
        throw InputError("{} has no checkpoint.h5, so it is not a result folder; make one with scoria run",
                         folder.string());
    const State state = read_checkpoint(folder / "checkpoint.h5").state;
    ParticlePool<SphParticle> pool{{}, state.records<SphParticle>("sph")};
    if (pool.live.empty())
        throw InputError("{} has no SPH lava to make a mesh of; for the ground, use --heightmap",
                         folder.string());
    VentFeed(LavaModel::sph).restore(state, pool);
    write_crust_mesh(file, pool);
    print_note(fmt::format("Wrote {}", file.string()));
}

PictureWindow window_of(const ExportArguments& arguments) {
    const std::vector<double>& sides = arguments.bounds;
    PictureWindow window;
    if (!sides.empty()) window.bounds = {sides.at(0), sides.at(1), sides.at(2), sides.at(3)};
    if (arguments.size > 0) window.size = arguments.size;
    return window;
}

void export_textures(const ExportArguments& arguments) {
    std::error_code error;
    if (!std::filesystem::is_directory(arguments.folder, error))
        throw InputError("{} is not a result folder; make one with scoria run", arguments.folder);
    // The full name cannot be taken for an example's.
    const Source source = open_source(std::filesystem::absolute(arguments.folder).string());
    write_texture_maps(arguments.textures, simulation_before(source, infinity, {}).world(),
                       window_of(arguments));
    print_note(fmt::format("Wrote five maps to {}, and their scales to height.png.json and ranges.json",
                           arguments.textures));
}

void export_heightmap(const ExportArguments& arguments) {
    const std::filesystem::path folder = arguments.folder;
    const std::filesystem::path file = arguments.heightmap;
    if (lower_case(file.extension().string()) != ".png")
        throw InputError("{} must end in .png", file.string());
    std::error_code error;
    if (!std::filesystem::is_regular_file(folder / "terrain.tif", error))
        throw InputError("{} has no terrain.tif, so it is not a result folder; make one with scoria run",
                         folder.string());
    for (const char* const picture : {"map.png", "scene.png", "arrival_time.png", "comparison.png"}) {
        if (file.filename() == picture && same_file(std::filesystem::absolute(file).parent_path(), folder))
            throw InputError("{} is one of the run's own results; choose another name", file.string());
    }
    const std::filesystem::path scale =
        write_heightmap(file, read_raster(folder / "terrain.tif").raster, window_of(arguments));
    print_note(fmt::format("Wrote {}, and its scale to {}", file.string(), scale.string()));
}

}  // namespace

int export_command(const ExportArguments& arguments) {
    if (arguments.heightmap.empty() && arguments.mesh.empty() && arguments.textures.empty())
        throw InputError(
            "say what to write: --heightmap FILE.png, --textures DIR or --mesh FILE.ply; see scoria export "
            "--help");
    if (!arguments.heightmap.empty()) export_heightmap(arguments);
    if (!arguments.textures.empty()) export_textures(arguments);
    if (!arguments.mesh.empty()) export_mesh(arguments.folder, arguments.mesh);
    return 0;
}

}  // namespace scoria::cli
