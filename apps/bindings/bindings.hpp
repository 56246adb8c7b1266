// The module scoria._engine, which python/scoria wraps. It calls each long function on a thread of its own,
// and follows it through a Monitor, so nothing here calls back into Python.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <atomic>
#include <mutex>

#include "core/error.hpp"
#include "run/pictures.hpp"

namespace scoria::bindings {

namespace py = pybind11;

using Unlocked = py::call_guard<py::gil_scoped_release>;
using Overrides = std::vector<std::string>;

/// What one call has to tell, and whether it is to stop. Any thread may use it.
class Monitor {
public:
    struct Message {
        bool is_warning;
        std::string text;
    };

    void stop() { is_stopped_ = true; }
    [[nodiscard]] bool going() const { return !is_stopped_; }

    /// Says whether to go on.
    bool report(double done, double total) {
        share_ = total > 0 ? done / total : 0;
        return going();
    }
    [[nodiscard]] double share() const { return share_; }

    void add(Message message) {
        const std::lock_guard lock(mutex_);
        messages_.push_back(std::move(message));
    }
    void warn_of(std::span<const std::string> warnings) {
        for (const std::string& warning : warnings) add({true, warning});
    }
    std::vector<Message> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(messages_, {});
    }

    /// Takes the notes and warnings of any options.
    template <class Options>
    void listen_to(Options& options) {
        options.on_note = [this](const std::string& text) { add({false, text}); };
        options.on_warning = [this](const std::string& text) { add({true, text}); };
    }

private:
    std::atomic<bool> is_stopped_ = false;
    std::atomic<double> share_ = 0;
    std::mutex mutex_;
    std::vector<Message> messages_;
};

/// A message may quote a file's name or content, which need not be UTF-8.
py::str text_of(std::string_view bytes);

// Each throws InputError, which names the argument.
int count_within(const char* name, std::int64_t value, int least, int most);
int thread_count(std::int64_t threads);
BackendRequest backend_named(const std::string& name);
/// Seconds, from a number, a duration or a date.
double seconds_in(const char* name, const std::string& text, const std::optional<DateTime>& time_zero = {});

RenderOptions picture_options(const std::filesystem::path& file, std::array<std::int64_t, 2> size,
                              std::optional<std::int64_t> samples, Monitor& monitor);

void bind_rasters(py::module_& module);
void bind_commands(py::module_& module);
void bind_simulation(py::module_& module);

}  // namespace scoria::bindings
