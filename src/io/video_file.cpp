#include "io/video_file.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/files.hpp"

namespace scoria {

VideoFile::VideoFile(std::filesystem::path path, int width, int height, int frames_per_second)
    : path_(std::move(path)), complaints_(std::tmpfile(), std::fclose) {
    // No shell sees the name, and "file:" keeps ffmpeg from taking it for an option or an address.
    std::vector<std::string> words = {"ffmpeg",
                                      "-v",
                                      "error",
                                      "-y",
                                      "-f",
                                      "rawvideo",
                                      "-pix_fmt",
                                      "rgb24",
                                      "-s",
                                      fmt::format("{}x{}", width, height),
                                      "-r",
                                      std::to_string(frames_per_second),
                                      "-i",
                                      "pipe:0",
                                      "-vf",
                                      "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709",
                                      "-pix_fmt",
                                      "yuv420p",
                                      "-colorspace",
                                      "bt709",
                                      "-crf",
                                      "18",
                                      "-movflags",
                                      "+faststart",
                                      "-f",
                                      "mp4",
                                      "file:" + temporary_name(path_).string()};
    std::vector<char*> arguments(words.size() + 1, nullptr);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

    // A socket, unlike a pipe, can be written to without the risk of SIGPIPE.
    std::array<int, 2> ends{};
    if (!complaints_ || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw Failure("cannot start ffmpeg: {}", std::generic_category().message(errno));
    const FileHandle their_end(ends[0]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(complaints_.get()), STDERR_FILENO);
    const int error = posix_spawnp(&encoder_, "ffmpeg", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        close(ends[1]);
        throw Failure(
            "an MP4 needs the ffmpeg program ({}); install it, as with apt-get install ffmpeg, or write a "
            "PNG",
            std::generic_category().message(error));
    }
    input_ = ends[1];
}

VideoFile::~VideoFile() {
    wait_for_encoder();
    std::error_code ignored;
    std::filesystem::remove(temporary_name(path_), ignored);
}

bool VideoFile::wait_for_encoder() {
    if (input_ < 0) return false;
    close(std::exchange(input_, -1));
    int status = -1;
    while (waitpid(encoder_, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

void VideoFile::fail() {
    wait_for_encoder();
    std::array<char, 400> line{};
    std::rewind(complaints_.get());
    const bool said = std::fgets(line.data(), line.size(), complaints_.get()) != nullptr;
    throw Failure("ffmpeg could not write {}: {}", path_.string(),
                  said ? trimmed(line.data()) : "it gave no reason");
}

void VideoFile::add_frame(std::string_view pixels) {
    while (!pixels.empty()) {
        const ssize_t sent = send(input_, pixels.data(), pixels.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) fail();
        if (sent > 0) pixels.remove_prefix(sent);
    }
}

void VideoFile::finish() {
    if (!wait_for_encoder()) fail();
    fsync(FileHandle(open(temporary_name(path_).c_str(), O_RDONLY | O_CLOEXEC)).get());
    std::error_code error;
    std::filesystem::rename(temporary_name(path_), path_, error);
    if (error) throw Failure("cannot write {}: {}", path_.string(), error.message());
}

}  // namespace scoria
