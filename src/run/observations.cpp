#include "run/observations.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/mapped_flow.hpp"
#include "run/places/placer.hpp"
#include "world/regions.hpp"

namespace scoria {
namespace {

constexpr std::size_t most_observations = 1000;
constexpr double usual_thickness_error = 0.5;  // m
constexpr float thickest_flow = 1000;          // m; a raster with more holds heights

Observation blank_observation(double time, const Grid& grid) {
    return {time, std::vector<bool>(grid.size()), std::vector<bool>(grid.size())};
}

void add_outline(const MappedFlow& flow, const Grid& grid, Observation& seen) {
    double cells = flow.cells_too_far + static_cast<double>(std::ranges::count(flow.mask.values, 1.0F));
    for (std::size_t i = 0; i < grid.size(); ++i) {
        const CellIndex cell = flow.mask.grid.cell_at(grid.centre_of(i));
        seen.lava[i] = flow.mask.at(cell.column, cell.row) > 0;
        seen.bare[i] = !seen.lava[i];
        cells -= seen.lava[i] ? 1 : 0;
    }
    seen.area_off_grid = cells * grid.cell_area();
}

// Points, and the lines of fronts.
void add_places(std::span<const Feature> features, bool with_lines, const Grid& grid, Observation& seen) {
    std::map<std::string, Placer> placers;
    for (const Feature& feature : features) {
        const Placer& place = placers.try_emplace(feature.crs, grid, feature.crs).first->second;
        for (FeaturePart part : feature.parts) {
            if (part.kind != FeaturePart::Kind::point && !with_lines) continue;
            part.rings[0] = place(part.rings[0]);
            const std::vector<std::uint32_t> cells = cells_of({part}, grid);
            if (cells.empty()) seen.area_off_grid += grid.cell_area();
            for (const std::uint32_t cell : cells) {
                seen.lava[cell] = true;
                seen.bare[cell] = false;
            }
        }
    }
}

// The difference of two DEMs is noisy, so lava must stand clear of the error, over more than a few cells.
void add_thicknesses(const Raster& thickness, Observation& seen) {
    const double least = footprint_thickness + 2 * seen.thickness_error;
    const bool is_noisy =
        std::ranges::any_of(thickness.values, [](float value) { return value < -footprint_thickness; });
    seen.bare = cells_where(thickness, [](float value) { return value <= footprint_thickness; });
    const auto is_lava = [&](float value) { return value > (is_noisy ? least : footprint_thickness); };
    for_each_region(thickness.grid, cells_where(thickness, is_lava),
                    [&](std::span<const std::uint32_t> region) {
                        if (is_noisy && region.size() < 10) return;
                        for (const std::uint32_t cell : region) {
                            seen.lava[cell] = true;
                            seen.thickness[cell] = thickness.values[cell];
                        }
                    });
}

Observation raster_observation(const ObservationSettings& settings, const Grid& grid,
                               std::optional<double> fallback) {
    const std::string name = settings.file.string();
    if (!settings.time_field.empty() || !settings.layer.empty() || !settings.where.empty())
        throw InputError("the observation {} is a raster, so time_field, layer and where do not apply", name);
    const std::optional<double> recorded = parse_number(raster_metadata(settings.file, "SCORIA_TIME_S"));
    const std::optional<double> time = settings.time ? settings.time : recorded ? recorded : fallback;
    if (!time)
        throw InputError(
            "the observation {} does not say when it was mapped; give its time under [[observation]]", name);
    const Raster values = observed_raster(settings, grid);
    if (std::ranges::any_of(values.values, [](float value) { return value > thickest_flow; }))
        throw InputError("the observation {} has values over {:g} m; it must hold thicknesses, not heights",
                         name, thickest_flow);
    Observation seen = blank_observation(*time, grid);
    seen.thickness_error = settings.error.value_or(usual_thickness_error);
    add_thicknesses(values, seen);
    // A raster that has no-data in place of zeros would otherwise show no bare ground.
    if (!seen.is_a_map()) seen.bare = cells_where(values, [](float value) { return std::isnan(value); });
    if (!mask_value_of(settings.file)) return seen;
    seen.thickness.clear();
    seen.place_error = settings.error.value_or(0);
    return seen;
}

void merge_into(Observation& whole, const Observation& part) {
    for (std::size_t i = 0; i < whole.lava.size(); ++i) {
        whole.lava[i] = whole.lava[i] || part.lava[i];
        whole.bare[i] = whole.bare[i] || part.bare[i];
    }
    whole.thickness.insert(part.thickness.begin(), part.thickness.end());
    whole.place_error = std::max(whole.place_error, part.place_error);
    whole.thickness_error = std::max(whole.thickness_error, part.thickness_error);
}

void check_time(double time, const std::string& name, double start, const Scenario& scenario) {
    if (time <= start)
        throw InputError(
            "the observation {} is at {}, which is not after the start{}; check start_time, or give a flow "
            "that was there before as [initial]",
            name, format_duration(time), start > 0 ? " of the branch" : "");
    if (time > scenario.duration)
        throw InputError(
            "the observation {} is at {}, past the duration of {}; make the duration longer, or leave it out "
            "with where",
            name, format_duration(time), format_duration(scenario.duration));
}

void settle(Observation& seen, const std::vector<bool>& earlier, const Setup& setup) {
    for (std::size_t i = 0; i < seen.lava.size(); ++i) {
        const float height = setup.terrain->values[i];
        const bool is_old = setup.old_flow && setup.old_flow->thickness.values[i] > 0;
        seen.lava[i] = (seen.lava[i] || earlier[i]) && !std::isnan(height);
        seen.bare[i] = seen.bare[i] && !seen.lava[i] && !is_old && height >= setup.sea_level.value_or(no_sea);
    }
}

}  // namespace

Raster observed_raster(const ObservationSettings& settings, const Grid& grid) {
    Raster values = read_raster_onto(grid, settings.file,
                                     settings.crs.empty() ? grid.given_crs : known_crs(settings.crs, "crs"));
    if (const std::optional<double> marked = mask_value_of(settings.file)) {
        for (float& value : values.values) value = std::round(value / single(*marked));
    }
    return values;
}

std::vector<Observation> read_observation_file(const ObservationSettings& settings, const Grid& grid,
                                               const std::optional<DateTime>& time_zero,
                                               std::optional<double> fallback,
                                               std::vector<std::string>& warnings) {
    const std::string name = settings.file.string();
    if (std::filesystem::exists(settings.file / "summary.json"))
        throw InputError("the observation {} is a result folder; give its outline.geojson or thickness.tif",
                         name);
    std::vector<Observation> all;
    if (is_raster_file(settings.file)) {
        all.push_back(raster_observation(settings, grid, fallback));
    } else {
        const std::map<double, std::vector<Feature>> dated =
            dated_features(settings, time_zero, fallback, warnings);
        if (dated.size() > most_observations)
            throw InputError("the observation {} has {} different times, over the limit of {}", name,
                             dated.size(), most_observations);
        for (const auto& [time, features] : dated) {
            Observation& seen = all.emplace_back(blank_observation(time, grid));
            seen.place_error = settings.error.value_or(0);
            const bool has_outlines = are_outlines(features);
            if (has_outlines) add_outline(mapped_flow_of(features, name, grid, warnings), grid, seen);
            add_places(features, !has_outlines, grid, seen);
        }
    }
    for (const Observation& seen : all) {
        if (std::find(seen.lava.begin(), seen.lava.end(), true) == seen.lava.end())
            throw InputError(
                "the observation {} shows no lava on the terrain at {}; check its coordinate system, and "
                "that longitude or x comes first",
                name, format_duration(seen.time));
    }
    if (std::ranges::any_of(
            all, [&grid](const Observation& seen) { return seen.area_off_grid > grid.cell_area() / 2; }))
        warnings.push_back(
            fmt::format("part of the lava in {} lies off the terrain", settings.file.filename().string()));
    return all;
}

std::vector<Observation> read_observations(const Scenario& scenario, const Setup& setup, double start,
                                           std::vector<std::string>& warnings) {
    const Grid& grid = setup.terrain->grid;
    std::map<double, Observation> by_time;
    for (const ObservationSettings& settings : scenario.observations) {
        for (const Observation& seen :
             read_observation_file(settings, grid, scenario.time_zero, std::nullopt, warnings)) {
            check_time(seen.time, settings.file.string(), start, scenario);
            merge_into(by_time.try_emplace(seen.time, seen).first->second, seen);
        }
    }
    std::vector<Observation> all;
    for (auto& [time, seen] : by_time) {
        settle(seen, all.empty() ? std::vector<bool>(grid.size()) : all.back().lava, setup);
        all.push_back(std::move(seen));
    }
    return all;
}

}  // namespace scoria
