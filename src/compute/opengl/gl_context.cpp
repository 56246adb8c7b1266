#include "compute/opengl/gl_context.hpp"

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace scoria {
namespace {

// Every device by itself, which is how a headless NVIDIA machine is reached, then Mesa's surfaceless
// platform.
std::vector<EGLDisplay> candidate_displays() {
    std::vector<EGLDisplay> displays;
    const char* const listed = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    const std::string_view extensions = listed != nullptr ? listed : "";
    const auto offers = [&](std::string_view name) {
        return extensions.find(name) != std::string_view::npos;
    };
    // Epoxy resolves an extension through the current display, and there is none yet.
    const PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        reinterpret_cast<PFNEGLGETPLATFORMDISPLAYEXTPROC>(eglGetProcAddress("eglGetPlatformDisplayEXT"));
    const PFNEGLQUERYDEVICESEXTPROC query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    if (get_display == nullptr) return displays;

    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (offers("EGL_EXT_platform_device") && query_devices != nullptr) {
        query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count);
    }
    for (EGLint i = 0; i < count; ++i) {
        displays.push_back(get_display(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
    }
    if (offers("EGL_MESA_platform_surfaceless")) {
        displays.push_back(get_display(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    std::erase(displays, EGL_NO_DISPLAY);
    return displays;
}

}  // namespace

GlContext::GlContext() {
    if (!epoxy_has_egl()) throw NoOpenGl("the EGL library is not installed");
    // Epoxy would abort at the first call. Like it, this keeps the library loaded.
    if (dlopen("libOpenGL.so.0", RTLD_LAZY) == nullptr && dlopen("libGL.so.1", RTLD_LAZY) == nullptr) {
        throw NoOpenGl("the OpenGL library is not installed");
    }
    const std::vector<EGLDisplay> displays = candidate_displays();
    EGLDisplay software = EGL_NO_DISPLAY;
    for (EGLDisplay display : displays) {
        if (!open(display)) continue;
        if (!is_software()) return;
        if (software == EGL_NO_DISPLAY) software = display;
        close();
    }
    if (software != EGL_NO_DISPLAY && open(software)) return;
    throw NoOpenGl("{}", displays.empty() ? "EGL finds no driver" : "no driver offers a 4.5 core context");
}

GlContext::GlContext(Current /*unused*/)
    : renderer_(reinterpret_cast<const char*>(glGetString(GL_RENDERER))) {}

GlContext::~GlContext() {
    close();
}

bool GlContext::is_software() const {
    constexpr std::array<std::string_view, 4> names = {"llvmpipe", "softpipe", "SwiftShader", "Basic Render"};
    return std::ranges::any_of(
        names, [&](std::string_view name) { return renderer_.find(name) != std::string::npos; });
}

bool GlContext::open(void* display) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
    if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return false;
    constexpr std::array<EGLint, 7> attributes = {EGL_CONTEXT_MAJOR_VERSION,
                                                  4,
                                                  EGL_CONTEXT_MINOR_VERSION,
                                                  5,
                                                  EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                  EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                  EGL_NONE};
    display_ = display;
    context_ = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data());
    if (context_ == EGL_NO_CONTEXT) return false;
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
        close();
        return false;
    }
    renderer_ = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return true;
}

// The display stays initialised: EGL shares it across the process and does not count its users.
void GlContext::close() {
    if (context_ == EGL_NO_CONTEXT) return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    context_ = EGL_NO_CONTEXT;
}

}  // namespace scoria
