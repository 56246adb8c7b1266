#include "run/pictures.hpp"

#include "io/files.hpp"
#include "io/picture_file.hpp"
#include "render/framing.hpp"
#include "render/renderer.hpp"
#include "run/film_files.hpp"
#include "run/folder/run_record.hpp"
#include "run/picture_job.hpp"
#include "run/provenance.hpp"
#include "scenario/scenario_text.hpp"
#include "simulation/world_frame.hpp"

namespace scoria {
namespace {

struct Job {
    const Source& source;
    const RenderOptions& options;
    std::shared_ptr<Device> device;
    Backend backend;
    double end;

    [[nodiscard]] Quality quality() const {
        return {.width = options.width, .height = options.height, .filmed = true};
    }
    [[nodiscard]] double aspect() const { return 1.0 * options.width / options.height; }

    [[nodiscard]] bool advance(Simulation& simulation, double time) const {
        while (simulation.advance(time)) {
            if (!options.on_progress(simulation.time(), end)) return false;
        }
        return true;
    }

    // All that a film depends on besides its options.
    [[nodiscard]] std::string subject(double start) const {
        return fmt::format("{} {} {} {} {} {} {} {}", scenario_text(source.scenario),
                           identity_of(source.setup, end, source.start.branch),
                           source.saved ? source.saved->state.clock.time : 0, start, end, options.view.name,
                           backend.name(), device->renderer());
    }

    // Null if it was told to stop.
    [[nodiscard]] std::unique_ptr<Simulation> simulated_to(double time) const {
        std::unique_ptr<Simulation> simulation =
            std::make_unique<Simulation>(simulation_before(source, time, backend));
        if (!advance(*simulation, time)) return nullptr;
        simulation->run_until(time);
        return simulation;
    }
};

Scene scene_of(const World& world, const Look& look, const Camera& framed, double progress) {
    const Shot shot = shot_at(world, look, framed, world.clock.time, progress);
    return {shot.camera, {look.camera, shot.sky, look.scenery, look.fire}};
}

Scene still_scene(const World& world, const Look& look, double aspect) {
    return scene_of(world, look, framed_camera(world, look.camera, aspect), 1);
}

std::string checked_ending(const RenderOptions& options) {
    std::string ending = picture_ending(options.file, options.view.name);
    if (!options.passes.empty() && ending == ".mp4")
        throw InputError("an MP4 has no passes; write its frames instead, as with -o NAME_%04d.exr");
    if (!options.passes.empty() && options.view.in_false_colour())
        throw InputError("the {} view has no passes; only the final and thermal views do", options.view.name);
    return ending;
}

void draw_frame(const Job& job, const WorldFrame& shown, const Scene& scene, Renderer& renderer,
                FilmFiles& film) {
    constexpr float adaptation_rate = 3;  // 1/s, of the exposure
    const RenderOptions& options = job.options;
    for (int i = 0; i < options.samples.value_or(for_a_film.on(*job.device)); ++i) {
        renderer.add_sample(shown, scene, job.quality(),
                            i == 0 ? Renderer::History::forget : Renderer::History::average);
        if (i == 0) write_data_passes(renderer, options.passes, film.frame_file(film.done()));
    }
    renderer.develop(scene, 1 - std::exp(-adaptation_rate / static_cast<float>(options.frames_per_second)),
                     checked_ending(options) == ".exr");
    film.add_frame(renderer.picture(), scene.legend, renderer.exposure());
}

bool write_film(const Job& job) {
    const RenderOptions& options = job.options;
    const Look& look = job.source.scenario.look;
    const double start = options.start.value_or(
        job.source.start.checkpoint ? job.source.start.checkpoint->state.clock.time : 0);
    const int frames = film_frames(start, job.end, options.length, options.frames_per_second);
    FilmFiles film(options, frames, job.subject(start));

    // The framing and the colour scale have to suit the end, so that comes first.
    options.on_note("Simulating to the end, to frame the film");
    std::unique_ptr<Simulation> simulation = job.simulated_to(job.end);
    if (!simulation) return film.stop();
    const Camera framed = framed_camera(simulation->world(), look.camera, job.aspect());
    const std::optional<Legend> legend = legend_of(options.view, simulation->world());
    if (start < job.end) simulation = job.simulated_to(start);
    if (!simulation) return film.stop();

    options.on_note(fmt::format("Drawing {} frames", frames - film.done()));
    std::shared_ptr<const Raster> terrain;
    std::unique_ptr<Renderer> renderer;
    SprayClock spray_clock;
    for (int frame = 0; frame < frames; ++frame) {
        const double progress = frame / (frames - 1.0);
        const double time = std::lerp(start, job.end, progress);
        if (!job.advance(*simulation, time) || !options.on_progress(time, job.end)) return film.stop();
        // A time-lapse is near enough to its frames' times without the cost of cutting a step.
        if (time - simulation->time() > 0.1 * (job.end - start) / frames) simulation->run_until(time);
        const Shot shot = shot_at(simulation->world(), look, framed, time, progress);
        if (std::exchange(terrain, simulation->world().terrain) != simulation->world().terrain)
            renderer = std::make_unique<Renderer>(job.device, simulation->world());
        Scene scene{shot.camera,
                    {look.camera, shot.sky, look.scenery, look.fire},
                    options.view,
                    legend,
                    1.0 * frame / options.frames_per_second};
        scene.spray_time = spray_clock.follow(simulation->time(), 1.0 / options.frames_per_second);
        if (frame < film.done()) {
            // A tiny sample takes plumes, sky and scenery through the states that they had.
            renderer->add_sample(frame_of(*simulation), scene, {smallest_picture, smallest_picture},
                                 Renderer::History::forget);
            renderer->set_exposure(film.last_exposure());
        } else {
            draw_frame(job, frame_of(*simulation), scene, *renderer, film);
        }
    }
    film.finish();
    return true;
}

}  // namespace

bool render_file(const Source& source, const RenderOptions& options) {
    checked_ending(options);
    refuse_if_input(source.scenario, options.file);
    make_folder_of(options.file);
    const std::shared_ptr<Device> device = device_for_pictures();
    const double end =
        options.time.value_or(source.saved ? source.saved->state.clock.time : source.scenario.duration);
    const Job job{source, options, device,
                  backend_beside(device, options.backend, source.saved ? source.saved->backend : "", 0,
                                 workload_of(source.setup, end))
                      .backend,
                  end};
    if (is_film(options.file)) return write_film(job);
    const std::unique_ptr<Simulation> simulation = job.simulated_to(end);
    return simulation && render_still(*simulation, source.scenario, options);
}

bool render_still(const Simulation& simulation, const Scenario& scenario, const RenderOptions& options) {
    const std::string ending = checked_ending(options);
    if (is_film(options.file))
        throw InputError("a simulation is at one moment, so a film needs its scenario");
    refuse_if_input(scenario, options.file);
    make_folder_of(options.file);
    const std::shared_ptr<Device> device = device_for_pictures();
    Scene scene = still_scene(simulation.world(), scenario.look, 1.0 * options.width / options.height);
    scene.view = options.view;
    scene.legend = legend_of(scene.view, simulation.world());
    Renderer renderer(device, simulation.world());
    const int samples = options.samples.value_or(for_a_still.on(*device));
    for (int i = 0; i < samples; ++i) {
        options.on_sample(i, samples);
        if (!options.on_progress(simulation.time(), simulation.time())) return false;
        renderer.add_sample(frame_of(simulation), scene, {options.width, options.height},
                            Renderer::History::average);
        if (i == 0) write_data_passes(renderer, options.passes, options.file);
    }
    const bool linear = ending == ".exr";
    renderer.develop(scene, 1, linear);
    write_file(options.file,
               linear ? picture_exr(renderer.picture()) : picture_png(renderer.picture(), scene.legend));
    return true;
}

std::string framed_png(const Simulation& simulation, const Look& look, const Quality& quality,
                       Samples samples) {
    const std::shared_ptr<Device> device = Device::of_this_thread();
    const Scene scene = still_scene(simulation.world(), look, 1.0 * quality.width / quality.height);
    return picture_png(
        Renderer(device, simulation.world()).still(frame_of(simulation), scene, quality, samples.on(*device)),
        std::nullopt);
}

std::string scene_png(const Simulation& simulation, const Scenario& scenario) {
    const std::vector<double>& size = scenario.output.scene_size;
    return framed_png(simulation, scenario.look, {static_cast<int>(size[0]), static_cast<int>(size[1])},
                      for_a_run);
}

}  // namespace scoria
