#include "run/film_files.hpp"

#include "core/resources.hpp"
#include "core/text.hpp"
#include "io/files.hpp"
#include "io/picture_file.hpp"
#include "run/provenance.hpp"

namespace scoria {
namespace {

namespace fs = std::filesystem;

// Where "%d", or "%04d" and the like, stands in a name.
struct NumberPlace {
    std::size_t start;
    std::size_t length;
    int digits;
};

std::optional<NumberPlace> number_place_in(std::string_view name) {
    std::optional<NumberPlace> place;
    for (int digits = 1; digits <= 9 && !place; ++digits) {
        const std::string mark = fmt::format("%0{}d", digits);
        if (const std::size_t start = name.find(mark); start != std::string_view::npos)
            place = {start, mark.size(), digits};
    }
    if (const std::size_t start = name.find("%d"); !place && start != std::string_view::npos)
        place = {start, 2, 1};
    return place;
}

bool has_ending(const fs::path& file, std::string_view ending) {
    return lower_case(file.extension().string()) == ending;
}

fs::path with_suffix(fs::path file, std::string_view suffix) {
    return file += suffix;
}

fs::path data_pass_file(fs::path picture, DataPass pass) {
    return picture.replace_extension(
        fmt::format(".{}.exr", data_pass_names.at(static_cast<std::size_t>(pass))));
}

std::string digest_of_film(const RenderOptions& options, int frames, const std::string& subject) {
    return digest_of({{"subject", subject},
                      {"version", std::string(version())},
                      {"frames", fmt::format("{} at {}", frames, options.frames_per_second)},
                      {"picture", fmt::format("{} x {} x {}", options.width, options.height,
                                              options.samples.value_or(0))}});
}

}  // namespace

bool is_film(const fs::path& file) {
    return has_ending(file, ".mp4") || number_place_in(file.filename().string());
}

void write_data_passes(Renderer& renderer, std::span<const DataPass> passes, const fs::path& picture) {
    for (const DataPass pass : passes)
        write_file(data_pass_file(picture, pass), picture_exr(renderer.data_pass(pass)));
}

FilmFiles::FilmFiles(const RenderOptions& options, int frames, const std::string& subject)
    : options_(options),
      frames_(frames),
      digest_(digest_of_film(options, frames, subject)),
      pattern_(options.file),
      record_(with_suffix(options.file, ".progress")) {
    if (has_ending(options.file, ".mp4")) {
        video_.emplace(options.file, options.width, options.height, options.frames_per_second);
        pattern_ = with_suffix(options.file, ".frames") / "frame_%06d.png";
        record_ = pattern_.parent_path() / "progress";
    }
    take_up_earlier_frames();
}

fs::path FilmFiles::frame_file(int frame) const {
    std::string name = pattern_.filename().string();
    const NumberPlace place = number_place_in(name).value_or(NumberPlace{});
    return pattern_.parent_path() /
           name.replace(place.start, place.length, fmt::format("{:0{}}", frame + 1, place.digits));
}

bool FilmFiles::has_frame(int frame) const {
    std::error_code error;
    const fs::path picture = frame_file(frame);
    return fs::is_regular_file(picture, error) && std::ranges::all_of(options_.passes, [&](DataPass pass) {
               return fs::is_regular_file(data_pass_file(picture, pass), error);
           });
}

void FilmFiles::take_up_earlier_frames() {
    std::error_code error;
    const std::string earlier = fs::is_regular_file(record_, error) ? read_file(record_) : "";
    std::vector<std::string_view> lines = split(earlier, '\n');
    if (!lines.empty()) lines.pop_back();  // it is empty, or a kill has cut it short
    std::string kept = digest_ + "\n";
    for (std::size_t i = 1; i < lines.size() && lines[0] == digest_ && done() < frames_; ++i) {
        const std::optional<double> exposure = parse_number(lines[i]);
        if (!exposure || !has_frame(done())) break;
        if (video_) {
            const std::optional<std::string> pixels =
                png_pixels(read_file(frame_file(done())), options_.width, options_.height);
            if (!pixels) break;
            video_->add_frame(*pixels);
        }
        exposures_.push_back(static_cast<float>(*exposure));
        kept.append(lines[i]).append("\n");
    }
    write_file(record_, kept);
    if (done() > 0) options_.on_note(fmt::format("Going on after frame {} of {}", done(), frames_));
}

void FilmFiles::add_frame(const Image& image, const std::optional<Legend>& legend, float exposure) {
    write_file(frame_file(done()),
               has_ending(pattern_, ".exr") ? picture_exr(image) : picture_png(image, legend));
    if (video_) video_->add_frame(picture_bytes(image, legend));
    append_to_file(record_, fmt::format("{}\n", static_cast<double>(exposure)));
    exposures_.push_back(exposure);
}

void FilmFiles::finish() {
    std::error_code error;
    if (video_) video_->finish();
    fs::remove(record_, error);
    if (video_) {
        // An earlier, longer film may have left more.
        for (int frame = 0; fs::remove(frame_file(frame), error);) ++frame;
        fs::remove(pattern_.parent_path(), error);
    } else if (fs::exists(frame_file(frames_), error)) {
        options_.on_warning(fmt::format("{} is not of this film, which has {} frames",
                                        frame_file(frames_).string(), frames_));
    }
}

bool FilmFiles::stop() const {
    options_.on_note(
        fmt::format("Stopped after frame {} of {}; the same command goes on from there", done(), frames_));
    return false;
}

}  // namespace scoria
