#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "export/land_scene.hpp"
#include "export/vdb_file.hpp"
#include "hazard/result_rasters.hpp"
#include "io/checkpoint.hpp"
#include "io/heightmap.hpp"
#include "io/mesh_file.hpp"
#include "io/raster_file.hpp"
#include "run/folder/result_folder.hpp"
#include "run/forge_files.hpp"
#include "run/source.hpp"
#include "run/texture_maps.hpp"
#include "world/particles/vent_feed.hpp"

namespace scoria::cli {

namespace {

constexpr bool writes_gltf = SCORIA_HAS_GLTF;
constexpr bool writes_vdb = SCORIA_HAS_VDB;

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

void export_textures(const ExportArguments& arguments, const Simulation& simulation) {
    write_texture_maps(arguments.textures, simulation.world(), window_of(arguments));
    print_note(fmt::format("Wrote five maps to {}, and their scales to height.png.json and ranges.json",
                           arguments.textures));
}

std::string origin_text(const SceneOrigin& origin) {
    return fmt::format("its origin is at ({}, {}) on the map", origin.place.x, origin.place.y);
}

void export_gltf(const ExportArguments& arguments, const Simulation& simulation, const Look& look) {
    const SceneOrigin origin = origin_of(simulation.world().grid());
    const std::vector<ScenePart> parts =
        land_scene(simulation, look, window_of(arguments), device_for_pictures());
    if constexpr (writes_gltf) write_file(arguments.gltf, glb_of(parts, origin, simulation.time()));
    print_note(fmt::format("Wrote {}; {}", arguments.gltf, origin_text(origin)));
}

void export_vdb(const ExportArguments& arguments, const GasVolume& volume) {
    if (volume.blocks.empty())
        print_warning(fmt::format("{} has no fire, steam or fume{} at its end, so the volume is empty",
                                  arguments.folder, arguments.bounds.empty() ? "" : " within the bounds"));
    if constexpr (writes_vdb) write_file(arguments.vdb, vdb_of(volume));
    print_note(fmt::format("Wrote {}; {}", arguments.vdb, origin_text(volume.origin)));
}

void export_world(const ExportArguments& arguments) {
    std::error_code error;
    if (!std::filesystem::is_directory(arguments.folder, error))
        throw InputError("{} is not a result folder; make one with scoria run", arguments.folder);
    // The full name cannot be taken for an example's.
    const std::string folder = std::filesystem::absolute(arguments.folder).string();
    if (const std::optional<ForgeScenario> forge = open_forge(folder)) {
        if (!arguments.gltf.empty() || !arguments.textures.empty() || !arguments.bounds.empty())
            throw InputError("{} is a forge, which has no terrain; give only --vdb", arguments.folder);
        const std::shared_ptr<Device> device = device_for_pictures();
        return export_vdb(arguments, gas_of(burnt_forge(*forge, device), *device));
    }
    if (holds_an_ensemble(folder))
        throw InputError(
            "{0} holds many eruptions; export one after scoria run {0}/scenario.toml --set member=0",
            arguments.folder);
    const Source source = open_source(folder);
    const PictureWindow window = window_of(arguments);
    if (window.bounds) in_window(*source.setup.terrain, {window.bounds, {}});  // which checks them
    const Simulation simulation = simulation_before(source, infinity, {});
    const Look& look = source.scenario.look;
    if (!arguments.textures.empty()) export_textures(arguments, simulation);
    if (!arguments.gltf.empty()) export_gltf(arguments, simulation, look);
    if (!arguments.vdb.empty())
        export_vdb(arguments, gas_of(simulation, look, window.bounds, device_for_pictures()));
}

// Before any slow work.
void check_name(const std::filesystem::path& file, std::string_view ending) {
    if (file.empty()) return;
    if (lower_case(file.extension().string()) != ending)
        throw InputError("{} must end in {}", file.string(), ending);
    make_folder_of(file);
}

void export_heightmap(const ExportArguments& arguments) {
    const std::filesystem::path folder = arguments.folder;
    const std::filesystem::path file = arguments.heightmap;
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
    const bool needs_the_world =
        !arguments.textures.empty() || !arguments.gltf.empty() || !arguments.vdb.empty();
    if (arguments.heightmap.empty() && arguments.mesh.empty() && !needs_the_world)
        throw InputError(
            "say what to write: --gltf FILE.glb, --vdb FILE.vdb, --textures DIR, --heightmap FILE.png or "
            "--mesh "
            "FILE.ply; see scoria export --help");
    if (!arguments.gltf.empty() && arguments.size > largest_baked_texture)
        throw InputError("with --gltf, --size is at most {}, not {}", largest_baked_texture, arguments.size);
    if (!writes_gltf && !arguments.gltf.empty())
        throw Failure("this build cannot write glTF; install TinyGLTF, and build Scoria again");
    if (!writes_vdb && !arguments.vdb.empty())
        throw Failure("this build cannot write volumes; install OpenVDB, and build Scoria again");
    check_name(arguments.heightmap, ".png");
    check_name(arguments.gltf, ".glb");
    check_name(arguments.vdb, ".vdb");
    if (!arguments.heightmap.empty()) export_heightmap(arguments);
    if (needs_the_world) export_world(arguments);
    if (!arguments.mesh.empty()) export_mesh(arguments.folder, arguments.mesh);
    return 0;
}

}  // namespace scoria::cli
