#include "run/folder/result_names.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.hpp"
#include "io/files.hpp"
#include "simulation/systems.hpp"

namespace scoria {
namespace {

using namespace std::string_view_literals;

struct ResultKind {
    std::string_view patterns;
    std::string_view start;
    std::string_view mark{};  // somewhere near the start
};

constexpr std::string_view hdf5_start = "\x89HDF\r\n";

constexpr std::array result_kinds = std::to_array<ResultKind>({
    {"thickness.tif arrival_time.tif temperature.tif speed.tif terrain.tif series/*_[0-9]*s.tif", "II",
     "SCORIA_TIME_S"},
    {"probability.tif inundation.tif thickness_p[159]0.tif arrival_time_p[159]0.tif", "II", "SCORIA_MEMBERS"},
    {"*.qml", "<!DOCTYPE qgis", "Written by Scoria"},
    {"inputs/dem.tif", "II", "SCORIA_ORIGIN"},
    {"inputs/cells_????????.tif", "II"},
    {"inputs/features_????????.gpkg", "SQLite", "scoria"},
    {"inputs/rate_[0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f].*", ""},
    {"inputs/overrides.json", "{", "scoria_overrides_format"},
    {"checkpoint.h5 inputs/start.h5", hdf5_start},
    {"flow.nc", hdf5_start, "Scoria"},
    {"map.png scene.png arrival_time.png probability.png thickness_p[159]0.png arrival_time_p[159]0.png "
     "comparison.png growth.png inundation.png paths.png change.png before.png after.png",
     "\x89PNG", "IDAT"},
    {"outline.geojson", "{\n\"type\": \"FeatureCollection\",\n\"name\": \"outline\""},
    {"timeseries.csv", "time_s,erupted_m3,"},
    {"targets.csv", "name,kind,x,y,on_map,"},
    {"members.csv", "member,status,"},
    {"trials.csv", "jaccard,digest,"},
    {"members/[0-9]*.cbor",
     "\xa9\x65"
     "cells"},
    {"report.html", "<!DOCTYPE html>",
     "Content-Security-Policy\" content=\"default-src 'none'; img-src data:;"},
    {"stages/*_[0-9]*.cbor", "", "scoria_member_format"},
    {"previous/*.tif change.tif delay.tif catchments.tif", "II", "SCORIA_"},
    {"previous/summary.json", "{", "\"scenario_digest\""},
    {"previous/targets.csv", "name,kind,x,y,on_map,"},
    {"exposure.csv", "name,kind,x,y,on_map,layer,"},
    {"changes.csv", "name,kind,x,y,probability_before,"},
    {"briefing.pdf previous/briefing.pdf", "%PDF", "Scoria"},
    {"forecast.kmz", "PK", "doc.kml"},
    {"paths.geojson", "{\n\"type\": \"FeatureCollection\",\n\"name\": \"paths\""},
    {"catchments.geojson", "{\n\"type\": \"FeatureCollection\",\n\"name\": \"catchments\""},
    {"scores.txt", "", "Jaccard"},
    {"forecasts.txt", "Hidden runs"},
    {"calibration.json", "{", "\"digest\""},
    {"scenario.toml", "# Written by Scoria"},
    {"summary.json", "{", "\"scenario_digest\""},
});

std::optional<ResultKind> kind_of(const std::string& name) {
    // Not every run has a system's rasters, so a user's that was made from another result may have such a
    // name.
    for (const SystemInfo* const system : all_systems()) {
        for (const RasterOutput& raster : system->rasters) {
            if (name == fmt::format("{}.tif", raster.name)) return ResultKind{"", "II", raster.description};
        }
    }
    const auto found = std::ranges::find_if(result_kinds, [&name](const ResultKind& kind) {
        return std::ranges::any_of(split(kind.patterns, ' '), [&name](std::string_view pattern) {
            return fnmatch(std::string(pattern).c_str(), name.c_str(), FNM_PATHNAME | FNM_PERIOD) == 0;
        });
    });
    return found == result_kinds.end() ? std::nullopt : std::optional(*found);
}

// Eight bits of red, green and blue, no other chunk before the pixels, and zlib's mark of its fast levels.
bool is_own_png(std::string_view head) {
    return head.size() > 43 && head.substr(24, 2) == "\x08\x02"sv && head.substr(37, 4) == "IDAT" &&
           (head[42] & 0xc0) == 0x40;
}

}  // namespace

bool is_result_name(const std::string& name) {
    return kind_of(name).has_value();
}

bool looks_like_a_result(const std::filesystem::path& folder, const std::string& name) {
    const std::optional<ResultKind> kind = kind_of(name);
    if (!kind) return false;
    const std::string head = head_of_file(folder / name, kind->mark.empty() ? 256 : 1U << 20U);
    return head.starts_with(kind->start) && head.find(kind->mark) != std::string::npos &&
           (!name.ends_with(".png") || is_own_png(head));
}

std::vector<std::string> files_named_like_results(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    for (const std::string part : {"", "inputs/", "series/", "members/", "stages/", "previous/"}) {
        std::error_code missing;
        for (const std::filesystem::directory_entry& entry :
             std::filesystem::directory_iterator(folder / part, missing)) {
            if (std::string name = part + entry.path().filename().string(); is_result_name(name))
                names.push_back(std::move(name));
        }
    }
    return names;
}

}  // namespace scoria
