#include "run/picture_job.hpp"

#include <cmath>
#include "core/text.hpp"
#include "core/units.hpp"

namespace scoria {

std::string picture_ending(const std::filesystem::path& file, std::string_view view) {
    std::string ending = lower_case(file.extension().string());
    if (ending != ".png" && ending != ".exr" && ending != ".mp4")
        throw InputError("{} must end in .png, .exr or .mp4", file.string());
    if (ending == ".exr" && view != "final")
        throw InputError("an EXR holds light, so only the final view; write the {} view as a PNG", view);
    return ending;
}

int film_frames(double start, double end, double length, int frames_per_second) {
    if (start > end)
        throw InputError("the film would start at {}, after its end at {}", format_duration(start),
                         format_duration(end));
    return std::max(2, static_cast<int>(std::lround(length * frames_per_second)));
}

void make_folder_of(const std::filesystem::path& file) {
    std::error_code error;
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
    if (error) throw Failure("cannot make the folder {}: {}", file.parent_path().string(), error.message());
}

std::shared_ptr<Device> device_for_pictures() {
    try {
        return Device::of_this_thread();
    } catch (const NoOpenGl& missing) {
        throw Failure(
            "rendering needs OpenGL 4.5, but {}; install a graphics driver, or Mesa's software one (libegl1 "
            "and libgl1-mesa-dri)",
            missing.what());
    }
}

}  // namespace scoria
