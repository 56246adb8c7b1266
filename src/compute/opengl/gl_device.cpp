#include "compute/opengl/gl_device.hpp"

#include <epoxy/gl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compute/opengl/gl_buffer.hpp"

namespace scoria {
namespace {

constexpr GLsizeiptr constants_capacity = 16384;  // what every driver must allow

std::optional<int> chosen_number;
bool checks_every_call = false;

thread_local GlDevice* current_device = nullptr;  // as OpenGL has one current context

void GLAPIENTRY keep_first_error(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                 GLsizei /*length*/, const GLchar* message, const void* target) {
    std::string& first_error = *static_cast<std::string*>(const_cast<void*>(target));
    const bool fault = type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
    if (fault && first_error.empty()) first_error = message;
}

}  // namespace

GlDevice::GlDevice() : context_(chosen_number) {
    set_up();
}

GlDevice::GlDevice(GlContext::Current current) : context_(current) {
    set_up();
}

std::shared_ptr<Device> Device::of_this_thread() {
    if (current_device == nullptr) return std::make_shared<GlDevice>();
    const std::shared_ptr<GlDevice> owner = current_device->weak_from_this().lock();
    return owner ? owner : std::shared_ptr<GlDevice>(owner, current_device);
}

void Device::choose(int number) {
    chosen_number = number;
}

void Device::check_every_call() {
    checks_every_call = true;
}

void GlDevice::set_up() {
    current_device = this;
    if (checks_every_call) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(keep_first_error, &first_error_);
    }
    GLint64 largest = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largest);
    // Kernels index floats with 32-bit integers.
    largest_buffer_ = static_cast<std::size_t>(std::min<GLint64>(largest, GLint64{1} << 32U));
    glCreateBuffers(1, &constants_);
    glNamedBufferStorage(constants_, constants_capacity, nullptr, GL_DYNAMIC_STORAGE_BIT);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, constants_);
}

GlDevice::~GlDevice() {
    if (current_device == this) current_device = nullptr;
    for (const auto& [name, program] : kernels_) glDeleteProgram(program);
    glDeleteBuffers(1, &constants_);
    glDebugMessageCallback(nullptr, nullptr);
}

double GlDevice::memory() const {
    GLint kibibytes = 0;
    if (!is_software() && epoxy_has_gl_extension("GL_NVX_gpu_memory_info")) {
        // Mesa's total includes the machine's memory. That is right only for a GPU with next to none of its
        // own.
        constexpr GLint least_of_a_card = 1 << 20U;
        glGetIntegerv(GL_GPU_MEMORY_INFO_DEDICATED_VIDMEM_NVX, &kibibytes);
        if (kibibytes < least_of_a_card)
            glGetIntegerv(GL_GPU_MEMORY_INFO_TOTAL_AVAILABLE_MEMORY_NVX, &kibibytes);
    }
    return kibibytes > 0
               ? 1024.0 * kibibytes
               : static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

int GlDevice::largest_volume_side() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &side);
    return side;
}

std::unique_ptr<Buffer> GlDevice::make_buffer() {
    return std::make_unique<GlBuffer>(*this);
}

std::unique_ptr<Buffer> GlDevice::make_mapped_buffer() {
    return std::make_unique<GlBuffer>(*this, true);
}

unsigned GlDevice::kernel(const std::string& name, const Source& source) {
    return kernels_.contains(name) ? kernels_.at(name) : link(name, {{GL_COMPUTE_SHADER, source()}});
}

unsigned GlDevice::program(const std::string& name, const Source& vertex, const Source& fragment) {
    return kernels_.contains(name)
               ? kernels_.at(name)
               : link(name, {{GL_VERTEX_SHADER, vertex()}, {GL_FRAGMENT_SHADER, fragment()}});
}

unsigned GlDevice::link(const std::string& name, const std::map<unsigned, std::string>& stages) {
    const GLuint program = glCreateProgram();
    std::array<char, 2048> log{};
    GLint good = GL_TRUE;
    for (const auto& [stage, text] : stages) {
        if (good == GL_FALSE) break;
        const GLuint shader = glCreateShader(stage);
        const char* const pointer = text.c_str();
        glShaderSource(shader, 1, &pointer, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &good);
        glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
        glAttachShader(program, shader);
        glDeleteShader(shader);  // once the program lets go of it
    }
    if (good == GL_TRUE) {
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &good);
        glGetProgramInfoLog(program, static_cast<GLsizei>(log.size()), nullptr, log.data());
    }
    if (good == GL_FALSE) {
        glDeleteProgram(program);
        first_error_.clear();
        throw Failure("{} cannot compile {}: {}", renderer(), name, log.data());
    }
    glObjectLabel(GL_PROGRAM, program, -1, name.c_str());
    // It is -1, which every driver ignores, in a kernel that never asks for its work group.
    first_group_locations_[program] = glGetUniformLocation(program, "first_work_group");
    return kernels_[name] = program;
}

void Device::finish() {
    glFinish();
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the buffer behind the handle
void GlDevice::set_constants(std::span<const std::byte> constants) {
    glNamedBufferSubData(constants_, 0, static_cast<GLsizeiptr>(constants.size()), constants.data());
}

void GlDevice::dispatch_in_parts(unsigned kernel, std::size_t groups, std::size_t groups_in_a_part,
                                 std::span<const Binding> bindings) {
    if (groups == 0) return;
    prepare_dispatch(kernel, bindings);
    for (std::size_t first = 0; first < groups; first += groups_in_a_part) {
        if (first > 0) glFlush();
        glUniform1i(first_group_locations_.at(kernel), static_cast<GLint>(first));
        glDispatchCompute(static_cast<GLuint>(std::min(groups - first, groups_in_a_part)), 1, 1);
    }
    dispatched_since_indirect_ = true;
}

void GlDevice::dispatch_indirect(unsigned kernel, Buffer& sizes, std::size_t index, std::size_t first_group,
                                 std::span<const Binding> bindings) {
    if (std::exchange(dispatched_since_indirect_, false)) glMemoryBarrier(GL_COMMAND_BARRIER_BIT);
    prepare_dispatch(kernel, bindings);
    read_since_barrier_.insert(&sizes);
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, dynamic_cast<GlBuffer&>(sizes).name());
    glUniform1i(first_group_locations_.at(kernel), static_cast<GLint>(first_group));
    glDispatchComputeIndirect(static_cast<GLintptr>(index * sizeof(IndirectDispatch)));
}

void GlDevice::prepare_dispatch(unsigned kernel, std::span<const Binding> bindings) {
    order_after_earlier_dispatches(bindings);
    glUseProgram(kernel);
    for (const Binding& binding : bindings) {
        GlBuffer& buffer = dynamic_cast<GlBuffer&>(*binding.buffer);
        if (binding.access == Access::fetch) {
            glBindTextureUnit(binding.index, buffer.texels());
        } else {
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding.index, buffer.name());
        }
    }
    ++traffic().dispatches;
    dispatched_since_transfer_ = dispatched_since_host_access_ = true;
}

void GlDevice::order_after_earlier_dispatches(std::span<const Binding> bindings) {
    const bool hazard = std::ranges::any_of(bindings, [this](const Binding& binding) {
        return written_since_barrier_.contains(binding.buffer) ||
               (binding.access == Access::write && read_since_barrier_.contains(binding.buffer));
    });
    if (hazard) {
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
        ++barriers_;
        read_since_barrier_.clear();
        written_since_barrier_.clear();
    }
    for (const Binding& binding : bindings) {
        (binding.access == Access::write ? written_since_barrier_ : read_since_barrier_)
            .insert(binding.buffer);
    }
}

void GlDevice::order_images() {
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT |
                    GL_FRAMEBUFFER_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

void GlDevice::before_transfer() {
    if (std::exchange(dispatched_since_transfer_, false)) glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
}

void GlDevice::before_host_access() {
    if (!std::exchange(dispatched_since_host_access_, false)) return;
    glMemoryBarrier(GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT);
    wait_for_all();
}

void GlDevice::wait_for_all() {
    note_blocking_read();
    glFinish();
}

void GlDevice::note_blocking_read() {
    if (std::exchange(waited_for_, traffic().dispatches) != traffic().dispatches) ++traffic().blocking_reads;
}

std::unique_ptr<GlBuffer> GlDevice::lend_staging() {
    if (staging_.empty()) return std::make_unique<GlBuffer>(*this, true);
    std::unique_ptr<GlBuffer> buffer = std::move(staging_.back());
    staging_.pop_back();
    return buffer;
}

void GlDevice::throw_if_failed() {
    if (glGetGraphicsResetStatus() != GL_NO_ERROR) {
        throw Failure(
            "the driver has reset {}, and what it held is lost; a run goes on from its last checkpoint with "
            "--resume",
            renderer());
    }
    const GLenum code = glGetError();
    if (code != GL_NO_ERROR && first_error_.empty()) {
        first_error_ = code == GL_OUT_OF_MEMORY ? "out of memory" : fmt::format("error {:#x}", code);
    }
    if (!first_error_.empty()) throw Failure("OpenGL on {}: {}", renderer(), std::exchange(first_error_, ""));
}

}  // namespace scoria
