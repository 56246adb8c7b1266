#include "render/renderer.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include "core/units.hpp"
#include "render/bloom.hpp"
#include "render/fissures.hpp"
#include "render/frame_passes.hpp"
#include "render/patterns/detail_textures.hpp"
#include "render/sampling.hpp"

namespace scoria {
namespace {

constexpr double nearest_seen = 0.05;  // m
constexpr float moving_history = 0.6F;

// Depth is nearest_seen over the distance ahead. `jitter` is in clip space.
glm::mat4 clip_from_sight(const Camera& camera, double aspect, glm::dvec2 jitter) {
    const double tangent = std::tan(camera.field_of_view / 2);
    return glm::transpose(
        glm::dmat4(glm::dvec4(camera.right() / (tangent * aspect) + jitter.x * camera.forward(), 0),
                   glm::dvec4(camera.up() / tangent + jitter.y * camera.forward(), 0),
                   glm::dvec4(0, 0, 0, nearest_seen), glm::dvec4(camera.forward(), 0)));
}

int clasts_for(const Quality& quality) {
    const int pixels = quality.width * quality.height;
    return quality.hurried ? pixels / 32 : std::clamp(pixels / 5, 4096, 500000);
}

// Without a wind, fume still drifts a little.
glm::vec2 fume_lean(const WindSettings& wind) {
    const Point velocity = wind.velocity();
    return wind.speed > 0 ? glm::dvec2(velocity.x, velocity.y) / (2.5 + 0.4 * wind.speed)
                          : glm::dvec2(-0.75, 0.45);
}

}  // namespace

Renderer::Renderer(std::shared_ptr<Device> device, const Raster& terrain, std::optional<double> sea_level)
    : device_(std::move(device)),
      passes_(*device_),
      sky_(passes_),
      world_(passes_, terrain, sea_level),
      fountains_(passes_),
      bodies_(passes_) {
    make_tiling(passes_, Texture::noise, {&patterns::noise(), 1});
    make_tiling(passes_, Texture::plates, {&patterns::plates(), 1});
    make_tiling(passes_, Texture::surfaces, patterns::surfaces());
    make_colour_tables(passes_);
    for (const Texture name : {Texture::exposure, Texture::last_exposure, Texture::probe, Texture::mean,
                               Texture::earlier, Texture::draped})
        passes_.make(name, {TexelFormat::rgba32f, 1, 1});
}

bool Renderer::add_sample(const WorldFrame& shown, const Scene& scene, const Quality& quality,
                          History history, bool (*give_up)()) {
    const bool in_colour = !scene.view.in_false_colour();
    if (in_colour) {
        plumes_.advance(shown, scene.look.fire,
                        {scene.seconds, scene.spray_time.value_or(shown.world.clock.time),
                         history == History::reproject});
    }
    if (samples_ == 0 || (quality != quality_ && history == History::average)) history = History::forget;
    make_targets(quality);
    // Pixels on the skyline read their neighbours in the sky, which no pass writes.
    if (history == History::forget) passes_[Texture::relief].clear();
    describe_frame(shown, scene, quality, history);
    for (const Texture name : {Texture::noise, Texture::plates, Texture::surfaces})
        passes_[name].blend_levels(!quality.hurried);
    world_.update(shown, scene.view, scene.look.scenery, quality.hurried);
    sky_.update(frame_);
    sky_.describe_daylight(frame_);
    passes_.set_frame(frame_);
    fountains_.update(shown.world);
    if (in_colour) plumes_.light(origin_, quality.effort, history == History::average);
    draw_terrain(shown.world, scene, quality);
    const FrameNeeds needs{
        history == History::reproject,
        shown.world.rivers || shown.world.sea_level,
        frame_.has_steam > 0 && shown.world.ledger.heat_to_water > 0 && !plumes_.has(PlumeKind::steam),
        quality.hurried,
        quality.filmed,
        lay_drape(scene, shown.world.grid())};
    for (const FramePass& pass : frame_passes(scene, world_.landscape(), needs)) {
        if (const Overlay* const overlay = std::get_if<Overlay>(&pass)) {
            if (in_colour) draw_overlay(*overlay, scene);
            continue;
        }
        if (give_up != nullptr) Device::finish();
        if (give_up != nullptr && give_up()) return false;
        passes_.draw(std::get<Draw>(pass));
    }
    accumulate(scene, quality, history);
    device_->throw_if_failed();
    return true;
}

glm::vec3 Renderer::lay_drape(const Scene& scene, const Grid& grid) {
    if (!scene.drape) return {0, 0, 1};
    const Grid& own = scene.drape->values.grid;
    if (std::exchange(drape_, scene.drape) != scene.drape)
        passes_.make(Texture::draped, {TexelFormat::rgba16f, own.columns, own.rows}).write(drape_->texels);
    return {own.west - grid.west, own.north - grid.north, own.cell_size};
}

void Renderer::draw_overlay(Overlay overlay, const Scene& scene) {
    switch (overlay) {
        case Overlay::solids:
            bodies_.draw();
            return particles_.draw();
        case Overlay::plume_shadows:
            return plumes_.cast_on_ground();
        case Overlay::plumes:
            return plumes_.draw(scene.camera.eye());
        case Overlay::fountains:
            return fountains_.draw();
    }
}

void Renderer::accumulate(const Scene& scene, const Quality& quality, History history) {
    // The last mean keeps its size, so that the picture can change its own without a flash.
    passes_.swap(Texture::mean, Texture::earlier);
    passes_.make(Texture::mean, {TexelFormat::rgba32f, quality.width, quality.height});
    passes_.draw({Shader::accumulate, {Texture::mean}});
    samples_ = history == History::average ? samples_ + 1 : 1;
    quality_ = quality;
    last_clip_ = clip_from_sight(scene.camera, 1.0 * quality.width / quality.height, {0, 0});
    last_eye_ = scene.camera.eye();
}

void Renderer::make_targets(const Quality& quality) {
    require_drawable(quality.width, quality.height);
    for (const Texture name : {Texture::position, Texture::glow, Texture::relief, Texture::radiance})
        passes_.make(name, {TexelFormat::rgba32f, quality.width, quality.height});
    for (const Texture name : {Texture::material, Texture::lie})
        passes_.make(name, {TexelFormat::rgba16f, quality.width, quality.height});
    for (const Texture name : {Texture::depth, Texture::zones})
        passes_.make(name, {TexelFormat::depth, quality.width, quality.height});
    for (const Texture name : {Texture::rough_gathered, Texture::rough_veil, Texture::rough_depths,
                               Texture::gathered, Texture::veil, Texture::depths})
        passes_.make(name, {TexelFormat::rgba32f, (quality.width + 1) / 2, (quality.height + 1) / 2});
}

void Renderer::describe_frame(const WorldFrame& shown, const Scene& scene, const Quality& quality,
                              History history) {
    const Grid& grid = shown.world.grid();
    const Camera& camera = scene.camera;
    const glm::dvec3 eye = camera.eye();
    origin_cell_ = glm::round(glm::dvec2(eye.x - grid.west, grid.north - eye.y) / grid.cell_size);
    origin_ = {grid.west + origin_cell_.x * grid.cell_size, grid.north - origin_cell_.y * grid.cell_size, 0};
    sequence_ = history == History::forget ? 0 : sequence_ + 1;

    const double aspect = 1.0 * quality.width / quality.height;
    aim_frame(frame_, camera, {quality.width, quality.height}, sequence_,
              history == History::reproject ? 0.8F : filter_width);
    frame_.clip_from_sight = clip_from_sight(camera, aspect, frame_.jitter);
    frame_.last_clip_from_sight = last_clip_;
    frame_.eye = eye - origin_;
    frame_.eye_step = eye - last_eye_;
    frame_.history = history == History::reproject ? moving_history
                     : history == History::average ? 1 - 1 / static_cast<float>(samples_ + 1)
                                                   : 0;
    frame_.at_rest = history == History::average ? 1 : 0;
    frame_.in_colour = scene.view.in_false_colour() ? 0 : 1;
    frame_.effort = quality.effort;
    frame_.day_glow = static_cast<float>(scene.look.camera.day_glow);
    frame_.seconds = static_cast<float>(scene.seconds);
    frame_.ambient = shown.lava.ambient;
    frame_.vegetation = static_cast<float>(scene.look.scenery.vegetation);
    frame_.tree_line = static_cast<float>(scene.look.scenery.tree_line);
    world_.prepare(shown.world, origin_cell_, frame_);
    describe_fissures(shown.world, origin_, frame_);
    plumes_.describe(origin_, frame_);
    frame_.shutter = static_cast<float>(scene.look.camera.shutter);
    frame_.wind_lean = fume_lean(shown.world.wind());
    fountains_.prepare(shown, scene.spray_time.value_or(shown.world.clock.time), clasts_for(quality),
                       quality.hurried, frame_);
    Sky::describe(scene.look.sky, frame_);
    bodies_.prepare(shown, camera, quality.hurried, frame_);
    const bool cast_shadows = particles_.is_shown();
    particles_.prepare(shown, camera, scene.look.scenery.particles, origin_, frame_);
    if (cast_shadows && !particles_.is_shown()) bodies_.forget_shadows();
    passes_.set_frame(frame_);
}

void Renderer::draw_terrain(const World& world, const Scene& scene, const Quality& quality) {
    const std::vector<Patch> patches =
        select_patches(world_.landscape(), world,
                       {scene.camera, 1.0 * quality.width / quality.height,
                        quality.mesh_error * frame_.pixel_angle, origin_cell_});
    triangles_ = patches.size() * 2 * patch_quads * patch_quads;
    passes_.draw_terrain(quality.hurried ? Shader::hurried_terrain : Shader::terrain, patches,
                         3.5F * quality.mesh_error);
}

void Renderer::develop(const Scene& scene, float adaptation, bool linear) {
    const CameraSettings& camera = scene.look.camera;
    const bool plain = scene.view.in_false_colour();
    frame_.infrared = scene.view.kind == View::Kind::thermal ? 1 : scene.infrared;
    frame_.size = {quality_.width, quality_.height};
    frame_.lens = glm::vec2(scene.lens.x, 1 - scene.lens.y) * frame_.size;
    frame_.lens_radius = scene.lens_radius * frame_.size.y;
    frame_.fixed_exposure = camera.exposure ? gain_at_exposure(*camera.exposure) : 0;
    frame_.exposure_gain = static_cast<float>(std::exp2(camera.exposure_bias));
    frame_.bloom = static_cast<float>(camera.bloom);
    frame_.heat_haze = plain ? 0 : static_cast<float>(camera.heat_haze);
    passes_.set_frame(frame_);

    draw_bloom(passes_, Texture::mean);
    passes_.swap(Texture::exposure, Texture::last_exposure);
    const float share = std::exchange(metered_, !plain) ? adaptation : 1;
    passes_.draw({Shader::meter,
                  {Texture::exposure},
                  Pixels::all,
                  glm::vec4(share),
                  {{Texture::source, {Texture::halved, 2}}, {Texture::earlier, Texture::last_exposure}}});

    linear_ = linear && !plain;
    const Legend scale = infrared_legend();
    passes_.make(Texture::picture,
                 {linear_ ? TexelFormat::rgba32f : TexelFormat::rgba8, quality_.width, quality_.height});
    passes_.draw(
        {Shader::develop,
         {Texture::picture},
         Pixels::all,
         {plain ? 2 : static_cast<int>(linear), scale.least + zero_celsius, scale.most + zero_celsius, 0},
         {{Texture::source, Texture::mean}}});
    device_->throw_if_failed();
}

Image Renderer::still(const WorldFrame& shown, const Scene& scene, const Quality& quality, int samples,
                      bool linear) {
    for (int i = 0; i < samples; ++i)
        add_sample(shown, scene, quality, i == 0 ? History::forget : History::average);
    develop(scene, 1, linear);
    return picture();
}

Image Renderer::picture() const {
    return read_picture(passes_[Texture::picture], linear_);
}

Image Renderer::data_pass(DataPass pass) {
    passes_.make(Texture::data, passes_[Texture::radiance].shape());
    passes_.draw({Shader::data_pass, {Texture::data}, Pixels::all, glm::vec4(static_cast<float>(pass))});
    return read_picture(passes_[Texture::data], true);
}

void Renderer::set_exposure(float gain) {
    passes_[Texture::exposure].fill(std::array{gain, 1.0F, 0.0F, 0.0F});
    metered_ = true;
}

Renderer::GroundLookup Renderer::look_up_ground(glm::dvec2 spot) const {
    if (samples_ == 0 || std::min(spot.x, spot.y) < 0 || std::max(spot.x, spot.y) >= 1)
        return [] { return std::nullopt; };
    const TextureShape& shape = passes_[Texture::position].shape();
    const std::shared_ptr<Download> download = passes_[Texture::position].download(
        *device_, {static_cast<int>(spot.x * shape.width),
                   shape.height - 1 - static_cast<int>(spot.y * shape.height), 1, 1});
    return [download, origin = origin_] {
        const std::vector<float>& texel = download->values();
        return texel[3] == 0 ? std::nullopt
                             : std::optional(origin + glm::dvec3(texel[0], texel[1], texel[2]));
    };
}

glm::dvec3 Renderer::lava_light_at(glm::dvec3 place) {
    passes_.draw({Shader::light_probe, {Texture::probe}, Pixels::all, {place - origin_, 0}});
    const std::vector<float> light = passes_[Texture::probe].read();
    return {light[0], light[1], light[2]};
}

}  // namespace scoria
