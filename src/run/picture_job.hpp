#pragma once

#include <filesystem>

#include "compute/device.hpp"

/// What comes before any picture or film is made.
namespace scoria {

/// Samples for each picture, on a software driver and on a GPU.
struct Samples {
    int software;
    int hardware;

    [[nodiscard]] int on(const Device& device) const { return device.is_software() ? software : hardware; }
};
inline constexpr Samples for_a_still{8, 64};
inline constexpr Samples for_a_run{4, 64};
inline constexpr Samples for_a_film{2, 16};

/// ".png", ".exr" or ".mp4". Throws InputError for any other, or if the view does not suit it.
std::string picture_ending(const std::filesystem::path& file, std::string_view view);

/// The frames of a film, which are at least two. Throws InputError if it would start after its end.
int film_frames(double start, double end, double length, int frames_per_second);

/// Throws Failure.
void make_folder_of(const std::filesystem::path& file);

/// Throws Failure, which says what to install.
std::shared_ptr<Device> device_for_pictures();

}  // namespace scoria
