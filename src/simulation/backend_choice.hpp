// Chooses between the CPU and a GPU, as --backend does.
#pragma once

#include <string>

#include "compute/backend.hpp"
#include "world/setup.hpp"

namespace scoria {

enum class BackendRequest { automatic, gpu, cpu };

struct BackendChoice {
    Backend backend;
    std::string reason;  // why an automatic choice fell as it did
};

/// What an automatic choice needs to know of a run.
struct Workload {
    double wet_cells = 25'000;
    bool has_shaders = false;  // a system that runs only on OpenGL, and works on the lava's layers
};

/// A rough one, from the volume that erupts in `duration` seconds.
Workload workload_of(const Setup& setup, double duration);

/// `gpu` throws Failure if there is no OpenGL 4.5. `cpu` never loads it. `automatic` takes the CPU over a
/// software renderer. It takes a real GPU for a workload with shaders, and otherwise races the two on a flow
/// of that size. `earlier` names the back end of a run that is being resumed, which is kept.
BackendChoice choose_backend(BackendRequest request, int threads = 0, const std::string& earlier = "",
                             const Workload& workload = {});

/// The same choice where a device is already open.
BackendChoice backend_beside(const std::shared_ptr<Device>& device, BackendRequest request,
                             const std::string& earlier = "", int threads = 0, const Workload& workload = {});

/// The wall-clock seconds that a short flow of that size takes on a back end.
double trial_seconds(const Backend& backend, const Workload& workload = {});

}  // namespace scoria
