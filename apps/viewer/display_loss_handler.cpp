#include "viewer/display_loss_handler.hpp"

#include <dlfcn.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "core/text.hpp"

namespace scoria::viewer {
namespace {

std::function<std::string()> rescue_on_loss;  // Xlib's handler is given no pointer of ours

volatile std::sig_atomic_t hung_up = 0;

[[noreturn]] int on_lost_server(void* /*display*/) {
    std::fputs(("error: the display was lost" + printable(rescue_on_loss()) + "\n").c_str(), stderr);
    std::_Exit(1);
}

}  // namespace

// SDL has loaded Xlib if it uses it.
DisplayLossHandler::DisplayLossHandler(std::function<std::string()> rescue)
    : earlier_on_hangup_(std::signal(SIGHUP, [](int) { hung_up = 1; })),
      library_(dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD)) {
    if (earlier_on_hangup_ == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // as under nohup
    if (library_ == nullptr) return;
    rescue_on_loss = std::move(rescue);
    set_handler_ = reinterpret_cast<Handler (*)(Handler)>(dlsym(library_, "XSetIOErrorHandler"));
    if (set_handler_ != nullptr) earlier_ = set_handler_(on_lost_server);
}

bool DisplayLossHandler::terminal_is_gone() {
    return hung_up != 0;
}

DisplayLossHandler::~DisplayLossHandler() {
    std::signal(SIGHUP, earlier_on_hangup_);
    if (set_handler_ != nullptr) set_handler_(earlier_);
    rescue_on_loss = nullptr;
    if (library_ != nullptr) dlclose(library_);
}

}  // namespace scoria::viewer
