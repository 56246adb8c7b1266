#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "run/forge_files.hpp"

namespace scoria::cli {
namespace {

std::optional<double> time_option(const std::string& flag, const std::string& text, double least,
                                  double most) {
    if (text.empty()) return std::nullopt;
    try {
        const double time = parse_quantity(text, Quantity::time);
        if (time >= least && time <= most) return time;
    } catch (const InputError& error) {
        throw InputError("{}: {}", flag, error.what());
    }
    throw InputError("{} {} is out of range; it must be from {} to {}", flag, text, format_duration(least),
                     format_duration(most));
}

}  // namespace

std::array<int, 2> parse_size(const std::string& text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> parts = split(lower, 'x');
    std::array<int, 2> size{};
    for (std::size_t i = 0; i < 2; ++i) {
        const double side = parts.size() == 2 ? parse_number(parts[i]).value_or(0) : 0;
        if (side != std::floor(side) || side < smallest_picture || side > largest_picture) {
            throw InputError("--size {} must be WxH, as in 1920x1080, with sides from {} to {}", text,
                             smallest_picture, largest_picture);
        }
        size.at(i) = static_cast<int>(side);
    }
    return size;
}

int render_command(const RenderArguments& arguments) {
    const auto [width, height] = parse_size(arguments.size);
    RenderOptions options{arguments.file, width, height, time_option("--time", arguments.time, 0, century)};
    if (arguments.samples > 0) options.samples = arguments.samples;
    options.backend = arguments.backend;
    options.start = time_option("--start", arguments.start, 0, century);
    options.length = time_option("--length", arguments.length, 0.01, 3600).value_or(options.length);
    options.frames_per_second = arguments.frames_per_second;
    for (const std::string& name : arguments.passes) options.passes.push_back(data_pass_named(name));

    std::optional<ProgressBar> bar;
    double shown = infinity;
    options.on_progress = [&](double time, double end) {
        if (time < std::exchange(shown, time)) bar.emplace(end);  // a film goes over the time twice
        if (!arguments.quiet && bar) bar->update(time);
        return !interrupted();
    };
    options.on_note = [&](const std::string& text) {
        if (bar) bar->interrupt();
        if (!arguments.quiet) print_note(text);
    };
    options.on_warning = print_warning;
    catch_interrupts();
    const bool finished = render_source(arguments.source, arguments.overrides, arguments.view, options);
    bar.reset();
    if (!finished) return exit_interrupted;
    if (!arguments.quiet) print_note(fmt::format("Wrote {}", arguments.file));
    return 0;
}

}  // namespace scoria::cli
