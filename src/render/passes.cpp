#include "render/passes.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>

#include "compute/gl_buffer.hpp"
#include "compute/shader_source.hpp"

namespace scoria {
namespace {

constexpr GLuint frame_binding = 1;  // as in shaders/common.glsl
constexpr GLuint first_fetched_unit = 12;
constexpr int most_targets = 5;
constexpr int patch_index_count = 6 * patch_quads * patch_quads;

std::vector<std::uint16_t> patch_indices() {
    constexpr int row = patch_quads + 1;
    std::vector<std::uint16_t> indices;
    for (int quad = 0; quad < patch_quads * patch_quads; ++quad) {
        for (const int offset : {0, row, 1, 1, row, row + 1})
            indices.push_back(quad + quad / patch_quads + offset);
    }
    return indices;
}

// A pass over the screen lies at the depth that the sky has in the texture.
struct DepthTest {
    const char* texture;
    GLenum comparison;
    double of_sky;
};

DepthTest depth_test_for(Pixels pixels) {
    switch (pixels) {
        case Pixels::ground:
            return {"depth", GL_LESS, 0};
        case Pixels::sky:
            return {"depth", GL_EQUAL, 0};
        case Pixels::sorting:
            return {"zones", GL_ALWAYS, 0};
        case Pixels::bare:
            return {"zones", GL_GREATER, 0.5};
        case Pixels::erupted:
            return {"zones", GL_LESS, 0.5};
        default:
            return {nullptr, GL_ALWAYS, 0};
    }
}

void draw_triangles(GLuint vertex_array, int count, bool blended) {
    (blended ? glEnable : glDisable)(GL_BLEND);
    // The fourth channel is thermal power, so cover comes beside it.
    if (blended) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC1_COLOR);
    glBindVertexArray(vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3 * count);
    glBlendFunc(GL_ONE, GL_ZERO);
    glDisable(GL_BLEND);
}

void draw_batches(GLuint vertex_array, std::span<const Batch> batches) {
    glBindVertexArray(vertex_array);
    for (const Batch& batch : batches) {
        if (batch.instances > 0)
            glDrawArraysInstancedBaseInstance(GL_TRIANGLES, batch.first_vertex, batch.vertices,
                                              batch.instances, batch.first_instance);
    }
}

}  // namespace

std::string render_shader_source(const std::string& file) {
    return assemble_shader("render/shaders/" + file,
                           file == "lava_fields.comp"    ? layer_declarations(drawn_groups)
                           : file == "water_fields.comp" ? layer_declarations(drawn_river_groups)
                                                         : "");
}

Passes::Passes(GlDevice& device) : device_(device) {
    glCreateFramebuffers(1, &framebuffer_);
    glCreateBuffers(1, &frame_buffer_);
    glNamedBufferStorage(frame_buffer_, sizeof(Frame), nullptr, GL_DYNAMIC_STORAGE_BIT);
    glCreateVertexArrays(1, &no_vertices_);

    const std::vector<std::uint16_t> indices = patch_indices();
    glCreateBuffers(1, &patch_indices_);
    glNamedBufferStorage(patch_indices_, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                         indices.data(), 0);
    glCreateBuffers(1, &patch_instances_);
    glCreateVertexArrays(1, &patch_vertices_);
    glVertexArrayElementBuffer(patch_vertices_, patch_indices_);
    glVertexArrayVertexBuffer(patch_vertices_, 0, patch_instances_, 0, sizeof(Patch));
    glVertexArrayBindingDivisor(patch_vertices_, 0, 1);
    for (const GLuint attribute : {0U, 1U}) {
        glEnableVertexArrayAttrib(patch_vertices_, attribute);
        glVertexArrayAttribFormat(patch_vertices_, attribute, attribute == 0 ? 3 : 4, GL_FLOAT, GL_FALSE,
                                  attribute * offsetof(Patch, strides));
        glVertexArrayAttribBinding(patch_vertices_, attribute, 0);
    }
}

Passes::~Passes() {
    glDeleteFramebuffers(1, &framebuffer_);
    for (const GLuint array : {no_vertices_, patch_vertices_}) glDeleteVertexArrays(1, &array);
    for (const GLuint buffer : {frame_buffer_, patch_indices_, patch_instances_}) glDeleteBuffers(1, &buffer);
}

GlTexture& Passes::make(const std::string& name, const TextureShape& shape) {
    std::unique_ptr<GlTexture>& texture = textures_[name];
    if (!texture || texture->shape() != shape) {
        texture = std::make_unique<GlTexture>(shape);
        device_.throw_if_failed();
    }
    return *texture;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the buffer behind the handle
void Passes::set_frame(const Frame& frame) {
    glNamedBufferSubData(frame_buffer_, 0, sizeof(Frame), &frame);
    glBindBufferBase(GL_UNIFORM_BUFFER, frame_binding, frame_buffer_);
}

const Passes::Program& Passes::use(const std::string& shader, glm::vec4 parameters,
                                   const std::map<std::string, std::string>& aliases) {
    Program& program = programs_[shader];
    if (program.name == 0) {
        const auto source = [](const std::string& file) {
            return [file] { return render_shader_source(file); };
        };
        const bool has_vertices = shader == "terrain" || shader == "clasts" || shader == "bodies" ||
                                  shader == "spheres" || shader == "crust_surface" ||
                                  shader.ends_with("_shadows");
        const bool casts_as_a_body = shader.ends_with("_shadows") && shader != "clast_shadows";
        program.name =
            shader.ends_with(".comp")
                ? device_.kernel(shader, source(shader))
                : device_.program(shader, source(has_vertices ? shader + ".vert" : "screen.vert"),
                                  source(casts_as_a_body ? "body_shadows.frag" : shader + ".frag"));
        program.parameters = glGetUniformLocation(program.name, "parameters");
        GLint uniforms = 0;
        glGetProgramiv(program.name, GL_ACTIVE_UNIFORMS, &uniforms);
        for (GLint i = 0; i < uniforms; ++i) {
            std::array<char, 64> name{};
            GLint size = 0;
            GLenum type = 0;
            glGetActiveUniform(program.name, i, name.size(), nullptr, &size, &type, name.data());
            const bool image = type == GL_IMAGE_2D || type == GL_IMAGE_3D;
            if (!image && type != GL_SAMPLER_2D && type != GL_SAMPLER_3D) continue;
            program.inputs.push_back(
                {name.data(), static_cast<int>(std::ranges::count(program.inputs, image, &Input::image)),
                 image});
            glProgramUniform1i(program.name, glGetUniformLocation(program.name, name.data()),
                               program.inputs.back().unit);
        }
    }
    glUseProgram(program.name);
    glUniform4f(program.parameters, parameters.x, parameters.y, parameters.z, parameters.w);
    for (const Input& input : program.inputs) {
        const std::string& name = aliases.contains(input.name) ? aliases.at(input.name) : input.name;
        (lent_.contains(name) ? *lent_.at(name) : (*this)[name]).bind(input.unit, input.image);
    }
    ++passes_run;
    return program;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the framebuffer behind the handle
void Passes::aim_at(std::span<const std::string> targets, const char* depth) {
    std::array<GLenum, most_targets> outputs{};
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const GLenum attachment = GL_COLOR_ATTACHMENT0 + i;
        glNamedFramebufferTexture(framebuffer_, attachment,
                                  i < targets.size() ? (*this)[targets[i]].name() : 0, 0);
        outputs.at(i) = attachment;
    }
    glNamedFramebufferTexture(framebuffer_, GL_DEPTH_ATTACHMENT, depth != nullptr ? (*this)[depth].name() : 0,
                              0);
    glNamedFramebufferDrawBuffers(framebuffer_, static_cast<GLsizei>(targets.size()), outputs.data());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    const TextureShape& shape = (*this)[targets.front()].shape();
    glViewport(0, 0, shape.width, shape.height);
    // Depth runs from 1 at the eye to 0 at infinity, which spends a float's precision evenly.
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    (depth != nullptr ? glEnable : glDisable)(GL_DEPTH_TEST);
}

void Passes::draw(const Draw& pass) {
    const PassTimer timer(times, pass.shader, GlDevice::finish);
    use(pass.shader, pass.parameters, pass.aliases);
    const DepthTest test = depth_test_for(pass.pixels);
    aim_at(pass.targets, test.texture);
    if (pass.pixels == Pixels::sorting) glNamedFramebufferDrawBuffer(framebuffer_, GL_NONE);
    glDepthMask(pass.pixels == Pixels::sorting ? GL_TRUE : GL_FALSE);
    glDepthFunc(test.comparison);
    glDepthRange(test.of_sky, 1);
    if (pass.box) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(pass.box->x, pass.box->y, pass.box->width, pass.box->height);
    }
    draw_triangles(no_vertices_, 1, pass.blended);
    glDisable(GL_SCISSOR_TEST);
    glDepthRange(0, 1);
}

void Passes::draw_terrain(std::span<const Patch> patches, float triangle_pixels) {
    const PassTimer timer(times, "terrain", GlDevice::finish);
    use("terrain", glm::vec4(triangle_pixels));
    aim_at(std::array<std::string, 1>{"position"}, "depth");
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_GREATER);
    glClearColor(0, 0, 0, 0);
    glClearDepth(0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (patches.empty()) return;
    glNamedBufferData(patch_instances_, static_cast<GLsizeiptr>(patches.size_bytes()), patches.data(),
                      GL_STREAM_DRAW);
    glBindVertexArray(patch_vertices_);
    glDrawElementsInstanced(GL_TRIANGLES, patch_index_count, GL_UNSIGNED_SHORT, nullptr,
                            static_cast<GLsizei>(patches.size()));
}

void Passes::draw_bodies(unsigned vertex_array, std::span<const Batch> batches) {
    draw_solids("bodies", glm::vec4(0), vertex_array, batches);
}

void Passes::draw_body_shadows(unsigned vertex_array, std::span<const Batch> batches) {
    (*this)["body_shadows"].clear();
    draw_shadows("body_shadows", glm::vec4(0), vertex_array, batches);
}

void Passes::draw_fetched(const std::string& shader, int triangles, glm::vec4 parameters,
                          std::span<Buffer* const> buffers) {
    for (GLuint unit = first_fetched_unit; Buffer* const buffer : buffers)
        glBindTextureUnit(unit++, dynamic_cast<GlBuffer&>(*buffer).texels());
    const std::array all = {Batch{0, 3 * triangles, 0, 1}};
    draw_shadows(shader + "_shadows", parameters, no_vertices_, all);
    draw_solids(shader, parameters, no_vertices_, all);
}

void Passes::draw_solids(const std::string& shader, glm::vec4 parameters, unsigned vertex_array,
                         std::span<const Batch> batches) {
    const PassTimer timer(times, shader, GlDevice::finish);
    use(shader, parameters);
    aim_at(std::array<std::string, 5>{"position", "material", "glow", "relief", "lie"}, "depth");
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_GREATER);
    draw_batches(vertex_array, batches);
}

void Passes::draw_shadows(const std::string& shader, glm::vec4 parameters, unsigned vertex_array,
                          std::span<const Batch> batches) {
    const PassTimer timer(times, shader, GlDevice::finish);
    use(shader, parameters);
    aim_at(std::array<std::string, 1>{"body_shadows"}, nullptr);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    draw_batches(vertex_array, batches);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
}

void Passes::draw_clasts(int count, glm::vec4 parameters) {
    const PassTimer timer(times, "clasts", GlDevice::finish);
    use("clasts", parameters);
    aim_at(std::array<std::string, 1>{"radiance"}, "depth");
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_GREATER);
    draw_triangles(no_vertices_, count, true);
}

void Passes::draw_clast_shadows(int count, glm::vec4 parameters) {
    const PassTimer timer(times, "clast_shadows", GlDevice::finish);
    (*this)["clast_shadows"].clear();
    use("clast_shadows", parameters);
    aim_at(std::array<std::string, 1>{"clast_shadows"}, nullptr);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_POINTS, 0, count);
    glDisable(GL_BLEND);
}

void Passes::convert_tiles(std::size_t tiles, std::span<const Binding> bindings, glm::vec4 parameters,
                           bool has_skin, bool has_deposit) {
    const unsigned program = use("lava_fields.comp", parameters).name;
    glUniform1i(glGetUniformLocation(program, "has_skin"), has_skin ? 1 : 0);
    glUniform1i(glGetUniformLocation(program, "has_deposit"), has_deposit ? 1 : 0);
    compute("lava_fields", tiles, bindings, parameters);
}

void Passes::compute(const std::string& shader, std::size_t groups, std::span<const Binding> bindings,
                     glm::vec4 parameters) {
    const PassTimer timer(times, shader, GlDevice::finish);
    device_.dispatch(use(shader + ".comp", parameters).name, groups, bindings);
    GlDevice::order_images();
}

void Passes::show(const std::string& name, int width, int height) {
    const PassTimer timer(times, "show", GlDevice::finish);
    aim_at({&name, 1}, nullptr);
    const TextureShape& shape = (*this)[name].shape();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBlitNamedFramebuffer(framebuffer_, 0, 0, 0, shape.width, shape.height, 0, 0, width, height,
                           GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
}

}  // namespace scoria
