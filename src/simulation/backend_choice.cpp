#include "simulation/backend_choice.hpp"

#include "compute/device.hpp"
#include "core/stopwatch.hpp"
#include "simulation/systems.hpp"
#include "world/solver_settings.hpp"

namespace scoria {

Workload workload_of(const Setup& setup, double duration) {
    constexpr double usual_thickness = 5;  // m
    const Grid& grid = setup.terrain->grid;
    double cells = 0;
    for (const Vent& vent : setup.vents)
        cells += vent.volume(0, duration) / (usual_thickness * grid.cell_area());
    if (setup.old_flow && setup.old_flow->liquid)
        cells += static_cast<double>(
            std::ranges::count_if(setup.old_flow->thickness.values, [](float depth) { return depth > 0; }));
    Workload workload{std::min(cells, static_cast<double>(grid.size()))};
    const std::vector<double> starts = start_times(setup);
    for (std::size_t i = 0; i < starts.size(); ++i)
        workload.has_shaders =
            workload.has_shaders || (starts[i] <= duration && all_systems()[i]->needs_device);
    return workload;
}

double trial_seconds(const Backend& backend, const Workload& workload) {
    constexpr int timed_macro_steps = 8;
    const int side = static_cast<int>(std::clamp(std::sqrt(workload.wet_cells), 32.0, 512.0));
    const Grid grid{side, side, 10};
    Setup setup{std::make_shared<Raster>(sample(grid, [](Point point) { return -0.2 * point.x; })), {}};
    setup.old_flow = std::make_shared<const OldFlow>(OldFlow{Raster(grid, 2), true});
    Simulation simulation(setup, backend);
    simulation.advance(SolverSettings().tick);  // compiles the shaders and fills the pool
    simulation.run_until(simulation.time());    // and waits for a GPU
    const Stopwatch stopwatch;
    for (int i = 0; i < timed_macro_steps; ++i) simulation.advance(SolverSettings().tick);
    simulation.run_until(simulation.time());
    return stopwatch.wall_seconds();
}

BackendChoice choose_backend(BackendRequest request, int threads, const std::string& earlier,
                             const Workload& workload) {
    const Backend cpu{nullptr, threads};
    if (request == BackendRequest::cpu) return {cpu, ""};
    std::shared_ptr<Device> device;
    try {
        device = Device::of_this_thread();
    } catch (const NoOpenGl& error) {
        if (request == BackendRequest::automatic)
            return {cpu, fmt::format("there is no OpenGL 4.5 ({})", error.what())};
        throw Failure("this needs OpenGL 4.5, but {}; install a driver, or for lava alone use --backend cpu",
                      error.what());
    }
    return backend_beside(device, request, earlier, threads, workload);
}

BackendChoice backend_beside(const std::shared_ptr<Device>& device, BackendRequest request,
                             const std::string& earlier, int threads, const Workload& workload) {
    const Backend cpu{nullptr, threads};
    const Backend gpu{device, threads};
    if (request == BackendRequest::cpu) return {cpu, ""};
    if (request == BackendRequest::gpu) return {gpu, ""};
    if (!earlier.empty()) return {earlier == gpu.name() ? gpu : cpu, "as before the checkpoint"};
    if (gpu.device->is_software()) return {cpu, "OpenGL here is a software renderer, which is slower"};
    if (workload.has_shaders) return {gpu, "its other systems run there"};
    try {
        const double ratio = trial_seconds(cpu, workload) / trial_seconds(gpu, workload);
        if (ratio > 1) return {gpu, fmt::format("{:.1f} times the CPU in a trial", ratio)};
        return {cpu, fmt::format("{:.1f} times {} in a trial", 1 / ratio, gpu.description())};
    } catch (const Failure& error) {
        return {cpu, error.what()};
    }
}

}  // namespace scoria
