// The two exceptions that Scoria throws. Each has a message of one line, which can be shown as it is.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace scoria {

/// A fault in what the user gave. The message is one line that names the cause; the program exits with 2.
class InputError : public std::runtime_error {
public:
    template <class... Args>
    explicit InputError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Any other failure, such as a full disk or a missing driver; the program exits with 1.
class Failure : public std::runtime_error {
public:
    template <class... Args>
    explicit Failure(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// What to say of a std::bad_alloc.
inline constexpr const char* out_of_memory =
    "out of memory; crop the terrain with terrain.bounds, or raise terrain.cell_size";

}  // namespace scoria
