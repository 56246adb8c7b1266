#include "io/outline.hpp"

#include "core/units.hpp"
#include "io/map/footprint.hpp"
#include "io/polygons.hpp"
#include "io/vector_writer.hpp"

namespace scoria {

std::map<int, std::vector<FeaturePart>> parts_by_value(const Raster& numbers) {
    const Grid& grid = numbers.grid;
    std::vector<std::int32_t> whole(grid.size());
    std::ranges::transform(numbers.values, whole.begin(),
                           [](float value) { return std::isnan(value) ? 0 : std::lround(value); });
    std::map<int, std::vector<FeaturePart>> parts;
    gdal::trace_regions(
        gdal::wrap(grid, whole.data(), GDT_Int32).get(),
        {grid.west, grid.cell_size, 0, grid.north, 0, -grid.cell_size},
        [&parts](int value, OGRGeometryH polygon) { gdal::collect_parts(polygon, parts[value]); });
    return parts;
}

std::vector<FeaturePart> footprint_parts(const Raster& thickness) {
    return parts_by_value(footprint_of(thickness))[1];
}

std::string outline_geojson(const Raster& thickness, double time) {
    const std::ptrdiff_t cells =
        std::ranges::count_if(thickness.values, [](float value) { return value > footprint_thickness; });
    const VectorRow row{
        "", footprint_parts(thickness), {time, static_cast<double>(cells) * thickness.grid.cell_area()}};
    return geojson_of({"outline", {"time_s", "area_m2"}, {row}}, thickness.grid);
}

}  // namespace scoria
