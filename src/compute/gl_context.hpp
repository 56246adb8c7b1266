#pragma once

#include <string>

#include "core/error.hpp"

namespace scoria {

/// This machine offers no OpenGL 4.5. The message says what is missing.
class NoOpenGl : public Failure {
public:
    using Failure::Failure;
};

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
