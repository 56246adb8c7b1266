#pragma once

#include <chrono>
#include <ctime>

namespace scoria {

/// Time since construction.
class Stopwatch {
public:
    [[nodiscard]] double wall_seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - wall_start_).count();
    }
    /// Summed over all threads of the process.
    [[nodiscard]] double cpu_seconds() const {
        return static_cast<double>(std::clock() - cpu_start_) / CLOCKS_PER_SEC;
    }

private:
    std::chrono::steady_clock::time_point wall_start_ = std::chrono::steady_clock::now();
    std::clock_t cpu_start_ = std::clock();
};

}  // namespace scoria
