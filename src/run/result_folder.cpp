#include "run/result_folder.hpp"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/file.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

// The summary is last, so that a folder that is half cleared is still known as ours.
constexpr std::string_view result_patterns =
    "checkpoint.h5 thickness.tif tephra.tif arrival_time.tif temperature.tif speed.tif terrain.tif tubes.tif "
    "voids.tif roof.tif water_depth.tif erosion.tif steam.tif outline.geojson timeseries.csv map.png "
    "scene.png arrival_time.png flow.nc report.html targets.csv "
    "probability.tif thickness_p[159]0.tif arrival_time_p[159]0.tif probability.png thickness_p[159]0.png "
    "arrival_time_p[159]0.png members.csv members/[0-9]*.cbor "
    "calibration.json trials.csv comparison.png "
    "scenario.toml inputs/dem.tif inputs/start.h5 inputs/rate_????????.csv inputs/features_????????.gpkg "
    "inputs/cells_????????.tif "
    "series/thickness_[0-9]*s.tif series/tephra_[0-9]*s.tif series/arrival_time_[0-9]*s.tif "
    "series/temperature_[0-9]*s.tif series/speed_[0-9]*s.tif series/terrain_[0-9]*s.tif "
    "series/tubes_[0-9]*s.tif "
    "series/voids_[0-9]*s.tif series/roof_[0-9]*s.tif series/water_depth_[0-9]*s.tif "
    "series/erosion_[0-9]*s.tif series/steam_[0-9]*s.tif "
    "summary.json";

int open_folder(const fs::path& path) {
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_directory(path, error)) {
        throw InputError("{} is a file, so it cannot be the result folder", path.string());
    }
    fs::create_directories(path, error);
    if (error) throw Failure("cannot make the folder {}: {}", path.string(), error.message());
    return open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

ResultFolder::ResultFolder(const fs::path& path) : path_(path), lock_(open_folder(path)) {
    if (lock_.get() < 0)
        throw Failure("cannot open the folder {}: {}", path.string(), std::generic_category().message(errno));
    // The kernel drops the lock when its holder dies. A file system that has no locks is used without one.
    if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw InputError("{} is locked by another run; wait for it, or choose another folder with -o",
                         path.string());
    }
}

bool ResultFolder::holds_as(const fs::path& file, const fs::path& name) const {
    return same_file(file, path_ / name);
}

std::vector<fs::path> ResultFolder::result_files() const {
    std::vector<fs::path> files;
    for (const fs::path pattern : split(result_patterns, ' ')) {
        std::error_code missing;
        for (const fs::directory_entry& entry :
             fs::directory_iterator(path_ / pattern.parent_path(), missing)) {
            if (fnmatch(pattern.filename().c_str(), entry.path().filename().c_str(), 0) == 0)
                files.push_back(entry.path());
        }
    }
    return files;
}

void ResultFolder::clear(std::span<const fs::path> keep) const {
    std::error_code ignored;
    for (const fs::path& file : result_files()) {
        if (std::ranges::any_of(keep, [&file](const fs::path& input) { return same_file(file, input); }))
            continue;
        std::error_code error;
        fs::remove(file, error);
        if (error) throw Failure("cannot remove {}: {}", file.string(), error.message());
        fs::remove(temporary_name(file), ignored);
        if (!same_file(file.parent_path(), path_))
            fs::remove(file.parent_path(), ignored);  // only if it is empty
    }
}

}  // namespace scoria
