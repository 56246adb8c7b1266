#include "run/folder/result_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <unistd.h>
#include <algorithm>

#include "core/error.hpp"
#include "io/map/qgis_style.hpp"
#include "run/folder/result_names.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

// The kernel drops a lock when its holder dies, which a large run takes a moment to do once it is killed. A
// file system that has no locks is used without one.
bool take_lock(int folder) {
    constexpr int tries = 200;
    constexpr useconds_t pause = 10000;
    for (int i = 0; i < tries; ++i, usleep(pause)) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
    }
    return false;
}

int open_folder(const fs::path& path) {
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_directory(path, error)) {
        throw InputError("{} is a file, so it cannot be the result folder", path.string());
    }
    fs::create_directories(path, error);
    if (error) throw Failure("cannot make the folder {}: {}", path.string(), error.message());
    return open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

// A run writes its summary and checkpoint within moments of its other results, and so does a copy of its
// folder.
bool was_edited_later(const fs::path& folder, const std::string& name) {
    if (name.find('/') != std::string::npos || name.ends_with(".png"))
        return false;  // a scene may take minutes
    fs::file_time_type written = fs::file_time_type::min();
    std::error_code missing;
    for (const char* const anchor : {"summary.json", "checkpoint.h5", "flow.nc", "roof.tif", "voids.tif",
                                     "thickness_p10.tif", "calibration.json"})
        written = std::max(written, fs::last_write_time(folder / anchor, missing));
    return fs::last_write_time(folder / name, missing) > written + std::chrono::minutes(1);
}

// The file as it was before a GIS built overviews into it.
Checksum without_overviews(const fs::path& geotiff) try {
    LabelledRaster content = read_raster(geotiff);
    content.label.metadata.erase("AREA_OR_POINT");
    return Checksum::of_bytes(geotiff_bytes(content.raster, content.label));
} catch (const InputError&) {
    return {};
}

}  // namespace

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

ResultFolder::ResultFolder(const fs::path& path) : path_(path), lock_(open_folder(path)), manifest_(path) {
    if (lock_.get() < 0)
        throw Failure("cannot open the folder {}: {}", path.string(), std::generic_category().message(errno));
    if (!take_lock(lock_.get())) {
        throw InputError("{} is locked by another run; wait for it, or choose another folder with -o",
                         path.string());
    }
    manifest_ = Manifest(path);  // again, since another run may have held the folder until now
    if (has(Manifest::file_name) || !looks_like_a_result(path, "summary.json")) return;
    for (const std::string& name : files_named_like_results(path)) {
        if (looks_like_a_result(path, name) && !was_edited_later(path, name)) adopt(name);
    }
}

ResultFolder::~ResultFolder() {
    try {
        manifest_.tidy();
    } catch (const std::exception&) {
        return;  // the longer list on disk is just as true
    }
}

bool ResultFolder::has(const std::string& name) const {
    std::error_code missing;
    return fs::exists(fs::symlink_status(path_ / name, missing));
}

bool ResultFolder::holds_as(const fs::path& file, const fs::path& name) const {
    return same_file(file, path_ / name);
}

std::vector<std::string> ResultFolder::written() const {
    std::vector<std::string> names = manifest_.names();
    std::erase_if(names, std::not_fn(is_result_name));
    return names;
}

bool ResultFolder::has_written(const std::string& name, std::string_view bytes) const {
    return manifest_.lists(name, Checksum::of_bytes(bytes));
}

bool ResultFolder::owns(const std::string& name) const {
    if (!has(name) || !is_result_name(name)) return false;
    // No one edits a member or a checkpoint, so one that has changed is damaged, and may be replaced.
    if (name.starts_with("members/") || name.starts_with("stages/"))
        return manifest_.lists(name) || looks_like_a_result(path_, name);
    if (!manifest_.lists(name)) return false;
    if (manifest_.lists(name, Checksum::of_file(path_ / name))) return true;
    return name.ends_with(".tif") ? manifest_.lists(name, without_overviews(path_ / name))
                                  : name == "checkpoint.h5" && looks_like_a_result(path_, name);
}

void ResultFolder::refuse_to_replace_others(std::span<const std::string> names) const {
    for (const std::string& name : names) {
        if (!has(name) || owns(name)) continue;
        throw InputError(
            "{} {}, and the run would replace it; move it away, or choose another folder with -o",
            (path_ / name).string(),
            manifest_.lists(name) ? "has been changed since Scoria wrote it" : "is not a result of Scoria's");
    }
}

void ResultFolder::adopt(const std::string& name) {
    manifest_.adopt(name, Checksum::of_file(path_ / name));
}

void ResultFolder::write(const std::string& name, std::string_view bytes) {
    refuse_to_replace_others({&name, 1});
    const Checksum content = Checksum::of_bytes(bytes);
    manifest_.announce(name, content);
    write_file(path_ / name, bytes);
    manifest_.adopt(name, content);
}

void ResultFolder::write_style(const std::string& name, std::string_view style) {
    if (!has(name + ".qml") || owns(name + ".qml")) write(name + ".qml", style);
}

void ResultFolder::write_raster(const std::string& name, const Raster& raster, const RasterLabel& label) {
    write(name + ".tif", geotiff_bytes(raster, label));
    write_style(name, raster_style(name, raster, label));
}

bool ResultFolder::remove(const std::string& name) {
    const fs::path file = path_ / name;
    const bool owned = owns(name);
    std::error_code error;
    if (owned) remove_gis_caches(file);
    if (owned && name.ends_with(".tif")) remove(fs::path(name).replace_extension(".qml").string());
    if (owned) fs::remove(file, error);
    if (error) throw Failure("cannot remove {}: {}", file.string(), error.message());
    fs::remove(temporary_name(file), error);
    if (!has(name)) manifest_.forget(name);
    if (owned && name.find('/') != std::string::npos)
        rmdir(file.parent_path().c_str());  // only if it is empty
    return owned;
}

void ResultFolder::clear(std::span<const fs::path> keep) {
    std::vector<std::string> names = files_named_like_results(path_);
    std::ranges::copy_if(written(), std::back_inserter(names),
                         [this](const std::string& name) { return !has(name); });
    // The summary is last, so that a folder that is half cleared still says what it held.
    std::stable_partition(names.begin(), names.end(),
                          [](const std::string& name) { return name != "summary.json"; });
    for (const std::string& name : names) {
        if (std::ranges::none_of(keep, [&](const fs::path& input) { return holds_as(input, name); }))
            remove(name);
    }
}

}  // namespace scoria
