#include "render/passes.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>

#include "compute/opengl/gl_device.hpp"
#include "compute/shader_source.hpp"

namespace scoria {
namespace {

constexpr GLuint frame_binding = 1;  // as in shaders/common.glsl
constexpr int most_targets = 5;

// A pass over the screen lies at the depth that the sky has in the texture.
struct DepthTest {
    std::optional<Texture> texture;
    GLenum comparison;
    double of_sky;
};

DepthTest depth_test_for(Pixels pixels) {
    switch (pixels) {
        case Pixels::ground:
            return {Texture::depth, GL_LESS, 0};
        case Pixels::sky:
            return {Texture::depth, GL_EQUAL, 0};
        case Pixels::sorting:
            return {Texture::zones, GL_ALWAYS, 0};
        case Pixels::unmarked:
            return {Texture::zones, GL_GREATER, 0.5};
        case Pixels::marked:
            return {Texture::zones, GL_LESS, 0.5};
        default:
            return {std::nullopt, GL_ALWAYS, 0};
    }
}

Texture texture_named(std::string_view sampler, Shader shader) {
    const auto* const found = std::ranges::find(texture_names, sampler);
    if (found == texture_names.end())
        throw Failure("the shader {} reads {}, which render/textures.hpp does not list", info_of(shader).name,
                      sampler);
    return static_cast<Texture>(found - texture_names.begin());
}

}  // namespace

std::string render_shader_source(const std::string& file) {
    return assemble_shader("render/shaders/" + file,
                           file == "lava_fields.comp"    ? layer_declarations(drawn_groups)
                           : file == "water_fields.comp" ? layer_declarations(drawn_river_groups)
                                                         : "");
}

Passes::Passes(Device& device) : device_(device) {
    glCreateFramebuffers(1, &framebuffer_);
    glCreateBuffers(1, &frame_buffer_);
    glNamedBufferStorage(frame_buffer_, sizeof(Frame), nullptr, GL_DYNAMIC_STORAGE_BIT);
    glCreateVertexArrays(1, &no_vertices_);
    make_patch_mesh();
}

Passes::~Passes() {
    glDeleteFramebuffers(1, &framebuffer_);
    for (const GLuint array : {no_vertices_, patch_vertices_}) glDeleteVertexArrays(1, &array);
    for (const GLuint buffer : {frame_buffer_, patch_indices_, patch_instances_}) glDeleteBuffers(1, &buffer);
}

GlTexture& Passes::make(TextureId name, const TextureShape& shape) {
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

Passes::Program Passes::link(Shader shader) {
    const std::string name = info_of(shader).name;
    const ShaderKind kind = info_of(shader).kind;
    const auto source = [](const std::string& file) { return [file] { return render_shader_source(file); }; };
    Program program;
    program.name =
        kind == ShaderKind::compute
            ? device_.kernel(name + ".comp", source(name + ".comp"))
            : device_.program(name, source(kind == ShaderKind::screen ? "screen.vert" : name + ".vert"),
                              source(kind == ShaderKind::shadow ? "body_shadows.frag" : name + ".frag"));
    program.parameters = glGetUniformLocation(program.name, "parameters");
    GLint uniforms = 0;
    glGetProgramiv(program.name, GL_ACTIVE_UNIFORMS, &uniforms);
    for (GLint i = 0; i < uniforms; ++i) {
        std::array<char, 64> sampler{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(program.name, i, sampler.size(), nullptr, &size, &type, sampler.data());
        const bool image = type == GL_IMAGE_2D || type == GL_IMAGE_3D;
        if (!image && type != GL_SAMPLER_2D && type != GL_SAMPLER_3D && type != GL_SAMPLER_2D_ARRAY) continue;
        const int unit = static_cast<int>(std::ranges::count(program.inputs, image, &Input::image));
        program.inputs.push_back({texture_named(sampler.data(), shader), unit, image});
        glProgramUniform1i(program.name, glGetUniformLocation(program.name, sampler.data()), unit);
    }
    return program;
}

const Passes::Program& Passes::use(Shader shader, glm::vec4 parameters,
                                   const std::map<Texture, TextureId>& aliases) {
    Program& program = programs_[shader];
    if (program.name == 0) program = link(shader);
    glUseProgram(program.name);
    glUniform4f(program.parameters, parameters.x, parameters.y, parameters.z, parameters.w);
    for (const Input& input : program.inputs) {
        const TextureId name = aliases.contains(input.name) ? aliases.at(input.name) : input.name;
        (lent_.contains(name) ? *lent_.at(name) : (*this)[name]).bind(input.unit, input.image);
    }
    ++passes_run;
    return program;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the framebuffer behind the handle
void Passes::aim_at(std::span<const TextureId> targets, std::optional<Texture> depth) {
    std::array<GLenum, most_targets> outputs{};
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const GLenum attachment = GL_COLOR_ATTACHMENT0 + i;
        glNamedFramebufferTexture(framebuffer_, attachment,
                                  i < targets.size() ? (*this)[targets[i]].name() : 0, 0);
        outputs.at(i) = attachment;
    }
    glNamedFramebufferTexture(framebuffer_, GL_DEPTH_ATTACHMENT, depth ? (*this)[*depth].name() : 0, 0);
    glNamedFramebufferDrawBuffers(framebuffer_, static_cast<GLsizei>(targets.size()), outputs.data());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    const TextureShape& shape = (*this)[targets.front()].shape();
    glViewport(0, 0, shape.width, shape.height);
    // Depth runs from 1 at the eye to 0 at infinity, which spends a float's precision evenly.
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    (depth ? glEnable : glDisable)(GL_DEPTH_TEST);
}

void Passes::draw(const Draw& pass) {
    const PassTimer timer(times, info_of(pass.shader).name, Device::finish);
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
    draw_triangles(1, pass.blended);
    glDisable(GL_SCISSOR_TEST);
    glDepthRange(0, 1);
}

void Passes::convert_tiles(std::size_t tiles, std::span<const Binding> bindings, glm::vec4 parameters,
                           bool has_skin, bool has_deposit) {
    const unsigned program = use(Shader::lava_fields, parameters).name;
    glUniform1i(glGetUniformLocation(program, "has_skin"), has_skin ? 1 : 0);
    glUniform1i(glGetUniformLocation(program, "has_deposit"), has_deposit ? 1 : 0);
    compute(Shader::lava_fields, tiles, bindings, parameters);
}

void Passes::compute(Shader shader, std::size_t groups, std::span<const Binding> bindings,
                     glm::vec4 parameters) {
    const PassTimer timer(times, info_of(shader).name, Device::finish);
    device_.dispatch(use(shader, parameters).name, groups, bindings);
    GlDevice::order_images();
}

void Passes::show(TextureId name, const TexelBox& pixels) {
    const PassTimer timer(times, "show", Device::finish);
    aim_at({&name, 1}, std::nullopt);
    const TextureShape& shape = (*this)[name].shape();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBlitNamedFramebuffer(framebuffer_, 0, 0, 0, shape.width, shape.height, pixels.x, pixels.y,
                           pixels.x + pixels.width, pixels.y + pixels.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
}

}  // namespace scoria
