#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cmath>
#include <csignal>

#include "core/text.hpp"
#include "core/units.hpp"

namespace scoria::cli {
namespace {

std::atomic<bool> stop_requested = false;  // the one thing that a signal handler can reach

// A closed log must not end a run, so a failed write is not an error.
void put(const std::string& text) {
    std::fputs(text.c_str(), stderr);
}

}  // namespace

void print_note(std::string_view text) {
    put(printable(text) + "\n");
}

void print_warning(std::string_view text) {
    put("warning: " + printable(text) + "\n");
}

void print_error(std::string_view text) {
    put("error: " + printable(text) + "\n");
}

void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_requested = true; });
    std::signal(SIGPIPE, SIG_IGN);  // losing the reader of the progress is no reason to lose the run
}

bool interrupted() {
    return stop_requested;
}

ProgressBar::ProgressBar(double duration) : duration_(duration), terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressBar::update(double time) {
    constexpr int width = 20;
    constexpr double memory = 8;  // s over which the speed is averaged; a growing flow slows down
    const double now = clock_.wall_seconds();
    const double elapsed = now - shown_at_;
    const bool first = shown_at_ < 0;
    if (!first && time < duration_ && elapsed < (terminal_ ? 0.1 : 5)) return;
    if (!first) {
        recent_simulated_ = recent_simulated_ * std::exp(-elapsed / memory) + time - shown_time_;
        recent_wall_ = recent_wall_ * std::exp(-elapsed / memory) + elapsed;
    }
    const bool moved = time > shown_time_;
    shown_at_ = now;
    shown_time_ = time;
    if (first || !moved) return;

    const double speed = recent_simulated_ / recent_wall_;
    // The first moments go to compiling shaders, and say little of the rest.
    const bool settled = time > 0.05 * duration_ || now > 30;
    const std::string left =
        settled ? fmt::format("  {} left", format_duration(std::ceil((duration_ - time) / speed))) : "";
    const std::string line = fmt::format("[{:.<{}}] {:3.0f}%  {} of {}  {:.{}f}x real time{}",
                                         std::string(static_cast<std::size_t>(width * time / duration_), '#'),
                                         width, std::floor(100 * time / duration_), format_duration(time),
                                         format_duration(duration_), speed, speed < 10 ? 2 : 0, left);
    put(terminal_ ? "\r" + line + "\x1b[K" : line + "\n");
    line_open_ = terminal_;
}

void ProgressBar::interrupt() {
    if (line_open_) put("\n");
    line_open_ = false;
}

}  // namespace scoria::cli
