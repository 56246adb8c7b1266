#include "hazard/score.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/crs.hpp"
#include "io/files.hpp"
#include "io/map/flow_maps.hpp"
#include "io/raster_file.hpp"
#include "run/observations.hpp"
#include "run/result_files.hpp"
#include "simulation/fields.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

template <class Visit>
void each_covered_cell(const Raster& raster, const Visit& visit) {
    for (int row = 0; row < raster.grid.rows; ++row) {
        for (int column = 0; column < raster.grid.columns; ++column) {
            if (raster.at(column, row) > footprint_thickness) visit(raster.grid.centre(column, row));
        }
    }
}

double runout(const Raster& raster, Point vent) {
    double farthest = 0;
    each_covered_cell(raster, [&](Point centre) { farthest = std::max(farthest, distance(vent, centre)); });
    return farthest;
}

fs::path thickness_in(const fs::path& path) {
    std::error_code error;
    return fs::exists(path / "thickness.tif", error) ? path / "thickness.tif" : path;
}

// Over the cells of the observed flow. Nothing if the raster only marks them.
std::optional<ThicknessError> thickness_error_of(const Raster& simulated, const VectorSource& observed) {
    if (!is_raster_file(observed.file, false) || mask_value_of(observed.file)) return std::nullopt;
    const Raster real = observed_raster({observed.file, {}, "", {}, "", "", observed.crs}, simulated.grid);
    double sum = 0;
    double squares = 0;
    double cells = 0;
    for (std::size_t i = 0; i < real.values.size(); ++i) {
        const double error = simulated.values[i] - real.values[i];
        if (real.values[i] <= footprint_thickness || std::isnan(error)) continue;
        sum += error;
        squares += error * error;
        cells += 1;
    }
    return ThicknessError{ratio(sum, cells), std::sqrt(ratio(squares, cells))};
}

}  // namespace

std::optional<Point> recorded_vent(const RasterLabel& label) {
    if (!label.metadata.contains(vent_metadata_key)) return std::nullopt;
    const std::vector<std::string_view> parts = split(label.metadata.at(vent_metadata_key), ' ');
    const std::optional<double> x = parse_number(parts.front());
    const std::optional<double> y = parse_number(parts.back());
    return x && y ? std::optional<Point>({*x, *y}) : std::nullopt;
}

double Score::jaccard() const {
    return ratio(shared_area, simulated_area + observed_area - shared_area);
}

double Score::precision() const {
    return ratio(shared_area, simulated_area);
}

double Score::recall() const {
    return ratio(shared_area, observed_area);
}

Score score_flow(const Raster& thickness, const MappedFlow& observed, std::optional<Point> vent) {
    const Grid& grid = thickness.grid;
    Score score;
    score.observed_area = score.observed_area_off_grid = observed.cells_too_far * grid.cell_area();
    each_covered_cell(thickness, [&](Point) { score.simulated_area += grid.cell_area(); });
    each_covered_cell(observed.mask, [&](Point centre) {
        score.observed_area += grid.cell_area();
        const CellIndex cell = grid.cell_at(centre);
        if (!grid.contains(cell.column, cell.row)) {
            score.observed_area_off_grid += grid.cell_area();
        } else if (thickness.at(cell.column, cell.row) > footprint_thickness) {
            score.shared_area += grid.cell_area();
        }
    });
    if (vent) score.simulated_runout = runout(thickness, *vent);
    if (vent && observed.cells_too_far == 0) score.observed_runout = runout(observed.mask, *vent);
    return score;
}

Score write_comparison(ResultFolder& folder, const World& world, const MappedFlow& observed,
                       const std::string& title) {
    const Score score =
        score_flow(thickness_raster(world), observed,
                   world.vents.empty() ? std::nullopt : std::optional(world.vents.front().middle()));
    const auto kilometres = [](std::optional<double> metres) {
        return metres ? fmt::format("{:.2f} km", *metres / 1e3) : "unknown";
    };
    const std::string figures =
        fmt::format("Jaccard {:.3f}  ·  precision {:.3f}  ·  recall {:.3f}  ·  run-out {}, mapped {}",
                    score.jaccard(), score.precision(), score.recall(), kilometres(score.simulated_runout),
                    kilometres(score.observed_runout));
    folder.write("comparison.png", comparison_map(world, observed.mask, title, figures));
    return score;
}

Score score_files(const fs::path& simulated, VectorSource observed, std::optional<Point> vent,
                  std::vector<std::string>& warnings) {
    std::error_code error;
    if (!fs::exists(simulated, error)) throw InputError("{} does not exist", simulated.string());
    if (fs::is_directory(thickness_in(simulated), error))
        throw InputError("{} holds no thickness.tif", simulated.string());
    const LabelledRaster thickness = read_raster(thickness_in(simulated));
    const Grid& grid = thickness.raster.grid;
    if (!grid.crs.empty() && !is_metric(grid.crs)) {
        throw InputError("{} is in {}, not in metres; the simulated raster comes first, and sets the grid",
                         simulated.string(), crs_name(grid.crs));
    }
    observed.file = thickness_in(observed.file);
    Score score = score_flow(thickness.raster, read_mapped_flow(observed, grid, warnings),
                             vent ? vent : recorded_vent(thickness.label));
    score.thickness_error = thickness_error_of(thickness.raster, observed);
    if (score.observed_area_off_grid > 0) {
        warnings.push_back(
            fmt::format("{:.3g}% of the observed flow lies outside the simulated grid, and counts as missed",
                        100 * score.observed_area_off_grid / score.observed_area));
    }
    return score;
}

}  // namespace scoria
