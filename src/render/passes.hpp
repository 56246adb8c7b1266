#pragma once

#include <glm/vec4.hpp>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compute/device.hpp"
#include "compute/opengl/gl_texture.hpp"
#include "compute/pass_timer.hpp"
#include "render/frame.hpp"
#include "render/patches.hpp"
#include "render/shader_table.hpp"
#include "render/textures.hpp"

namespace scoria {

/// The layers that shaders/lava_fields.comp reads.
inline constexpr std::array drawn_groups = {LayerGroup::ground, LayerGroup::lava, LayerGroup::skin,
                                            LayerGroup::deposit, LayerGroup::shore};
/// Those of shaders/water_fields.comp.
inline constexpr std::array drawn_river_groups = {LayerGroup::water};

/// Which pixels a pass covers. The depth test picks them, since a software driver runs both sides of a
/// branch. A pass that is `sorting` writes only the texture "zones", which divides the ground into the last
/// two until the next such pass.
enum class Pixels { all, ground, sky, sorting, unmarked, marked };

/// A pass over the screen. It writes its targets, and reads the textures that its shader's samplers name.
struct Draw {
    Shader shader;
    std::vector<TextureId> targets;
    Pixels pixels = Pixels::all;
    glm::vec4 parameters{0};
    std::map<Texture, TextureId> aliases{};  // the texture for a sampler, where their names differ
    std::optional<TexelBox> box{};           // only this part of the targets
    bool blended = false;  // it adds to the target, and its second output is the share of that which is lost
};

/// Instances of one mesh in a vertex array.
struct Batch {
    int first_vertex = 0;
    int vertices = 0;
    int first_instance = 0;
    int instances = 0;
};

/// Runs the renderer's shaders. It holds their textures.
class Passes {
public:
    explicit Passes(Device& device);
    Passes(const Passes&) = delete;
    Passes& operator=(const Passes&) = delete;
    ~Passes();

    /// The texture of that name. It is new, and zero, unless there already is one of this shape.
    GlTexture& make(TextureId name, const TextureShape& shape);
    GlTexture& operator[](TextureId name) const { return *textures_.at(name); }
    void swap(TextureId first, TextureId second) { textures_.at(first).swap(textures_.at(second)); }

    /// Lets shaders use a texture that belongs to another, until the name is lent again.
    void lend(TextureId name, const GlTexture& texture) { lent_[name] = &texture; }

    void set_frame(const Frame& frame);
    void draw(const Draw& pass);

    /// Draws the terrain into the textures "position" and "depth".
    void draw_terrain(Shader shader, std::span<const Patch> patches, float triangle_pixels);

    /// Draws rocks and trees into "position", "depth" and all that shaders/material.frag writes.
    void draw_bodies(unsigned vertex_array, std::span<const Batch> batches);
    /// Keeps in "body_shadows" how far they reach towards the key light.
    void draw_body_shadows(unsigned vertex_array, std::span<const Batch> batches);

    /// Does both for so many triangles of a shader that fetches its own corners from buffers, whose bindings
    /// start at 12.
    void draw_fetched(Shader shader, Shader shadows, int triangles, glm::vec4 parameters,
                      std::span<Buffer* const> buffers);

    /// Runs shaders/lava_fields.comp, whose images are named as samplers are.
    void convert_tiles(std::size_t tiles, std::span<const Binding> bindings, glm::vec4 parameters,
                       bool has_skin, bool has_deposit = false);
    /// Runs any other compute shader likewise.
    void compute(Shader shader, std::size_t groups, std::span<const Binding> bindings, glm::vec4 parameters);
    /// Blends so many triangles of shaders/clasts.vert over "radiance", where they are in front of the
    /// ground.
    void draw_clasts(int count, glm::vec4 parameters);
    /// Sums so many points of shaders/clast_shadows.vert into the texture of that name.
    void draw_clast_shadows(int count, glm::vec4 parameters);

    /// Stretches a texture over part of the window's own framebuffer, and leaves that bound.
    void show(TextureId name, const TexelBox& pixels);

    [[nodiscard]] Device& device() const { return device_; }

    /// While set, each pass is waited for and timed.
    PassTimes* times = nullptr;
    std::int64_t passes_run = 0;

private:
    struct Input {
        Texture name;
        int unit;
        bool image;
    };
    struct Program {
        unsigned name = 0;
        int parameters = -1;
        std::vector<Input> inputs;
    };

    const Program& use(Shader shader, glm::vec4 parameters, const std::map<Texture, TextureId>& aliases = {});
    Program link(Shader shader);
    void make_patch_mesh();
    void draw_triangles(int count, bool blended) const;
    void draw_solids(Shader shader, glm::vec4 parameters, unsigned vertex_array,
                     std::span<const Batch> batches);
    void draw_shadows(Shader shader, glm::vec4 parameters, unsigned vertex_array,
                      std::span<const Batch> batches);
    void aim_at(std::span<const TextureId> targets, std::optional<Texture> depth);

    Device& device_;
    std::map<TextureId, std::unique_ptr<GlTexture>> textures_;
    std::map<TextureId, const GlTexture*> lent_;
    std::map<Shader, Program> programs_;
    unsigned framebuffer_ = 0;
    unsigned frame_buffer_ = 0;
    unsigned no_vertices_ = 0;
    unsigned patch_vertices_ = 0;
    unsigned patch_indices_ = 0;
    unsigned patch_instances_ = 0;
};

/// The whole text of a file in render/shaders/, as the driver gets it.
std::string render_shader_source(const std::string& file);

}  // namespace scoria
