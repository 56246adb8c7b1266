#include "run/run_loop.hpp"

#include <fmt/format.h>

#include "compute/device.hpp"
#include "io/files.hpp"
#include "io/map/flow_maps.hpp"
#include "io/map/qgis_style.hpp"
#include "io/outline.hpp"
#include "run/folder/stale_files.hpp"
#include "run/pictures.hpp"
#include "run/provenance.hpp"
#include "run/report/run_report.hpp"
#include "run/result_files.hpp"
#include "simulation/fields.hpp"

namespace scoria {

RunLoop::RunLoop(const Scenario& scenario, const Setup& setup, const RunOptions& options,
                 ResultFolder& folder, Simulation& simulation, RunStart start, RunReport report,
                 std::vector<Target> targets)
    : scenario_(scenario),
      setup_(setup),
      options_(options),
      folder_(folder),
      simulation_(simulation),
      targets_(std::move(targets)),
      branch_(std::move(start.branch)),
      report_(std::move(report)) {
    if (start.checkpoint) {
        series_ = std::move(start.checkpoint->series);
        report_.solver_seconds = start.checkpoint->solver_seconds;
    }
    if (series_.empty()) series_.push_back(measure(simulation.world()));
}

RunOutcome RunLoop::run() {
    simulation_.time_passes(options_.times);
    bool going = true;
    if (const std::optional<double> interval = scenario_.output.interval) {
        // A set at the very time of a checkpoint may not have been written yet.
        std::int64_t set = std::max<std::int64_t>(1, std::llround(std::ceil(simulation_.time() / *interval)));
        for (; going && static_cast<double>(set) * *interval <= scenario_.duration * (1 + 1e-12); ++set) {
            const double time = std::min(static_cast<double>(set) * *interval, scenario_.duration);
            going = advance_to(time);
            if (going) write_raster_set(time);
        }
    }
    going = going && advance_to(scenario_.duration);
    if (before_replacing && !going) return {false, series_.back(), report_.solver_seconds};
    if (before_replacing) before_replacing();
    if (going) land_on(scenario_.duration);
    save();
    if (going) options_.on_progress(simulation_.time());
    report_.status = going ? "finished" : "interrupted";
    const StaleFiles stale(folder_,
                           {"scene.png", "map.png", "arrival_time.png", "report.html", "targets.csv"});
    write_results();
    if (going && options_.pictures && options_.scene) write_scene();
    if (going) stale.tell_of_lost(options_.on_note);
    options_.on_end(simulation_, folder_);
    return {going, series_.back(), report_.solver_seconds};
}

bool RunLoop::advance_to(double time) {
    while (true) {
        const Stopwatch stopwatch;
        const bool advanced = simulation_.advance(time);
        report_.solver_seconds += stopwatch.wall_seconds();
        finish_row();
        if (!advanced) return true;
        start_row_if_due();
        if (!options_.on_progress(simulation_.time())) {
            finish_row();
            return false;
        }
        if (!before_replacing && since_checkpoint_.wall_seconds() >= scenario_.output.checkpoint_interval) {
            save();
            write_summary(folder_, simulation_, report_);
            since_checkpoint_ = {};
        }
    }
}

void RunLoop::land_on(double time) {
    const Stopwatch stopwatch;
    simulation_.run_until(time);
    report_.solver_seconds += stopwatch.wall_seconds();
}

// At every tick, and more often at first so that a short run has a curve too. The rule must not look at the
// duration, or a run resumed to a longer one would differ.
void RunLoop::start_row_if_due() {
    const Clock& clock = simulation_.clock();
    const bool young = clock.tick < 10 && clock.time >= std::max(1.0, 1.1 * series_.back().time);
    if (young || clock.time == clock.tick_start) started_row_ = simulation_.start_measuring();
}

void RunLoop::finish_row() {
    if (started_row_) series_.push_back(std::exchange(started_row_, nullptr)());
}

void RunLoop::write_raster_set(double time) {
    land_on(time);
    for_each_raster(simulation_.world(),
                    [&](const std::string& name, const Raster& raster, const RasterLabel& label) {
                        folder_.write(series_name(name, time, scenario_.output.interval.value_or(1)),
                                      geotiff_bytes(raster, label));
                    });
}

void RunLoop::save() {
    finish_row();
    Checkpoint checkpoint{simulation_.state(), provenance_of(setup_, simulation_.time()), series_,
                          simulation_.backend().name(), report_.solver_seconds};
    checkpoint.provenance.insert(branch_.begin(), branch_.end());
    folder_.write("checkpoint.h5", checkpoint_bytes(checkpoint, simulation_.world().grid()));
}

void RunLoop::write_results() {
    const World& world = simulation_.world();
    if (series_.back().time < simulation_.time()) series_.push_back(measure(world));
    for_each_raster(world, std::bind_front(&ResultFolder::write_raster, &folder_));
    folder_.write("outline.geojson", outline_geojson(thickness_raster(world), simulation_.time()));
    folder_.write_style("outline", outline_style());
    folder_.write("timeseries.csv", time_series_csv(series_));
    folder_.remove("flow.nc");  // which would be of an earlier time, if the new one cannot be written
    write_flow_series(folder_, scenario_, world.grid(), simulation_.time());
    if (options_.pictures) folder_.write("map.png", thickness_map(world, scenario_.heading()));

    std::vector<std::string> warnings = result_warnings(world);
    const Raster arrival = targets_.empty() ? Raster() : arrival_raster(world);
    mark_doubtful_targets(
        targets_, *world.terrain, [&](std::size_t cell) { return !std::isnan(arrival.values[cell]); },
        warnings);
    for (const std::string& warning : warnings) {
        options_.on_warning(warning);
        report_.warnings.push_back(warning);
    }
    write_run_report(folder_, scenario_, setup_, world, series_, report_, options_.pictures, targets_);
    write_summary(folder_, simulation_, report_);
}

// Last of all, and never at the cost of the run.
void RunLoop::write_scene() {
    std::string png;
    try {
        png = scene_png(simulation_, scenario_);
    } catch (const NoOpenGl& missing) {
        return options_.on_warning(fmt::format(
            "without OpenGL ({}), the rendered picture is skipped; map.png is still drawn", missing.what()));
    } catch (const std::runtime_error& error) {
        return options_.on_warning(fmt::format("scene.png is skipped: {}", error.what()));
    }
    folder_.write("scene.png", png);
}

}  // namespace scoria
