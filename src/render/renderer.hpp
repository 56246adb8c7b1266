#pragma once

#include <memory>
#include <optional>

#include "render/bodies.hpp"
#include "render/camera.hpp"
#include "render/data_passes.hpp"
#include "render/drape.hpp"
#include "render/fire/plumes.hpp"
#include "render/fountains.hpp"
#include "render/image.hpp"
#include "render/particles/particle_drawing.hpp"
#include "render/sky.hpp"
#include "render/world_textures.hpp"

namespace scoria {

/// How much work goes into a sample.
struct Quality {
    int width = 1280;
    int height = 720;
    float mesh_error = 0.8F;  // pixels
    float effort = 1;         // scales the steps of every ray
    bool hurried = false;     // gives up smooth changes of detail, and lets a large flow lag a frame or two
    bool filmed = false;      // blurs detail that would shimmer from frame to frame

    friend bool operator==(const Quality&, const Quality&) = default;
};

/// One picture of a simulation.
struct Scene {
    Camera camera;
    Look look;
    View view{};
    std::optional<Legend> legend{};        // the view's scale, which false colour needs
    double seconds = 0;                    // display time, which moves only waves, plumes and shimmer
    float infrared = 0;                    // how far the final view has faded to the thermal one
    glm::vec2 lens{0};                     // the spot around which it is thermal anyway
    float lens_radius = 0;                 // as a share of the picture's height
    std::optional<double> spray_time{};    // from a SprayClock; the default is the world's time
    std::shared_ptr<const Drape> drape{};  // for the view of that kind
};

/// What a texel of ground is made of, in linear light.
struct SurfaceSample {
    glm::vec3 albedo;
    float roughness;
    glm::vec3 glow;    // cd/m²
    float openness;    // the share of the sky that its cracks and crowns leave it
    glm::vec3 normal;  // east, north and up
};

enum class Overlay;

/// Draws a world, and never changes it. docs/renderer.md describes the passes.
class Renderer {
public:
    /// `terrain` and `sea_level` are those of every simulation that it will be given.
    Renderer(std::shared_ptr<Device> device, const Raster& terrain, std::optional<double> sea_level = {});
    /// For simulations with this world's terrain and sea.
    Renderer(std::shared_ptr<Device> device, const World& world)
        : Renderer(std::move(device), *world.terrain, world.sea_level) {}

    /// What a new sample does with those before it.
    enum class History {
        forget,
        reproject,  // the scene has changed a little
        average,    // it is the same scene, so the picture converges
    };

    /// `give_up` is asked between the long passes. If it says so, this returns false and the picture is as it
    /// was.
    bool add_sample(const WorldFrame& shown, const Scene& scene, const Quality& quality, History history,
                    bool (*give_up)() = nullptr);

    /// Makes the picture from the samples so far. The automatic exposure moves by the share `adaptation`
    /// towards its aim. A linear picture has no tone curve and no infrared.
    void develop(const Scene& scene, float adaptation = 1, bool linear = false);

    /// A finished picture of so many samples.
    Image still(const WorldFrame& shown, const Scene& scene, const Quality& quality, int samples,
                bool linear = false);

    /// The developed picture, read back.
    [[nodiscard]] Image picture() const;

    /// Of the last sample, which must be in colour. One number is repeated in all three channels.
    Image data_pass(DataPass pass);

    /// The ground and its lava in each cell of any grid on the map, unlit. The picture so far is forgotten.
    std::vector<SurfaceSample> surface_of(const WorldFrame& shown, const Look& look, const Grid& texels);

    /// The clasts in the air over the whole map. It forgets likewise.
    std::vector<DrawnClast> clasts_of(const WorldFrame& shown);

    /// The gain that the automatic exposure has reached, from which develop() adapts.
    [[nodiscard]] float exposure() const { return passes_[Texture::exposure].read()[0]; }
    void set_exposure(float gain);

    /// Stretches it over part of the current window.
    void show(const TexelBox& pixels) { passes_.show(Texture::picture, pixels); }

    /// The ground that the last sample showed at a spot, in map coordinates. Nothing for the sky.
    [[nodiscard]] std::optional<glm::dvec3> ground_at(glm::dvec2 spot) const {
        return look_up_ground(spot)();
    }
    /// The same in two halves, of which only the second waits for the GPU.
    using GroundLookup = std::function<std::optional<glm::dvec3>()>;
    [[nodiscard]] GroundLookup look_up_ground(glm::dvec2 spot) const;

    /// The vector irradiance in lux that the last sample's lava casts on a place in the air.
    glm::dvec3 lava_light_at(glm::dvec3 place);

    [[nodiscard]] int samples() const { return samples_; }
    [[nodiscard]] std::size_t triangles() const { return triangles_; }
    [[nodiscard]] const Plumes& plumes() const { return plumes_; }
    [[nodiscard]] Passes& passes() { return passes_; }

private:
    void make_targets(const Quality& quality);
    void describe_frame(const WorldFrame& shown, const Scene& scene, const Quality& quality, History history);
    void look_down_on(const WorldFrame& shown, const Look& look, const Grid& texels);
    glm::vec3 lay_drape(const Scene& scene, const Grid& grid);
    void draw_terrain(const World& world, const Scene& scene, const Quality& quality);
    void draw_overlay(Overlay overlay, const Scene& scene);
    void accumulate(const Scene& scene, const Quality& quality, History history);

    std::shared_ptr<Device> device_;  // first, so that it outlives all that is on it
    Passes passes_;
    Sky sky_;
    WorldTextures world_;
    Fountains fountains_;
    Bodies bodies_;
    ParticleDrawing particles_{passes_};
    Plumes plumes_{passes_};
    std::shared_ptr<const Drape> drape_;  // in its texture
    Frame frame_{};
    glm::dvec2 origin_cell_{0};
    glm::dvec3 origin_{0};  // the same in map coordinates
    glm::dvec3 last_eye_{0};
    glm::mat4 last_clip_{1};
    Quality quality_{0, 0};
    int samples_ = 0;   // averaged into the picture
    int sequence_ = 0;  // of jitters and chances
    std::size_t triangles_ = 0;
    bool linear_ = false;
    bool metered_ = false;
};

}  // namespace scoria
