#include "export/baked_material.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>

#include "export/height_mesh.hpp"
#include "io/picture_file.hpp"

namespace scoria {
namespace {

constexpr int piece_side = 512;        // texels that are drawn at once
constexpr float faintest_glow = 1;     // cd/m²
constexpr float least_upright = 0.2F;  // of a texture's normal, along the mesh's

std::vector<SurfaceSample> surface_in_pieces(Renderer& renderer, const WorldFrame& shown, const Look& look,
                                             const Grid& texels) {
    std::vector<SurfaceSample> all(texels.size());
    for (int top = 0; top < texels.rows; top += piece_side) {
        for (int left = 0; left < texels.columns; left += piece_side) {
            const Grid piece{std::min(piece_side, texels.columns - left),
                             std::min(piece_side, texels.rows - top), texels.cell_size,
                             texels.west + left * texels.cell_size, texels.north - top * texels.cell_size};
            const std::vector<SurfaceSample> samples = renderer.surface_of(shown, look, piece);
            for (int row = 0; row < piece.rows; ++row)
                std::copy_n(&samples[piece.index(0, row)], piece.columns,
                            &all[texels.index(left, top + row)]);
        }
    }
    return all;
}

// Along the tangent that points east, the one that points north, and the mesh's own normal.
glm::vec3 against_mesh(glm::vec3 normal, glm::vec3 of_mesh) {
    const glm::vec3 east = eastward_on(of_mesh);
    return glm::normalize(glm::vec3(glm::dot(normal, east), glm::dot(normal, glm::cross(of_mesh, east)),
                                    std::max(glm::dot(normal, of_mesh), least_upright)));
}

float brightest_channel(glm::vec3 light) {
    return std::max({light.r, light.g, light.b});
}

}  // namespace

BakedMaterial bake_material(Renderer& renderer, const WorldFrame& shown, const Look& look, const Grid& texels,
                            const Raster& heights) {
    const std::vector<SurfaceSample> samples = surface_in_pieces(renderer, shown, look, texels);
    const auto png_of = [&](const std::function<glm::vec3(const SurfaceSample&, CellIndex)>& texel) {
        Image image{texels.columns, texels.rows, {}};
        image.pixels.reserve(samples.size());
        for (std::size_t i = 0; i < samples.size(); ++i)
            image.pixels.push_back(glm::clamp(texel(samples[i], texels.cell_of(i)), 0.0F, 1.0F));
        return picture_png(image, std::nullopt);
    };
    BakedMaterial material;
    material.colour = png_of(
        [](const SurfaceSample& sample, CellIndex) { return glm::convertLinearToSRGB(sample.albedo); });
    material.occlusion_and_roughness = png_of([](const SurfaceSample& sample, CellIndex) {
        return glm::vec3(sample.openness, sample.roughness, 0);
    });
    material.normals = png_of([&](const SurfaceSample& sample, CellIndex cell) {
        return 0.5F +
               0.5F * against_mesh(sample.normal, normal_of(heights, texels.centre(cell.column, cell.row)));
    });
    float brightest = 0;
    for (const SurfaceSample& sample : samples)
        brightest = std::max(brightest, brightest_channel(sample.glow));
    if (brightest < faintest_glow) return material;
    material.emission = png_of([brightest](const SurfaceSample& sample, CellIndex) {
        return glm::convertLinearToSRGB(sample.glow / brightest);
    });
    material.emission_strength = brightest / emission_unit;
    return material;
}

}  // namespace scoria
