#include "io/mesh_file.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/units.hpp"
#include "io/files.hpp"
#include "render/particles/crust_surface.hpp"

namespace scoria {

void write_crust_mesh(const std::filesystem::path& file, const ParticlePool<SphParticle>& pool) {
    const std::string ending = lower_case(file.extension().string());
    const bool ply = ending == ".ply";
    if (!ply && ending != ".obj") throw InputError("{} must end in .ply or .obj", file.string());
    const CrustSurface crust(pool, pool.live.size() < 50000 ? 4 : 2);
    const TriangleMesh& mesh = crust.smooth;
    const std::string origin = fmt::format("metres east, north and up from {:.3f} {:.3f} {:.3f}",
                                           pool.origin.x, pool.origin.y, pool.origin.z);
    std::string text =
        ply ? fmt::format(
                  "ply\nformat ascii 1.0\ncomment {}\nelement vertex {}\nproperty float x\nproperty float "
                  "y\nproperty float z\nproperty float temperature\nproperty int island\nelement face "
                  "{}\nproperty list uchar int vertex_indices\nend_header\n",
                  origin, mesh.points.size(), mesh.triangles.size())
            : fmt::format("# {}\n", origin);
    for (std::size_t i = 0; i < mesh.points.size(); ++i) {
        const stones::Stone& stone = crust.relief[i];
        const glm::vec3 place = single(pool.size) * (mesh.points[i] + stone.height * mesh.normals[i]);
        text += fmt::format("{}{:.4f} {:.4f} {:.4f}", ply ? "" : "v ", place.x, place.y, place.z);
        text += ply ? fmt::format(" {:.0f} {:.0f}\n", stone.skin - zero_celsius, stone.island) : "\n";
    }
    for (const glm::ivec3 triangle : mesh.triangles) {
        const glm::ivec3 numbers = triangle + (ply ? 0 : 1);
        text += fmt::format("{} {} {} {}\n", ply ? "3" : "f", numbers.x, numbers.y, numbers.z);
    }
    write_file(file, text);
}

}  // namespace scoria
