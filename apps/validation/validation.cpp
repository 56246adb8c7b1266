#include "validation/validation.hpp"

#include "core/error.hpp"
#include "io/checkpoint.hpp"
#include "io/files.hpp"
#include "run/prepare.hpp"
#include "validation/growth.hpp"
#include "validation/real_eruptions.hpp"

namespace scoria {

namespace fs = std::filesystem;

std::vector<Bound> validate(const fs::path& data, const RunOptions& options,
                            const std::function<void(const Bound&)>& on_bound) {
    const Scenario etna_2006 = real_eruption("etna2006", data);
    const Scenario etna_2001 = real_eruption("etna2001", data);
    const Scenario kilauea = real_eruption("kilauea2018", data);
    const Scenario pahoa = real_eruption("pahoa2014", data);
    const Scenario quarter_step = varied(etna_2006, "solver.step_scale=0.25", "-quarter-step");
    const Scenario unroofed = varied(pahoa, "lava.roofing=false", "-no-roofing");
    const std::vector<Measures> growth = read_growth(data / "pahoa2014/growth.csv");

    std::vector<Bound> bounds;
    const auto add = [&](const Scenario& scenario, const std::string& name, double measured, double least,
                         double most) {
        bounds.push_back({scenario.name, name, measured, least, most});
        on_bound(bounds.back());
    };
    const auto run = [&](const Scenario& scenario, const fs::path& outline) {
        const EruptionOutcome outcome = run_eruption(scenario, outline, options);
        add(scenario, "volume unaccounted for", outcome.flow.balance_error, 0, 1e-5);
        return outcome;
    };

    const fs::path outline_2006 = data / "etna2006/outline.geojson";
    const EruptionOutcome usual = run(etna_2006, outline_2006);
    add(etna_2006, "Jaccard", usual.score.jaccard(), 0.58, 1);
    add(quarter_step, "change in run-out",
        run(quarter_step, outline_2006).flow.runout / usual.flow.runout - 1, -0.03, 0.03);
    const Measures long_flow = run(etna_2001, "").flow;
    add(etna_2001, "run-out (km)", long_flow.runout / 1e3, 5.2, 7.3);
    add(etna_2001, "volume off the map (m3)", long_flow.left_domain, 0, 0);
    add(kilauea, "days to the coast", run(kilauea, data / "kilauea2018/outline.geojson").days_to_sea, 3, 15);

    const Measures tube_fed = run(pahoa, data / "pahoa2014/outline.geojson").flow;
    const fs::path folder = options.folder / pahoa.name;
    ResultFolder(folder).write(
        "growth.png", growth_plot(pahoa.title, read_checkpoint(folder / "checkpoint.h5").series, growth));
    add(pahoa, "run-out (km)", tube_fed.runout / 1e3, 6, 13);
    add(pahoa, "area (km2)", tube_fed.area / 1e6, 4, 12);
    add(unroofed, "run-out over that with roofing", run(unroofed, "").flow.runout / tube_fed.runout, 0,
        2.0 / 3);
    return bounds;
}

}  // namespace scoria
