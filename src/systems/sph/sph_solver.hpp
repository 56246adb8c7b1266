#pragma once

#include "compute/kernel_run.hpp"
#include "systems/sph/sph_settings.hpp"
#include "world/particles/ground_patch.hpp"

namespace scoria {

namespace shader {
using glm::vec2;
#include "systems/sph/sph_constants.glsl"
}  // namespace shader

/// What a step's kernels know, for this lava and these settings. The caller may change any of it.
shader::SphConstants sph_constants(const Magma& magma, const SphSettings& settings);

/// Steps smoothed particles of equal volume on a device.
///
/// Velocity, spin and pressure are solved together and implicitly, by MINRES, so that no viscosity shortens
/// the step and nothing is lost between two solves. The density's rate of change is held at zero, with some
/// give at a free surface; what error remains is shifted away. Viscosity ties pairs of particles, and keeps
/// both momenta. The ground is a plane for each particle, with no slip. It fails for a flow under about three
/// particles deep, which stalls, and for a thread, which breaks.
class SphSolver {
public:
    explicit SphSolver(Device& device);

    /// Takes the particles and the ground that they can reach in so many steps.
    void load(const World& world, const ParticlePool<SphParticle>& pool, int steps);
    void read(std::vector<SphParticle>& particles) const;

    struct Outcome {
        bool converged = false;
        bool taken = false;  // it converged, and nothing would have outrun its neighbours
        int iterations = 0;
        double residual = 0;      // as a share of the weight
        double longest_step = 0;  // s, for the next
    };
    /// A step that is not taken changes nothing.
    Outcome step(shader::SphConstants constants, double seconds, double tolerance,
                 std::int64_t most_iterations);

    /// On the device.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    void time_passes(PassTimes* times) { kernels_.times = times; }
    static ShaderSources shaders();

    /// Whether the host adds up each round's sums. A software driver reads back for nothing, but wakes its
    /// threads for every dispatch.
    bool totals_on_host;

private:
    void run(const std::string& kernel, std::size_t invocations);
    void extend_basis();
    [[nodiscard]] double weight_in(glm::dvec4 total) const;
    void solve(double tolerance, std::int64_t most_iterations, Outcome& outcome);

    Kernels kernels_;
    GroundPatch patch_;
    shader::SphConstants constants_{};
    std::size_t count_ = 0;
    std::size_t buckets_ = 0;
    std::size_t bytes_ = 0;
    std::unique_ptr<Buffer> particles_;
    std::unique_ptr<Buffer> work_;
    std::unique_ptr<Buffer> numbers_;
    std::unique_ptr<Buffer> neighbours_;
    std::unique_ptr<Buffer> sums_;
};

/// The spacings that a step should carry the fastest particle.
inline constexpr double sph_courant = 0.5;

}  // namespace scoria
