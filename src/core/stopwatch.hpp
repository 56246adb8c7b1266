#pragma once

#include <chrono>
#include <ctime>

namespace scoria {

/// Time since construction.
class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] double wall_seconds() const {
        return std::chrono::duration<double>(Clock::now() - wall_start_).count();
    }
    /// Summed over all threads of the process.
    [[nodiscard]] double cpu_seconds() const {
        return static_cast<double>(std::clock() - cpu_start_) / CLOCKS_PER_SEC;
    }

private:
    Clock::time_point wall_start_ = Clock::now();
    std::clock_t cpu_start_ = std::clock();
};

}  // namespace scoria
