#include "run/folder/summary.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "io/crs.hpp"
#include "io/files.hpp"
#include "simulation/measures.hpp"
#include "simulation/systems.hpp"

namespace scoria {

void write_summary(ResultFolder& folder, const Simulation& simulation, const RunReport& report) {
    using Json = nlohmann::ordered_json;
    const Measures flow = measure(simulation.world());
    const Grid& grid = simulation.world().grid();
    Json summary = {
        {"status", report.status},
        {"version", version()},
        {"crs", crs_identifier(grid.crs)},
        {"warnings", report.warnings},
        {"simulated_seconds", flow.time},
        {"solver_seconds", report.solver_seconds},
        {"backend", simulation.backend().name()},
        {"device", simulation.backend().description()},
        {"area_m2", flow.area},
        {"runout_m", flow.runout},
        {"max_thickness_m", flow.max_thickness},
        {"balance_error", flow.balance_error},
        {"volume_m3",
         {{"erupted", flow.erupted},
          {"liquid", flow.liquid},
          {"solid", flow.solid},
          {"left_domain", flow.left_domain},
          {"tephra", flow.tephra},
          {"airborne", flow.airborne},
          {"eroded", flow.eroded},
          {"blocks", flow.blocks},
          {"washed_away", flow.washed_away}}},
        {"grid", {{"columns", grid.columns}, {"rows", grid.rows}, {"cell_size_m", grid.cell_size}}},
        {"scenario_digest", report.scenario_digest},
    };
    const World& world = simulation.world();
    if (world.sea_level) summary.update({{"sea_level_m", *world.sea_level}, {"new_land_m2", flow.new_land}});
    for (const Figure& figure : system_figures(world, flow))
        std::visit([&](auto value) { summary[Json::json_pointer(figure.path)] = value; }, figure.value);
    folder.write("summary.json", summary.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

std::optional<Summary> read_summary(const std::filesystem::path& folder) try {
    std::error_code error;
    if (!std::filesystem::is_regular_file(folder / "summary.json", error)) return std::nullopt;
    const nlohmann::json summary = nlohmann::json::parse(std::ifstream(folder / "summary.json"));
    return Summary{summary.at("scenario_digest"),
                   summary.value("status", "") == "finished",
                   summary.contains("sea_level_m") || summary.contains("new_land_m2"),
                   summary.value("warnings", std::vector<std::string>()),
                   {.time = summary.value("simulated_seconds", 0.0),
                    .erupted = summary.value("/volume_m3/erupted"_json_pointer, 0.0),
                    .area = summary.value("area_m2", 0.0),
                    .runout = summary.value("runout_m", 0.0)}};
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

void refuse_other_results(const ResultFolder& folder, const std::string& digest, bool overwrite) {
    if (overwrite) return;
    const std::optional<Summary> summary = read_summary(folder.path());
    const auto is_there = [&folder](const std::string& name) {
        return folder.owns(name) && !name.starts_with("paths") && !name.starts_with("catchments");
    };
    if (summary ? summary->scenario_digest == digest : std::ranges::none_of(folder.written(), is_there))
        return;
    throw InputError(
        "{} holds the results of a different scenario; use --overwrite to replace them, or choose "
        "another folder with -o",
        folder.path().string());
}

}  // namespace scoria
