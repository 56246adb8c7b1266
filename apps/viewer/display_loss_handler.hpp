#pragma once

#include <functional>
#include <string>

namespace scoria::viewer {

/// Xlib ends the program when it loses its server. While this lives, `rescue` is called first, and what it
/// returns is added to the error.
class DisplayLossHandler {
public:
    explicit DisplayLossHandler(std::function<std::string()> rescue);
    DisplayLossHandler(const DisplayLossHandler&) = delete;
    DisplayLossHandler& operator=(const DisplayLossHandler&) = delete;
    ~DisplayLossHandler();

    /// Whether SIGHUP has come, which would otherwise have ended the program.
    [[nodiscard]] static bool terminal_is_gone();

private:
    using Handler = int (*)(void*);

    void (*earlier_on_hangup_)(int);
    void* library_;
    Handler (*set_handler_)(Handler) = nullptr;
    Handler earlier_ = nullptr;
};

}  // namespace scoria::viewer
