#pragma once

#include <sys/types.h>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace scoria {

/// An MP4 file that the `ffmpeg` program encodes. It gets its name only once it is whole.
class VideoFile {
public:
    /// Throws Failure if there is no ffmpeg.
    VideoFile(std::filesystem::path path, int width, int height, int frames_per_second);
    VideoFile(const VideoFile&) = delete;
    VideoFile& operator=(const VideoFile&) = delete;

    /// Unless it was finished, leaves no file behind.
    ~VideoFile();

    /// Three bytes to a pixel, in sRGB. Both throw Failure with ffmpeg's own reason.
    void add_frame(std::string_view pixels);
    void finish();

private:
    bool wait_for_encoder();
    [[noreturn]] void fail();

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> complaints_;
    int input_ = -1;
    pid_t encoder_ = 0;
};

}  // namespace scoria
