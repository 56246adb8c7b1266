// Rasters as buffers that NumPy can hold on to, and the files that they come from.

#include "bindings/rasters.hpp"

#include "hazard/ensemble/member.hpp"
#include "io/crs.hpp"
#include "run/folder/result_names.hpp"
#include "world/grid_limit.hpp"

namespace scoria::bindings {
namespace {

py::buffer_info buffer_of(LabelledRaster& labelled) {
    Raster& raster = labelled.raster;
    const py::ssize_t item = sizeof(float);
    return {
        raster.values.data(), {raster.grid.rows, raster.grid.columns}, {item * raster.grid.columns, item}};
}

void write_values(const std::filesystem::path& file, const Values& values, double cell_size, double west,
                  double north, const std::string& crs, const std::string& unit) {
    Raster raster = raster_of_values(values);
    if (!(cell_size > 0 && std::isfinite(cell_size + west + north)))
        throw InputError("the cell size must be over zero, and it and the corner must be finite");
    raster.grid = {raster.grid.columns,
                   raster.grid.rows,
                   cell_size,
                   west,
                   north,
                   crs.empty() ? "" : known_crs(crs, "crs")};
    const py::gil_scoped_release unlocked;
    write_geotiff(file, raster, {"", unit});
}

std::pair<LabelledRaster, LabelledRaster> rasters_of_member(const std::filesystem::path& folder,
                                                            std::int64_t number) {
    const std::optional<Member> member = stored_member(folder, number);
    if (!member) throw InputError("{} is missing or damaged", member_file(folder, number).string());
    const Grid grid = read_raster(folder / "probability.tif").raster.grid;
    LabelledRaster thickness{{grid, 0}, {"Thickness of liquid and solid lava", "m"}};
    LabelledRaster arrival{{grid, no_data}, {"Time until lava first stood 0.1 m deep", "s"}};
    for (const ReachedCell& reached : member->cells) {
        if (reached.cell >= grid.size())
            throw InputError("{} is of another grid", member_file(folder, number).string());
        thickness.raster.values[reached.cell] = reached.thickness;
        arrival.raster.values[reached.cell] = reached.arrival;
    }
    return {std::move(thickness), std::move(arrival)};
}

}  // namespace

Raster raster_of_values(const Values& values) {
    if (values.ndim() != 2 || values.size() == 0)
        throw InputError("a raster needs rows and columns, and this has {} dimension(s) and {} value(s)",
                         values.ndim(), values.size());
    check_grid_size(static_cast<double>(values.shape(1)), static_cast<double>(values.shape(0)), "the array",
                    "crop it");
    Raster raster({static_cast<int>(values.shape(1)), static_cast<int>(values.shape(0))}, 0);
    std::copy_n(values.data(), raster.values.size(), raster.values.begin());
    return raster;
}

void bind_rasters(py::module_& module) {
    py::class_<Grid>(module, "Grid")
        .def_readonly("columns", &Grid::columns)
        .def_readonly("rows", &Grid::rows)
        .def_readonly("cell_size", &Grid::cell_size)
        .def_readonly("west", &Grid::west)
        .def_readonly("north", &Grid::north)
        .def_readonly("crs", &Grid::crs);
    py::class_<LabelledRaster>(module, "Raster", py::buffer_protocol())
        .def_buffer(buffer_of)
        .def_property_readonly("grid", [](const LabelledRaster& one) { return one.raster.grid; })
        .def_property_readonly("meaning",
                               [](const LabelledRaster& one) { return text_of(one.label.description); })
        .def_property_readonly("unit", [](const LabelledRaster& one) { return text_of(one.label.unit); });
    module.def("read_raster", read_raster, Unlocked());
    module.def("write_raster", write_values);
    module.def("read_member", rasters_of_member, Unlocked());
    module.def("is_dem", is_dem);
    module.def("is_result_name", [](const std::filesystem::path& name) { return is_result_name(name); });
}

}  // namespace scoria::bindings
