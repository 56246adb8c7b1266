#include "render/frame_passes.hpp"

namespace scoria {
namespace {

// The samples of a still average away what sharper patterns would alias. A film has few, and shows aliasing
// as shimmer. It is in octaves.
glm::vec4 pattern_bias(const FrameNeeds& needs) {
    return glm::vec4(needs.filmed ? 0.5F : needs.moving ? 0 : -0.5F);
}

Draw material_pass(Shader shader, Pixels pixels, const FrameNeeds& needs) {
    using enum Texture;
    return {shader, {material, glow, relief, lie}, pixels, pattern_bias(needs)};
}

std::vector<FramePass> map_passes(const Landscape& landscape) {
    const glm::vec4 heights(landscape.foot(), std::max(landscape.summit(), landscape.foot() + 1), 0, 0);
    return {Draw{Shader::map, {Texture::radiance}, Pixels::all, heights}};
}

std::vector<FramePass> false_colour_passes(const View& view, const Legend& legend, const FrameNeeds& needs) {
    const bool everywhere = view.kind == View::Kind::layer && view.layer == layer_bedrock;
    const int where = everywhere ? 2 : view.of_rivers() ? 3 : static_cast<int>(view.of_liquid());
    const glm::vec3 place = needs.drape_place;
    const glm::vec4 scale = view.kind == View::Kind::drape
                                ? glm::vec4(place.x, place.y, 4, place.z)
                                : glm::vec4(legend.least - view.offset, legend.most - view.offset, where, 0);
    return {material_pass(Shader::material, Pixels::ground, needs),
            Draw{Shader::false_colour, {Texture::radiance}, Pixels::all, scale}};
}

std::vector<FramePass> lit_passes(const FrameNeeds& needs) {
    using enum Texture;
    const glm::vec4 coarse_shadows(needs.hurried ? 1 : 0);
    const Shader mist = needs.steam_is_a_veil ? Shader::steamy_mist : Shader::mist;
    std::vector<FramePass> passes = {
        Draw{Shader::zones, {radiance}, Pixels::sorting},
        material_pass(needs.hurried ? Shader::hurried_bare_material : Shader::bare_material, Pixels::unmarked,
                      needs),
        material_pass(needs.hurried ? Shader::hurried_material : Shader::material, Pixels::marked, needs),
        Overlay::solids,
        Draw{Shader::gather, {rough_gathered}},
        Draw{mist, {rough_veil, rough_depths}, Pixels::all, coarse_shadows},
        Draw{Shader::smooth, {gathered, veil, depths}},
        Overlay::plume_shadows,
        Draw{needs.hurried ? Shader::hurried_shade : Shader::shade, {radiance}, Pixels::ground},
        Draw{Shader::sky, {radiance}, Pixels::sky},
    };
    if (needs.has_water) {
        passes.emplace_back(Draw{Shader::wet_zones, {radiance}, Pixels::sorting});
        passes.emplace_back(Draw{needs.hurried ? Shader::hurried_water : Shader::water,
                                 {radiance},
                                 Pixels::marked,
                                 pattern_bias(needs),
                                 {},
                                 {},
                                 true});
    }
    passes.insert(passes.end(), {Overlay::plumes, Overlay::fountains});
    return passes;
}

}  // namespace

std::vector<FramePass> frame_passes(const Scene& scene, const Landscape& landscape, const FrameNeeds& needs) {
    if (scene.view.kind == View::Kind::map) return map_passes(landscape);
    if (scene.view.in_false_colour() && scene.legend)
        return false_colour_passes(scene.view, *scene.legend, needs);
    return lit_passes(needs);
}

}  // namespace scoria
