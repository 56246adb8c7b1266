#include "viewer/sound/speaker.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

#include "io/files.hpp"

namespace scoria::viewer {
namespace {

void fill_for_device(void* synth, Uint8* bytes, int count) {
    static_cast<Synth*>(synth)->fill(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(count) / sizeof(float)});
}

}  // namespace

Speaker::Speaker() {
    // ALSA prints a page of complaints on a machine with no sound card.
    const FileHandle errors(dup(STDERR_FILENO));
    const FileHandle nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (errors.get() >= 0) dup2(nowhere.get(), STDERR_FILENO);
    SDL_AudioSpec wanted{};
    wanted.freq = Synth::sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 2048;
    wanted.callback = fill_for_device;
    wanted.userdata = &synth_;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    dup2(errors.get(), STDERR_FILENO);
    if (has_device()) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (has_device()) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const std::function<void(Synth&)>& change) {
    if (!has_device()) return;
    SDL_LockAudioDevice(device_);
    change(synth_);
    SDL_UnlockAudioDevice(device_);
}

}  // namespace scoria::viewer
