#include "io/netcdf_file.hpp"

#include <netcdf.h>
#include <netcdf_mem.h>

#include <array>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/units.hpp"
#include "io/address_space.hpp"
#include "io/gdal_support.hpp"
#include "io/hdf5_file.hpp"

namespace scoria {
namespace {

void check_netcdf(int status) {
    if (status != NC_NOERR) throw Failure("cannot encode a NetCDF file: {}", nc_strerror(status));
}

// It is held in memory, since the library does not survive a full disk.
class NetcdfFile {
public:
    NetcdfFile() { check_netcdf(nc_create_mem("flow.nc", NC_NETCDF4, 0, &id_)); }
    NetcdfFile(const NetcdfFile&) = delete;
    NetcdfFile& operator=(const NetcdfFile&) = delete;
    ~NetcdfFile() {
        if (id_ >= 0) nc_abort(id_);
    }

    [[nodiscard]] int id() const { return id_; }

    void set(int variable, const std::string& name, const std::string& text) const {
        check_netcdf(nc_put_att_text(id_, variable, name.c_str(), text.size(), text.data()));
    }

    [[nodiscard]] int add(const std::string& name, nc_type type, std::span<const int> axes,
                          const RasterLabel& label) const {
        int variable = 0;
        check_netcdf(
            nc_def_var(id_, name.c_str(), type, static_cast<int>(axes.size()), axes.data(), &variable));
        set(variable, "long_name", label.description);
        if (!label.unit.empty()) set(variable, "units", label.unit);
        for (const auto& [key, value] : label.metadata) set(variable, key, value);
        return variable;
    }

    [[nodiscard]] int add_axis(const char* name, const std::vector<double>& values,
                               const RasterLabel& label) const {
        int axis = 0;
        check_netcdf(nc_def_dim(id_, name, values.size(), &axis));
        check_netcdf(nc_put_var_double(id_, add(name, NC_DOUBLE, {&axis, 1}, label), values.data()));
        return axis;
    }

    std::string finish() {
        NC_memio image{};
        check_netcdf(nc_close_memio(std::exchange(id_, -1), &image));
        const std::unique_ptr<void, decltype(&std::free)> owner(image.memory, std::free);
        return {static_cast<const char*>(image.memory), image.size};
    }

private:
    int id_ = -1;
};

// Readers want a date, so a run that has none starts in 1970.
std::string time_unit(const std::optional<DateTime>& time_zero) {
    const DateTime zero = time_zero.value_or(DateTime());
    return "seconds since " + format_date({zero.clock - zero.zone.value_or(0)}).replace(10, 1, " ");
}

// Any system is there as WKT. The usual one is also spelt out, for readers that know only CF's own terms.
void add_grid_mapping(const NetcdfFile& file, const std::string& wkt) {
    const int mapping =
        file.add("crs", NC_INT, {}, {"Coordinate system", "", {{"crs_wkt", wkt}, {"spatial_ref", wkt}}});
    const gdal::Crs crs = gdal::parse_crs(wkt);
    const char* const projection = OSRGetAttrValue(crs.get(), "PROJECTION", 0);
    if (projection == nullptr || std::string_view(projection) != SRS_PT_TRANSVERSE_MERCATOR) return;
    const auto parameter = [&crs](const char* name) {
        return OSRGetNormProjParm(crs.get(), name, 0, nullptr);
    };
    file.set(mapping, "grid_mapping_name", "transverse_mercator");
    for (const auto& [name, value] :
         {std::pair("longitude_of_central_meridian", parameter(SRS_PP_CENTRAL_MERIDIAN)),
          std::pair("latitude_of_projection_origin", parameter(SRS_PP_LATITUDE_OF_ORIGIN)),
          std::pair("scale_factor_at_central_meridian", parameter(SRS_PP_SCALE_FACTOR)),
          std::pair("false_easting", parameter(SRS_PP_FALSE_EASTING)),
          std::pair("false_northing", parameter(SRS_PP_FALSE_NORTHING)),
          std::pair("semi_major_axis", OSRGetSemiMajor(crs.get(), nullptr)),
          std::pair("inverse_flattening", OSRGetInvFlattening(crs.get(), nullptr))})
        check_netcdf(nc_put_att_double(file.id(), mapping, name, NC_DOUBLE, 1, &value));
}

std::array<int, 3> add_axes(const NetcdfFile& file, const RasterSeries& series) {
    const Grid& grid = series.grid;
    std::vector<double> eastings(grid.columns);
    std::vector<double> northings(grid.rows);
    for (int i = 0; i < grid.columns; ++i) eastings[i] = grid.centre(i, 0).x;
    for (int i = 0; i < grid.rows; ++i) northings[i] = grid.centre(0, i).y;
    return {file.add_axis("time", series.times,
                          {"Time",
                           time_unit(series.time_zero),
                           {{"standard_name", "time"}, {"calendar", "proleptic_gregorian"}, {"axis", "T"}}}),
            file.add_axis("y", northings,
                          {"Northing", "m", {{"standard_name", "projection_y_coordinate"}, {"axis", "Y"}}}),
            file.add_axis("x", eastings,
                          {"Easting", "m", {{"standard_name", "projection_x_coordinate"}, {"axis", "X"}}})};
}

}  // namespace

void start_netcdf() {
    check_netcdf(nc_initialize());
}

std::string netcdf_bytes(const RasterSeries& series) {
    const std::lock_guard lock(hdf5_in_use());
    require_free_addresses(std::size_t{32} << 20U);  // nor does it survive a lack of memory
    silence_hdf5();
    NetcdfFile file;
    const Grid& grid = series.grid;
    file.set(NC_GLOBAL, "Conventions", "CF-1.8");
    file.set(NC_GLOBAL, "title", series.title);
    file.set(NC_GLOBAL, "source", fmt::format("Scoria {}", version()));
    const std::array<int, 3> axes = add_axes(file, series);
    if (!grid.crs.empty()) add_grid_mapping(file, grid.crs);
    const std::array<std::size_t, 3> size = {1, static_cast<std::size_t>(grid.rows),
                                             static_cast<std::size_t>(grid.columns)};
    const std::array<std::size_t, 3> chunk = {1, std::min<std::size_t>(size[1], 256),
                                              std::min<std::size_t>(size[2], 256)};
    for (const auto& [name, label] : series.variables) {
        const int variable = file.add(name, NC_FLOAT, axes, label);
        if (!grid.crs.empty()) file.set(variable, "grid_mapping", "crs");
        check_netcdf(nc_def_var_fill(file.id(), variable, NC_FILL, &no_data));
        check_netcdf(nc_def_var_chunking(file.id(), variable, NC_CHUNKED, chunk.data()));
        check_netcdf(nc_def_var_deflate(file.id(), variable, 1, 1, 2));
        check_netcdf(nc_set_var_chunk_cache(file.id(), variable, 1U << 20U, 101, 1));
        for (std::size_t i = 0; i < series.times.size(); ++i) {
            const std::array<std::size_t, 3> first = {i, 0, 0};
            check_netcdf(nc_put_vara_float(file.id(), variable, first.data(), size.data(),
                                           series.read(name, i).values.data()));
        }
    }
    return file.finish();
}

}  // namespace scoria
