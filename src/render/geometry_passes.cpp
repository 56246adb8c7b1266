// The passes that draw geometry: terrain, bodies and clasts, and their shadows.

#include <epoxy/gl.h>

#include <array>

#include "compute/opengl/gl_buffer.hpp"
#include "render/passes.hpp"

namespace scoria {
namespace {

constexpr GLuint first_fetched_unit = 12;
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

void draw_batches(GLuint vertex_array, std::span<const Batch> batches) {
    glBindVertexArray(vertex_array);
    for (const Batch& batch : batches) {
        if (batch.instances > 0)
            glDrawArraysInstancedBaseInstance(GL_TRIANGLES, batch.first_vertex, batch.vertices,
                                              batch.instances, batch.first_instance);
    }
}

}  // namespace

void Passes::make_patch_mesh() {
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

void Passes::draw_triangles(int count, bool blended) const {
    (blended ? glEnable : glDisable)(GL_BLEND);
    // The fourth channel is thermal power, so cover comes beside it.
    if (blended) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC1_COLOR);
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3 * count);
    glBlendFunc(GL_ONE, GL_ZERO);
    glDisable(GL_BLEND);
}

void Passes::draw_terrain(Shader shader, std::span<const Patch> patches, float triangle_pixels) {
    const PassTimer timer(times, "terrain", Device::finish);
    use(shader, glm::vec4(triangle_pixels));
    aim_at(std::array<TextureId, 1>{Texture::position}, Texture::depth);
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
    draw_solids(Shader::bodies, glm::vec4(0), vertex_array, batches);
}

void Passes::draw_body_shadows(unsigned vertex_array, std::span<const Batch> batches) {
    (*this)[Texture::body_shadows].clear();
    draw_shadows(Shader::body_shadows, glm::vec4(0), vertex_array, batches);
}

void Passes::draw_fetched(Shader shader, Shader shadows, int triangles, glm::vec4 parameters,
                          std::span<Buffer* const> buffers) {
    for (GLuint unit = first_fetched_unit; Buffer* const buffer : buffers)
        glBindTextureUnit(unit++, dynamic_cast<GlBuffer&>(*buffer).texels());
    const std::array all = {Batch{0, 3 * triangles, 0, 1}};
    draw_shadows(shadows, parameters, no_vertices_, all);
    draw_solids(shader, parameters, no_vertices_, all);
}

void Passes::draw_solids(Shader shader, glm::vec4 parameters, unsigned vertex_array,
                         std::span<const Batch> batches) {
    const PassTimer timer(times, info_of(shader).name, Device::finish);
    use(shader, parameters);
    aim_at(std::array<TextureId, 5>{Texture::position, Texture::material, Texture::glow, Texture::relief,
                                    Texture::lie},
           Texture::depth);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_GREATER);
    draw_batches(vertex_array, batches);
}

void Passes::draw_shadows(Shader shader, glm::vec4 parameters, unsigned vertex_array,
                          std::span<const Batch> batches) {
    const PassTimer timer(times, info_of(shader).name, Device::finish);
    use(shader, parameters);
    aim_at(std::array<TextureId, 1>{Texture::body_shadows}, std::nullopt);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    draw_batches(vertex_array, batches);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
}

void Passes::draw_clasts(int count, glm::vec4 parameters) {
    const PassTimer timer(times, "clasts", Device::finish);
    use(Shader::clasts, parameters);
    aim_at(std::array<TextureId, 1>{Texture::radiance}, Texture::depth);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_GREATER);
    draw_triangles(count, true);
}

void Passes::draw_clast_shadows(int count, glm::vec4 parameters) {
    const PassTimer timer(times, "clast_shadows", Device::finish);
    (*this)[Texture::clast_shadows].clear();
    use(Shader::clast_shadows, parameters);
    aim_at(std::array<TextureId, 1>{Texture::clast_shadows}, std::nullopt);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_POINTS, 0, count);
    glDisable(GL_BLEND);
}

}  // namespace scoria
