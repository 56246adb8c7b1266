#pragma once

#include <string>

#include "compute/device.hpp"

namespace scoria {

/// A headless OpenGL 4.5 core context through EGL, current on the thread that made it.
/// Hardware is preferred to a software renderer. Keep one at a time on a thread.
class GlContext {
public:
    /// Throws NoOpenGl.
    GlContext();

    /// Stands for the context that is already current, such as a window's, and leaves it open.
    struct Current {};
    explicit GlContext(Current /*unused*/);

    GlContext(const GlContext&) = delete;
    GlContext& operator=(const GlContext&) = delete;
    ~GlContext();

    [[nodiscard]] const std::string& renderer() const { return renderer_; }
    [[nodiscard]] bool is_software() const;

private:
    bool open(void* display);
    void close();

    void* display_ = nullptr;
    void* context_ = nullptr;
    std::string renderer_;
};

}  // namespace scoria
