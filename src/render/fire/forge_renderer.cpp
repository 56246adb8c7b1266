#include "render/fire/forge_renderer.hpp"

#include <glm/geometric.hpp>

#include "render/bloom.hpp"
#include "render/patterns/detail_textures.hpp"
#include "render/sampling.hpp"

namespace scoria {
namespace {

constexpr glm::dvec3 flame_rise(0.1, 0.14, 2.8);  // m/s
constexpr std::int64_t large_grid = 500000;       // voxels

}  // namespace

VolumeStyle style_of(const Forge& forge) {
    const ForgeSettings& settings = forge.settings();
    VolumeStyle style =
        plain_style(forge.solver(), forge.physics(), glm::dvec3(0), forge.time() * flame_rise, 0.4);
    style.samples = static_cast<float>(settings.ray_samples);
    style.young_albedo = {0.3F, 0.29F, 0.28F};
    style.old_albedo = {0.55F, 0.56F, 0.6F};
    style.absorption = single(settings.smoke_absorption);
    style.lamp_grid = {3, 1, 2};  // as shaders/forge_scene.frag counts them
    style.emission = single(settings.emission);
    style.smoke_lighting = single(settings.smoke_lighting);
    style.self_shadow = single(settings.self_shadow);
    style.flame_absorption = 0.36F;
    style.warp *= 0.8F;
    style.mottling = 0.8F;
    style.flame_temperature = 1780;
    style.flame_fuel = 0.24F;
    style.ember = settings.palette == "ember" ? 1 : 0;
    return style;
}

ForgeRenderer::ForgeRenderer(std::shared_ptr<Device> device) : device_(std::move(device)), passes_(*device_) {
    make_colour_tables(passes_);
    make_tiling(passes_, Texture::noise, {&patterns::noise(), 1});
    std::vector<float> texels;
    for (const SolidBox& box : hearth::boxes()) {
        texels.insert(texels.end(), {box.low.x, box.low.y, box.low.z, box.kind, box.high.x, box.high.y,
                                     box.high.z, box.variety});
    }
    passes_.make(Texture::boxes, {TexelFormat::rgba32f, 2, static_cast<int>(hearth::boxes().size())})
        .write(texels);
    frame_.key = glm::normalize(glm::vec3(-0.62F, -0.3F, 0.72F));
    frame_.sun = {0, 0, 1};
}

void ForgeRenderer::add_sample(const Forge& forge, const ForgeShot& shot, bool again) {
    require_drawable(shot.size.x, shot.size.y);
    if (std::exchange(shot_, shot) != shot || !again) samples_ = 0;
    for (const Texture name : {Texture::position, Texture::radiance, Texture::mean, Texture::bright})
        passes_.make(name, {TexelFormat::rgba32f, shot.size.x, shot.size.y});
    aim_frame(frame_, shot.camera, shot.size, samples_, filter_width);
    frame_.eye = shot.camera.eye();
    passes_.set_frame(frame_);

    VolumeStyle style = style_of(forge);
    style.samples = std::ceil(style.samples * shot.effort);
    if (samples_ == 0) {
        const bool coarse = shot.effort < 1 || forge.solver().grid().count() > large_grid;
        volume_.light(forge.solver(), style, Shader::forge_light, coarse ? 2 : 1);
    }
    volume_.use(forge.solver(), style);
    const glm::vec4 burners(forge.flaring(0), forge.flaring(1), forge.flaring(2), forge.settings().power > 0);
    passes_.draw({Shader::forge_scene, {Texture::radiance, Texture::position}, Pixels::all, burners});
    if (shot.view == ForgeView::final) {
        passes_.draw({.shader = Shader::forge_volume, .targets = {Texture::radiance}, .blended = true});
    } else {
        const Legend scale = legend_of(shot.view).value_or(Legend());
        passes_.draw({Shader::forge_fields,
                      {Texture::radiance},
                      Pixels::all,
                      {static_cast<int>(shot.view), scale.least, scale.most, 0}});
    }
    ++samples_;
    passes_.draw({Shader::average,
                  {Texture::mean},
                  Pixels::all,
                  glm::vec4(1 / static_cast<float>(samples_)),
                  {},
                  {},
                  samples_ > 1});
    device_->throw_if_failed();
}

void ForgeRenderer::develop(const ForgeSettings& settings, bool linear) {
    frame_.fixed_exposure = gain_at_exposure(settings.exposure);
    frame_.bloom = single(settings.bloom_intensity);
    passes_.set_frame(frame_);
    passes_.draw({Shader::bloom_threshold,
                  {Texture::bright},
                  Pixels::all,
                  glm::vec4(single(settings.bloom_threshold) / frame_.fixed_exposure)});
    draw_bloom(passes_, Texture::bright, single(std::lerp(0.2, 0.95, settings.bloom_radius)));
    const int output = shot_.view != ForgeView::final ? 2 : static_cast<int>(linear);
    passes_.make(Texture::picture,
                 {output == 1 ? TexelFormat::rgba32f : TexelFormat::rgba8, shot_.size.x, shot_.size.y});
    passes_.draw({Shader::forge_develop, {Texture::picture}, Pixels::all, {output, 0, 0, 0}});
    device_->throw_if_failed();
}

Image ForgeRenderer::still(const Forge& forge, const ForgeShot& shot, int samples, bool linear) {
    for (int i = 0; i < samples; ++i) add_sample(forge, shot, i > 0);
    develop(forge.settings(), linear);
    return read_picture(passes_[Texture::picture], linear && shot.view == ForgeView::final);
}

}  // namespace scoria
