#pragma once

#include "io/video_file.hpp"
#include "run/pictures.hpp"

namespace scoria {

/// Whether a name is that of a film: an MP4, or pictures with a place for their number, as in
/// "lava_%04d.png".
bool is_film(const std::filesystem::path& file);

/// Writes the data passes of the renderer's last sample beside a picture, as in "lava.depth.exr".
void write_data_passes(Renderer& renderer, std::span<const DataPass> passes,
                       const std::filesystem::path& picture);

/// The files of a film as it is drawn. Until it is finished they include a record of its progress, and an
/// MP4's frames, so that the same film can go on where it stopped.
class FilmFiles {
public:
    /// `subject` is any text that differs whenever what is filmed does.
    FilmFiles(const RenderOptions& options, int frames, const std::string& subject);

    /// Frames that need not be drawn again.
    [[nodiscard]] int done() const { return static_cast<int>(exposures_.size()); }
    /// The automatic exposure of the last of them.
    [[nodiscard]] float last_exposure() const { return exposures_.back(); }

    /// The file of a frame, counted from 0. Its name counts from 1.
    [[nodiscard]] std::filesystem::path frame_file(int frame) const;

    void add_frame(const Image& image, const std::optional<Legend>& legend, float exposure);
    void finish();

    /// Tells the user that it can go on, and returns false.
    [[nodiscard]] bool stop() const;

private:
    void take_up_earlier_frames();
    [[nodiscard]] bool has_frame(int frame) const;

    const RenderOptions& options_;
    int frames_;
    std::string digest_;
    std::optional<VideoFile> video_;
    std::filesystem::path pattern_;  // of the frames' names
    std::filesystem::path record_;   // the digest, and then a line for each frame
    std::vector<float> exposures_;
};

}  // namespace scoria
