#include "render/renderer.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include "core/constants.hpp"
#include "render/black_body.hpp"
#include "render/bloom.hpp"
#include "render/detail_textures.hpp"

namespace scoria {
namespace {

constexpr double nearest_seen = 0.05;  // m
constexpr float moving_history = 0.6F;
constexpr float filter_width = 1.35F;  // pixels; at one, a skyline against a bright sky still shows steps
constexpr double most_pixels = 3.4e7;
constexpr double bytes_per_pixel = 170;

// Roberts's additive sequences, whose every start is spread evenly.
glm::vec2 jitter_number(int index) {
    return glm::fract(0.5 + 1.0 * index * glm::dvec2(0.7548776662, 0.5698402910)) - 0.5;
}

glm::vec4 chance_number(int index) {
    return glm::fract(0.5 + 1.0 * index * glm::dvec4(0.6180339887, 0.4142135624, 0.7320508076, 0.2360679775));
}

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

// From the terrain's positions to a sample of radiance.
std::vector<Draw> passes_of(const Scene& scene, Renderer::Past past, const World& world,
                            const Landscape& landscape) {
    if (scene.view.kind == View::Kind::map)
        return {{"map",
                 {"radiance"},
                 Pixels::all,
                 {landscape.foot(), std::max(landscape.summit(), landscape.foot() + 1), 0, 0}}};
    // The samples of a still average away what sharper patterns would alias.
    const Draw material{"material",
                        {"material", "glow", "relief", "lie"},
                        Pixels::ground,
                        glm::vec4(past == Renderer::Past::reproject ? 0 : -0.5F)};
    if (const View& view = scene.view; view.in_false_colour() && scene.legend) {
        const bool everywhere = view.kind == View::Kind::layer && view.layer == layer_bedrock;
        const glm::vec4 scale(scene.legend->least - view.offset, scene.legend->most - view.offset,
                              everywhere         ? 2
                              : view.of_rivers() ? 3
                                                 : static_cast<int>(view.of_liquid()),
                              0);
        return {material, {"false_colour", {"radiance"}, Pixels::all, scale}};
    }
    std::vector<Draw> passes = {material,
                                {"gather", {"rough_gathered"}},
                                {"mist", {"rough_veil", "rough_depths"}},
                                {"smooth", {"gathered", "veil", "depths"}},
                                {"shade", {"radiance"}, Pixels::ground},
                                {"sky", {"radiance"}, Pixels::sky}};
    if (world.rivers || world.sea_level)
        passes.push_back({"water", {"radiance"}, Pixels::ground, material.parameters, {}, {}, true});
    return passes;
}

}  // namespace

Renderer::Renderer(std::shared_ptr<GlDevice> device, const Raster& terrain, std::optional<double> sea_level)
    : device_(std::move(device)),
      passes_(*device_),
      sky_(passes_),
      world_(passes_, terrain, sea_level),
      fountains_(passes_),
      bodies_(passes_) {
    const auto tiling = [this](const std::string& name, const std::vector<float>& texels) {
        GlTexture& texture = passes_.make(name, {TexelFormat::rgba16, detail_side, detail_side, 10, true});
        texture.write(texels);
        texture.make_mipmaps();
    };
    tiling("noise", noise_texture());
    tiling("plates", plates_texture());
    tiling("rubble", rubble_texture());
    passes_.make("black_body", {TexelFormat::rgba32f, black_body_entries, 2}).write(black_body_table());
    passes_.make("palettes", {TexelFormat::rgba32f, palette_entries, 2}).write(palette_texels());
    for (const char* const name : {"exposure", "last_exposure", "probe", "mean", "earlier"})
        passes_.make(name, {TexelFormat::rgba32f, 1, 1});
}

bool Renderer::add_sample(const Simulation& simulation, const Scene& scene, const Quality& quality, Past past,
                          bool (*give_up)()) {
    if (samples_ == 0 || (quality != quality_ && past == Past::average)) past = Past::forget;
    make_targets(quality);
    describe_frame(simulation, scene, quality, past);
    for (const char* const name : {"noise", "plates", "rubble"}) passes_[name].blend_levels(!quality.hurried);
    world_.update(simulation, scene.view, scene.look.scenery, quality.hurried);
    sky_.update(frame_);
    fountains_.update(simulation.world());
    draw_terrain(simulation.world(), scene, quality);
    for (const Draw& pass : passes_of(scene, past, simulation.world(), world_.landscape())) {
        if (give_up != nullptr) GlDevice::finish();
        if (give_up != nullptr && give_up()) return false;
        passes_.draw(pass);
        if (pass.shader == "material" && !scene.view.in_false_colour()) bodies_.draw();
    }
    if (!scene.view.in_false_colour()) fountains_.draw();
    accumulate(scene, quality, past);
    device_->throw_if_failed();
    return true;
}

void Renderer::accumulate(const Scene& scene, const Quality& quality, Past past) {
    // The last mean keeps its size, so that the picture can change its own without a flash.
    passes_.swap("mean", "earlier");
    passes_.make("mean", {TexelFormat::rgba32f, quality.width, quality.height});
    passes_.draw({"accumulate", {"mean"}});
    samples_ = past == Past::average ? samples_ + 1 : 1;
    quality_ = quality;
    last_clip_ = clip_from_sight(scene.camera, 1.0 * quality.width / quality.height, {0, 0});
    last_eye_ = scene.camera.eye();
}

void Renderer::make_targets(const Quality& quality) {
    if (const double pixels = 1.0 * quality.width * quality.height; pixels > most_pixels) {
        throw InputError("a picture of {} x {} would need {:.1f} GB; the limit is {:.0f} million pixels",
                         quality.width, quality.height, pixels * bytes_per_pixel / 1e9, most_pixels / 1e6);
    }
    for (const char* const name : {"position", "glow", "relief", "radiance"})
        passes_.make(name, {TexelFormat::rgba32f, quality.width, quality.height});
    for (const char* const name : {"material", "lie"})
        passes_.make(name, {TexelFormat::rgba16f, quality.width, quality.height});
    passes_.make("depth", {TexelFormat::depth, quality.width, quality.height});
    for (const char* const name :
         {"rough_gathered", "rough_veil", "rough_depths", "gathered", "veil", "depths"})
        passes_.make(name, {TexelFormat::rgba32f, (quality.width + 1) / 2, (quality.height + 1) / 2});
}

void Renderer::describe_frame(const Simulation& simulation, const Scene& scene, const Quality& quality,
                              Past past) {
    const Grid& grid = simulation.world().grid();
    const Camera& camera = scene.camera;
    const glm::dvec3 eye = camera.eye();
    origin_cell_ = glm::round(glm::dvec2(eye.x - grid.west, grid.north - eye.y) / grid.cell_size);
    origin_ = {grid.west + origin_cell_.x * grid.cell_size, grid.north - origin_cell_.y * grid.cell_size, 0};
    sequence_ = past == Past::forget ? 0 : sequence_ + 1;

    const double aspect = 1.0 * quality.width / quality.height;
    const double tangent = std::tan(camera.field_of_view / 2);
    frame_.size = {quality.width, quality.height};
    frame_.jitter =
        2 * (past == Past::reproject ? 0.8F : filter_width) * jitter_number(sequence_) / frame_.size;
    frame_.chance = chance_number(sequence_);
    frame_.clip_from_sight = clip_from_sight(camera, aspect, frame_.jitter);
    frame_.last_clip_from_sight = last_clip_;
    frame_.eye = eye - origin_;
    frame_.eye_step = eye - last_eye_;
    frame_.forward = camera.forward();
    frame_.right = camera.right() * tangent * aspect;
    frame_.up = camera.up() * tangent;
    frame_.pixel_angle = static_cast<float>(2 * tangent / quality.height);
    frame_.history = past == Past::reproject ? moving_history
                     : past == Past::average ? 1 - 1 / static_cast<float>(samples_ + 1)
                                             : 0;
    frame_.at_rest = past == Past::average ? 1 : 0;
    frame_.effort = quality.effort;
    frame_.day_glow = static_cast<float>(scene.look.camera.day_glow);
    frame_.seconds = static_cast<float>(scene.seconds);
    frame_.ambient = simulation.lava().constants().ambient;
    frame_.vegetation = static_cast<float>(scene.look.scenery.vegetation);
    frame_.tree_line = static_cast<float>(scene.look.scenery.tree_line);
    world_.prepare(simulation.world(), origin_cell_, frame_);
    frame_.shutter = static_cast<float>(scene.look.camera.shutter);
    frame_.wind_lean = fume_lean(simulation.world().wind);
    fountains_.prepare(simulation, scene.spray_time.value_or(simulation.time()), clasts_for(quality),
                       quality.hurried, frame_);
    Sky::describe(scene.look.sky, frame_);
    bodies_.prepare(simulation, camera, quality.hurried, frame_);
    passes_.set_frame(frame_);
}

void Renderer::draw_terrain(const World& world, const Scene& scene, const Quality& quality) {
    const std::vector<Patch> patches =
        select_patches(world_.landscape(), world,
                       {scene.camera, 1.0 * quality.width / quality.height,
                        quality.mesh_error * frame_.pixel_angle, origin_cell_});
    triangles_ = patches.size() * 2 * patch_quads * patch_quads;
    passes_.draw_terrain(patches, 3.5F * quality.mesh_error);
}

void Renderer::develop(const Scene& scene, float adaptation, bool linear) {
    const CameraSettings& camera = scene.look.camera;
    const bool plain = scene.view.in_false_colour();
    frame_.infrared = scene.view.kind == View::Kind::thermal ? 1 : scene.infrared;
    frame_.size = {quality_.width, quality_.height};
    frame_.lens = glm::vec2(scene.lens.x, 1 - scene.lens.y) * frame_.size;
    frame_.lens_radius = scene.lens_radius * frame_.size.y;
    // ISO 12232: at an exposure value, a sensor saturates at 1.2 times that power of two.
    frame_.fixed_exposure = camera.exposure ? static_cast<float>(1 / (1.2 * std::exp2(*camera.exposure))) : 0;
    frame_.exposure_gain = static_cast<float>(std::exp2(camera.exposure_bias));
    frame_.bloom = static_cast<float>(camera.bloom);
    frame_.heat_haze = plain ? 0 : static_cast<float>(camera.heat_haze);
    passes_.set_frame(frame_);

    draw_bloom(passes_, "mean");
    passes_.swap("exposure", "last_exposure");
    const float share = std::exchange(metered_, !plain) ? adaptation : 1;
    passes_.draw({"meter",
                  {"exposure"},
                  Pixels::all,
                  glm::vec4(share),
                  {{"source", "halved_2"}, {"earlier", "last_exposure"}}});

    linear_ = linear && !plain;
    const Legend scale = infrared_legend();
    passes_.make("picture",
                 {linear_ ? TexelFormat::rgba32f : TexelFormat::rgba8, quality_.width, quality_.height});
    passes_.draw(
        {"develop",
         {"picture"},
         Pixels::all,
         {plain ? 2 : static_cast<int>(linear), scale.least + zero_celsius, scale.most + zero_celsius, 0},
         {{"source", "mean"}}});
    device_->throw_if_failed();
}

Image Renderer::still(const Simulation& simulation, const Scene& scene, const Quality& quality, int samples,
                      bool linear) {
    for (int i = 0; i < samples; ++i)
        add_sample(simulation, scene, quality, i == 0 ? Past::forget : Past::average);
    develop(scene, 1, linear);
    return picture();
}

Image Renderer::picture() const {
    const std::vector<float> texels = passes_["picture"].read();
    Image image{quality_.width, quality_.height, {}, linear_ ? 1 / texels[3] : 0};
    for (int y = image.height - 1; y >= 0; --y) {
        for (int x = 0; x < image.width; ++x) {
            const float* const texel = &texels[4 * (static_cast<std::size_t>(y) * image.width + x)];
            image.pixels.emplace_back(texel[0], texel[1], texel[2]);
        }
    }
    return image;
}

std::optional<glm::dvec3> Renderer::ground_at(glm::dvec2 spot) const {
    if (samples_ == 0 || std::min(spot.x, spot.y) < 0 || std::max(spot.x, spot.y) >= 1) return std::nullopt;
    const TextureShape& shape = passes_["position"].shape();
    const std::vector<float> texel =
        passes_["position"].read(TexelBox{static_cast<int>(spot.x * shape.width),
                                          shape.height - 1 - static_cast<int>(spot.y * shape.height), 1, 1});
    if (texel[3] == 0) return std::nullopt;
    return origin_ + glm::dvec3(texel[0], texel[1], texel[2]);
}

glm::dvec3 Renderer::lava_light_at(glm::dvec3 place) {
    passes_.draw({"light_probe", {"probe"}, Pixels::all, {place - origin_, 0}});
    const std::vector<float> light = passes_["probe"].read();
    return {light[0], light[1], light[2]};
}

}  // namespace scoria
