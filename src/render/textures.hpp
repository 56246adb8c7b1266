#pragma once

#include <array>
#include <compare>
#include <string_view>

namespace scoria {

// Every texture of the renderer. A shader reads those that its samplers are named for.
// clang-format off
#define SCORIA_TEXTURES(T) \
    /* The land, and what the simulation has put on it */ \
    T(ground) T(slope) T(tracing) T(cover) T(hollows) T(shape) T(heat) \
    T(drift) T(skin) T(tephra) T(steam) T(water) T(current) T(banks) T(draped) \
    /* Tables that seldom change, and the sky */ \
    T(noise) T(plates) T(surfaces) T(billows) T(black_body) T(palettes) T(transmittance) T(scattering) \
    T(panorama) T(sky_light) \
    /* The G-buffer, the light at half size, and the sample */ \
    T(position) T(depth) T(zones) T(material) T(glow) T(relief) T(lie) \
    T(rough_gathered) T(rough_veil) T(rough_depths) T(gathered) T(veil) T(depths) T(radiance) \
    /* Bodies, particles and fountains */ \
    T(body_shadows) T(particle_light) T(fountain_lights) T(clast_shadows) T(clast_places) T(clast_motions) T(clast_heats) \
    /* Volumes of smoke and flame */ \
    T(gas) T(centred) T(solid) T(eddies) T(grain) T(occupied) T(lamps) \
    T(scattered) T(plume_cast) T(plume_radiance) T(plume_cover) T(boxes) \
    /* From samples to the picture */ \
    T(mean) T(earlier) T(bright) T(halved) T(blurred) T(bloom) T(exposure) \
    T(last_exposure) T(probe) T(picture) T(data) \
    /* Samplers that each pass points at some other texture */ \
    T(source) T(coarser)
// clang-format on

enum class Texture {
#define SCORIA_TEXTURE(name) name,
    SCORIA_TEXTURES(SCORIA_TEXTURE)
#undef SCORIA_TEXTURE
};

inline constexpr std::array texture_names = std::to_array<std::string_view>({
#define SCORIA_TEXTURE(name) #name,
    SCORIA_TEXTURES(SCORIA_TEXTURE)
#undef SCORIA_TEXTURE
});

/// A texture, or one of a chain of them such as the bloom's.
struct TextureId {
    TextureId(Texture which, int number = 0)
        : texture(which), level(number) {}  // NOLINT(google-explicit-constructor)

    Texture texture;
    int level;

    friend bool operator==(const TextureId&, const TextureId&) = default;
    friend bool operator<(const TextureId& a, const TextureId& b) {
        return a.texture != b.texture ? a.texture < b.texture : a.level < b.level;
    }
};

}  // namespace scoria
