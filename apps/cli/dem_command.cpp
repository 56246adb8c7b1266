#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/crs.hpp"
#include "io/raster_file.hpp"
#include "io/terrain/copernicus.hpp"

namespace scoria::cli {
namespace {

double length_of(const char* option, const std::string& text, double least, double most) {
    try {
        const double length = parse_quantity(text, Quantity::length);
        if (length < least || length > most)
            throw InputError("{} is not from {:g} m to {:g} km", text, least, most / 1e3);
        return length;
    } catch (const InputError& error) {
        throw InputError("{}: {}", option, error.what());
    }
}

}  // namespace

int dem_command(const DemArguments& arguments) {
    const std::string ending = lower_case(std::filesystem::path(arguments.file).extension().string());
    if (ending != ".tif" && ending != ".tiff") throw InputError("{} must end in .tif", arguments.file);
    const FetchedDem dem = fetch_dem({{arguments.lonlat.at(0), arguments.lonlat.at(1)},
                                      length_of("--radius", arguments.radius, 30, 5e5),
                                      length_of("--cell-size", arguments.cell_size, 1, 1e4),
                                      arguments.url.empty() ? copernicus_url : arguments.url,
                                      arguments.fallback_url,
                                      arguments.cache,
                                      print_note});
    write_geotiff(
        arguments.file, dem.heights,
        {"Height of the surface above the EGM2008 geoid", "m", {{"TIFFTAG_COPYRIGHT", dem.credit}}});
    const Grid& grid = dem.heights.grid;
    print_note(fmt::format("Wrote {}: {} x {} cells of {:g} m in {}", arguments.file, grid.columns, grid.rows,
                           grid.cell_size, crs_name(grid.crs)));
    print_note(
        "This surface includes forest canopy and buildings. It was measured from 2011 to 2015, so it "
        "predates any later flow");
    print_note("Credit it as: " + dem.credit);
    return 0;
}

}  // namespace scoria::cli
