#include "io/heightmap.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/units.hpp"
#include "io/crs.hpp"
#include "io/files.hpp"

namespace scoria {
namespace {

std::optional<HeightmapScale> scale_in(const std::filesystem::path& file, std::string& fault) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(file, missing)) return std::nullopt;
    const std::string lacking =
        file.string() + " needs a positive number as pixel_size and two rising numbers as height_range";
    try {
        constexpr bool ignore_comments = true;
        const nlohmann::json saved =
            nlohmann::json::parse(std::ifstream(file), nullptr, true, ignore_comments);
        const HeightmapScale scale{saved.at("pixel_size"), saved.at("height_range")};
        const std::vector<double>& range = scale.height_range;
        if (scale.pixel_size > 0 && range.size() == 2 && range[0] < range[1]) return scale;
        fault = lacking;
    } catch (const nlohmann::json::parse_error& error) {
        fault = fmt::format("{} is not JSON at byte {}", file.string(), error.byte);
    } catch (const nlohmann::json::exception&) {
        fault = lacking;
    }
    return std::nullopt;
}

}  // namespace

std::filesystem::path heightmap_scale_file(std::filesystem::path file) {
    return file += ".json";
}

std::optional<HeightmapScale> read_heightmap_scale(const std::filesystem::path& png) {
    std::string fault;
    return scale_in(heightmap_scale_file(png), fault);
}

std::string heightmap_scale_fault(const std::filesystem::path& png) {
    std::string fault;
    scale_in(heightmap_scale_file(png), fault);
    return fault;
}

std::filesystem::path write_heightmap(const std::filesystem::path& file, const Raster& heights,
                                      const PictureWindow& window) {
    const Raster image = in_window(heights, window);
    double lowest = infinity;
    double highest = -infinity;
    for (const float height : image.values) {
        lowest = std::fmin(lowest, height);
        highest = std::fmax(highest, height);
    }
    if (lowest > highest) throw InputError("the terrain has no heights to export");
    if (lowest == highest) highest += 1;

    const Grid& grid = image.grid;
    const nlohmann::ordered_json scale = {
        {"columns", grid.columns},
        {"rows", grid.rows},
        {"pixel_size", grid.cell_size},
        {"height_range", {lowest, highest}},
        {"west", grid.west},
        {"north", grid.north},
        {"crs", crs_identifier(grid.crs)},
        {"no_data_pixels",
         std::ranges::count_if(image.values, [](float height) { return std::isnan(height); })}};
    write_file(file, png_of({&image, 1}, lowest, highest));
    write_file(heightmap_scale_file(file),
               scale.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
    return heightmap_scale_file(file);
}

}  // namespace scoria
