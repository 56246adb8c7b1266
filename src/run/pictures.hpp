#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "render/renderer.hpp"
#include "render/views.hpp"
#include "run/picture_job.hpp"
#include "run/source.hpp"
#include "simulation/backend_choice.hpp"

namespace scoria {

struct RenderOptions {
    std::filesystem::path file;  // .png, .exr or .mp4; with %04d or the like in it, a film of pictures
    int width = 1280;
    int height = 720;
    std::optional<double> time{};  // the default is a folder's state, or else the scenario's end
    View view{};
    std::optional<int> samples{};  // the default suits the device
    BackendRequest backend = BackendRequest::automatic;

    std::optional<double> start{};  // of a film; the default is the scenario's
    double length = 8;              // s of film
    int frames_per_second = 30;
    std::vector<DataPass> passes{};  // written beside each picture

    /// Called with the simulated time and the time that is aimed at. Returning false stops, with no
    /// unfinished file.
    std::function<bool(double, double)> on_progress = [](double, double) { return true; };
    /// Called with the samples of a still that are done, of all.
    std::function<void(int, int)> on_sample = [](int, int) {};
    /// Called as a film goes from one part of its work to the next.
    std::function<void(const std::string&)> on_note = [](const std::string&) {};
    std::function<void(const std::string&)> on_warning = [](const std::string&) {};
};

/// Simulates as far as is needed, and writes a picture or a film. False if it was told to stop.
bool render_file(const Source& source, const RenderOptions& options);

/// A still of a simulation as it is now, likewise.
bool render_still(const Simulation& simulation, const Scenario& scenario, const RenderOptions& options);

/// A still in the default framing, as a file's bytes. Throws NoOpenGl.
std::string framed_png(const Simulation& simulation, const Look& look, const Quality& quality,
                       Samples samples);

/// The scene.png of a run, as a file's bytes. Throws NoOpenGl.
std::string scene_png(const Simulation& simulation, const Scenario& scenario);

}  // namespace scoria
