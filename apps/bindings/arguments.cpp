#include "bindings/bindings.hpp"

namespace scoria::bindings {

int count_within(const char* name, std::int64_t value, int least, int most) {
    if (value < least || value > most)
        throw InputError("{} is {}, and must be from {} to {}", name, value, least, most);
    return static_cast<int>(value);
}

int thread_count(std::int64_t threads) {
    return count_within("threads", threads, 0, 4096);
}

BackendRequest backend_named(const std::string& name) {
    if (name == "auto") return BackendRequest::automatic;
    if (name == "gpu") return BackendRequest::gpu;
    if (name == "cpu") return BackendRequest::cpu;
    throw InputError("there is no backend \"{}\"; choose auto, gpu or cpu", name);
}

double seconds_in(const char* name, const std::string& text, const std::optional<DateTime>& time_zero) try {
    const double time = parse_time(text, time_zero);
    if (time < 0 || time > century) throw InputError("it must be from 0 s to {}", format_duration(century));
    return time;
} catch (const InputError& error) {
    throw InputError("{} {}: {}", name, text, error.what());
}

RenderOptions picture_options(const std::filesystem::path& file, std::array<std::int64_t, 2> size,
                              std::optional<std::int64_t> samples, Monitor& monitor) {
    RenderOptions options{file, count_within("the width", size[0], smallest_picture, largest_picture),
                          count_within("the height", size[1], smallest_picture, largest_picture)};
    if (samples) options.samples = count_within("samples", *samples, 1, 4096);
    options.on_progress = [&monitor](double time, double end) {
        return time < end ? monitor.report(time, end) : monitor.going();
    };
    options.on_sample = [&monitor](int done, int all) { monitor.report(done, all); };
    monitor.listen_to(options);
    return options;
}

}  // namespace scoria::bindings
