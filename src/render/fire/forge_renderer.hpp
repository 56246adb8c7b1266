#pragma once

#include "fire/forge/forge.hpp"
#include "render/camera.hpp"
#include "render/fire/forge_views.hpp"
#include "render/fire/volume.hpp"
#include "render/image.hpp"

namespace scoria {

struct ForgeShot {
    Camera camera;
    ForgeView view = ForgeView::final;
    glm::ivec2 size{1280, 720};
    float effort = 1;  // under 1, rays take fewer samples and the smoke is lit on a coarser grid

    friend bool operator==(const ForgeShot&, const ForgeShot&) = default;
};

/// Draws a forge, and never changes it.
class ForgeRenderer {
public:
    explicit ForgeRenderer(std::shared_ptr<Device> device);

    /// The first of a picture, or with `again` one more of the same fire and shot.
    void add_sample(const Forge& forge, const ForgeShot& shot, bool again);

    /// Makes the picture from the samples so far. A linear one is the same, short of the tone curve.
    void develop(const ForgeSettings& settings, bool linear = false);

    /// A finished picture of so many samples, read back.
    Image still(const Forge& forge, const ForgeShot& shot, int samples, bool linear = false);

    /// Stretches the developed picture over the current window.
    void show(glm::ivec2 size) { passes_.show(Texture::picture, {0, 0, size.x, size.y}); }

    [[nodiscard]] int samples() const { return samples_; }
    [[nodiscard]] Passes& passes() { return passes_; }

private:
    std::shared_ptr<Device> device_;  // first, so that it outlives all that is on it
    Passes passes_;
    Volume volume_{passes_};
    Frame frame_{};
    ForgeShot shot_;
    int samples_ = 0;
};

/// How the forge's gas is drawn.
VolumeStyle style_of(const Forge& forge);

}  // namespace scoria
