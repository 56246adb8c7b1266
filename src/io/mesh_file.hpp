#pragma once

#include <filesystem>

#include "world/particles/particle_pool.hpp"

namespace scoria {

/// Writes the surface of SPH lava with its crust, as .ply or .obj. Places are metres east, north and up from
/// an origin that a comment gives, since mesh programs hold only floats. A .ply also has each point's surface
/// temperature in °C and its island. Throws InputError for another ending.
void write_crust_mesh(const std::filesystem::path& file, const ParticlePool<SphParticle>& pool);

}  // namespace scoria
