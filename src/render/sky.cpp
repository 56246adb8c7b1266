#include "render/sky.hpp"

#include <cmath>

#include "core/units.hpp"
#include "fire/voxel_kernels.hpp"

namespace scoria {
namespace {

constexpr int billows_side = 64;
constexpr double last_sunlight =
    -4.5 * degree;  // below this not even clouds are lit, and the moon takes over

glm::dvec3 direction_at(double hour_angle, double declination, double latitude) {
    const double along_meridian = std::cos(declination) * std::cos(hour_angle);
    return {-std::cos(declination) * std::sin(hour_angle),
            std::sin(declination) * std::cos(latitude) - along_meridian * std::sin(latitude),
            std::sin(declination) * std::sin(latitude) + along_meridian * std::cos(latitude)};
}

}  // namespace

glm::dvec3 sun_direction(const SkySettings& sky) {
    // Cooper's 1969 declination, good to about a degree.
    const double declination =
        23.45 * degree * std::sin(360 * degree * static_cast<double>(284 + sky.day_of_year) / 365);
    return direction_at(360 * degree * (sky.time_of_day / seconds_per_day - 0.5), declination, sky.latitude);
}

Sky::Sky(Passes& passes) : passes_(passes) {
    passes.make(Texture::transmittance, {TexelFormat::rgba32f, 128, 48});
    passes.make(Texture::scattering, {TexelFormat::rgba32f, 64, 12});
    passes.make(Texture::panorama, {TexelFormat::rgba32f, 128, 64, 1, true});
    passes.make(Texture::sky_light,
                {TexelFormat::rgba32f, static_cast<int>(std::extent_v<decltype(Frame::daylight)>), 1});
    passes.make(Texture::billows,
                {.width = billows_side, .height = billows_side, .repeats = true, .depth = billows_side});
    passes.compute(Shader::billows, voxel_groups(glm::ivec3(billows_side)), {}, glm::vec4(0));
}

void Sky::describe(const SkySettings& settings, Frame& frame) {
    frame.sun = sun_direction(settings);
    // The moon is a lamp for the night, always up and across the sky from the sun.
    const double bearing = std::atan2(-frame.sun.x, -frame.sun.y) + 50 * degree;
    frame.moon = {0.85 * std::sin(bearing), 0.85 * std::cos(bearing), std::sqrt(1 - 0.85 * 0.85)};
    frame.key = frame.sun.z > std::sin(last_sunlight) ? frame.sun : frame.moon;
    frame.haze = static_cast<float>(settings.haze);
    frame.clouds = static_cast<float>(settings.clouds);
    frame.fume = static_cast<float>(settings.fume);
    frame.night_light = static_cast<float>(settings.night_light);
    frame.cloud_height = std::max(frame.summit, 0.0F) + 2600;
}

void Sky::update_air(const Frame& frame) {
    if (std::exchange(haze_, frame.haze) == frame.haze) return;
    for (const auto& [shader, table] : {std::pair(Shader::air_transmittance, Texture::transmittance),
                                        std::pair(Shader::air_scattering, Texture::scattering)}) {
        const TextureShape& shape = passes_[table].shape();
        passes_.draw({shader, {table}, Pixels::all, {shape.width, shape.height, 0, 0}});
    }
}

void Sky::update(const Frame& frame) {
    update_air(frame);
    const std::array light = {frame.sun.x,
                              frame.sun.y,
                              frame.sun.z,
                              frame.haze,
                              frame.clouds,
                              frame.night_light,
                              std::round(frame.eye.z / 25)};
    if (std::exchange(light_, light) == light) return;
    passes_.draw({Shader::sky_panorama, {Texture::panorama}});
    passes_.draw({Shader::sky_light, {Texture::sky_light}});
    daylight_ = passes_[Texture::sky_light].read();
}

void Sky::describe_daylight(Frame& frame) const {
    for (std::size_t i = 0; i < daylight_.size(); ++i)
        frame.daylight[i / 4][static_cast<int>(i % 4)] = daylight_[i];
}

}  // namespace scoria
