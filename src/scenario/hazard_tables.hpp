#pragma once

#include "core/setting.hpp"
#include "scenario/document.hpp"
#include "scenario/vector_source.hpp"

namespace scoria {

struct Scenario;

/// One [[barrier]], as written. The tables below say what each member means.
struct BarrierSettings {
    std::vector<double> line;
    std::vector<double> line_lonlat;
    std::filesystem::path file;
    std::string crs;
    double height = 0;
    double width = 0;
    double start = 0;
    std::string name;
    std::string origin;
    std::string layer;
    std::string where;

    [[nodiscard]] VectorSource source() const { return {file, layer, where, crs}; }
};

/// The [initial] table: a mapped flow that is there at time zero.
struct InitialSettings {
    std::filesystem::path outline;
    double thickness = 0;
    std::string state = "solid";
    bool in_dem = false;
    std::string layer;
    std::string where;
    std::string crs;

    [[nodiscard]] VectorSource source() const { return {outline, layer, where, crs}; }
};

/// One [[target]]: roads or buildings that lava may reach.
struct TargetSettings {
    std::filesystem::path file;
    std::string name_field;
    std::string layer = every_layer;
    std::string where;
    std::string crs;

    [[nodiscard]] VectorSource source() const { return {file, layer, where, crs}; }
};

SettingTable<BarrierSettings> barrier_settings_table();
SettingTable<InitialSettings> initial_settings_table();
SettingTable<TargetSettings> target_settings_table();

/// Reads all three. Throws InputError.
void read_hazard_tables(Node& document, Scenario& scenario);

}  // namespace scoria
