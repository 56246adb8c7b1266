#include "viewer/forge/forge_state.hpp"

#include "core/text.hpp"
#include "io/files.hpp"
#include "io/picture_file.hpp"
#include "viewer/files.hpp"

namespace scoria::viewer {
namespace {

ForgeSettings suited_to(const Device& device, ForgeSettings settings) {
    if (settings.quality == "auto") settings.quality = device.is_software() ? "low" : "ultra";
    return settings;
}

}  // namespace

ForgeState::ForgeState(Window& open_window, ForgeScenario opened)
    : window(open_window),
      scenario(std::move(opened)),
      settings(suited_to(*window.device(), scenario.forge)),
      forge(window.device(), settings, static_cast<std::uint64_t>(scenario.seed)),
      renderer(window.device()),
      shot{camera_of(scenario)} {
    forge.hurry(window.device()->is_software());
    say("Click a flame to make it flare. Drag to orbit, and turn the wheel to zoom.");
}

void ForgeState::apply_settings() {
    changed = true;
    try {
        forge.change(settings);
    } catch (const std::runtime_error& error) {
        settings = forge.settings();
        say(error.what());
    }
}

void ForgeState::single_step() {
    paused = changed = true;
    forge.step();
}

void ForgeState::reset_fire() {
    changed = true;
    forge.reset();
}

void ForgeState::take_screenshot() {
    const std::string name = unused_name(scenario.name, ".png");
    const Image image = renderer.still(forge, {shot.camera, shot.view, window.pixels()},
                                       window.device()->is_software() ? 3 : 64);
    changed = true;
    try {
        write_file(name, picture_png(image, legend_of(shot.view)));
        say("Wrote " + name);
    } catch (const Failure& failure) {
        say(failure.what());
    }
}

void ForgeState::say(std::string_view text) {
    message = printable(text);
    message_age = {};
}

}  // namespace scoria::viewer
