#pragma once

#include <string>
#include <string_view>

#include "core/stopwatch.hpp"

namespace scoria::cli {

// One line each on standard error.
void print_note(std::string_view text);
void print_warning(std::string_view text);
void print_error(std::string_view text);

/// From now on Ctrl-C and SIGTERM only make interrupted() true. A batch system ends a job with the second,
/// which deserves a checkpoint as much as the first does.
void catch_interrupts();
bool interrupted();

/// Simulated time, speed and time left, on standard error: redrawn in place on a terminal, and as a line
/// every few seconds in a log.
class ProgressBar {
public:
    explicit ProgressBar(double duration);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { interrupt(); }

    void update(double time);

    /// Ends the line, so that something else can be printed.
    void interrupt();

private:
    double duration_;
    bool terminal_;
    bool line_open_ = false;
    Stopwatch clock_;
    double shown_at_ = -1;  // wall-clock seconds
    double shown_time_ = 0;
    double recent_simulated_ = 0;
    double recent_wall_ = 0;
};

}  // namespace scoria::cli
