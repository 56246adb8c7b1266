#include "render/body_meshes.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>
#include <numbers>

#include "core/noise.hpp"
#include "core/random.hpp"

namespace scoria {
namespace {

using Polygon = std::vector<glm::vec3>;
using Mesh = std::vector<BodyVertex>;

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float trunk_radius = 1.0F / 32;
constexpr int boughs = 11;

// Draws for one variety, in turn.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : seed_(seed) {}

    float unit() { return static_cast<float>(random_unit(seed_, drawn_++)); }
    glm::vec3 direction() {
        const float z = 2 * unit() - 1;
        const float turn = full_turn * unit();
        return {std::sqrt(1 - z * z) * glm::vec2(std::cos(turn), std::sin(turn)), z};
    }

private:
    std::uint64_t seed_;
    std::int64_t drawn_ = 0;
};

// Two unit vectors across `axis`, which turn anticlockwise about it.
std::array<glm::vec3, 2> across(glm::vec3 axis) {
    const glm::vec3 first = glm::normalize(glm::cross(axis, glm::vec3(0.61F, 0.77F, 0.19F)));
    return {first, glm::cross(glm::normalize(axis), first)};
}

// What is behind a plane, given as its normal and its distance.
Polygon clipped(const Polygon& polygon, glm::vec4 plane) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::vec3 from = polygon[i];
        const glm::vec3 to = polygon[(i + 1) % polygon.size()];
        const float from_out = glm::dot(from, glm::vec3(plane)) - plane.w;
        const float to_out = glm::dot(to, glm::vec3(plane)) - plane.w;
        if (from_out <= 0) kept.push_back(from);
        if ((from_out <= 0) != (to_out <= 0))
            kept.push_back(from + (to - from) * (from_out / (from_out - to_out)));
    }
    return kept;
}

// A box with its faces knocked askew, and its corners and edges broken off.
std::vector<Polygon> fracture_faces(Dice& dice) {
    std::vector<glm::vec4> planes;
    for (int i = 0; i < 27; ++i) {
        const glm::vec3 way(glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1);
        const float sides = glm::dot(way, way);
        if (sides == 0 || (sides == 2 && dice.unit() < 0.7F)) continue;
        planes.emplace_back(glm::normalize(glm::normalize(way) + 0.5F * dice.direction()),
                            sides == 1 ? 1.08F : 0.98F + 0.3F * dice.unit());
    }
    std::vector<Polygon> faces;
    for (const glm::vec4& plane : planes) {
        const glm::vec3 middle = glm::vec3(plane) * plane.w;
        const std::array<glm::vec3, 2> sides = across(glm::vec3(plane));
        Polygon face = {middle + 9.0F * sides[0], middle + 9.0F * sides[1], middle - 9.0F * sides[0],
                        middle - 9.0F * sides[1]};
        for (const glm::vec4& other : planes) face = &other == &plane ? face : clipped(face, other);
        faces.push_back(face);
    }
    return faces;
}

void add_stone(Mesh& mesh, const std::array<glm::vec3, 3>& corners, int variety, int splits, bool rough) {
    if (splits > 0) {
        const auto middle = [&corners](int i) { return (corners.at(i) + corners.at((i + 1) % 3)) / 2.0F; };
        for (int i = 0; i < 3; ++i)
            add_stone(mesh, {corners.at(i), middle(i), middle((i + 2) % 3)}, variety, splits - 1, rough);
        return add_stone(mesh, {middle(0), middle(1), middle(2)}, variety, splits - 1, rough);
    }
    for (const glm::vec3 corner : corners) {
        const float bulge = static_cast<float>(
            fractal_noise(variety, 1.3 * corner.x + 0.9 * corner.z, 1.3 * corner.y - 1.1 * corner.z, 3, 0.6));
        mesh.push_back({corner * (rough ? 1 + 0.2F * bulge : 1.0F),
                        0,
                        glm::normalize(corner),
                        0,
                        {0, 0},
                        0.85F + (rough ? 0.7F * bulge : 0)});
    }
}

void add_limb(Mesh& mesh, glm::vec3 from, glm::vec3 to, glm::vec2 radii, int sides, float number) {
    const std::array<glm::vec3, 2> frame = across(to - from);
    for (int side = 0; side < sides; ++side) {
        for (const int corner : {0, 1, 3, 0, 3, 2}) {
            const int edge = side + corner % 2;
            const float turn = full_turn * static_cast<float>(edge) / static_cast<float>(sides);
            const glm::vec3 out = std::cos(turn) * frame[0] + std::sin(turn) * frame[1];
            mesh.push_back(
                {corner < 2 ? from + radii.x * out : to + radii.y * out, 1, out, number, {0, 0}, 0.6F});
        }
    }
}

// Tufts are lit as the clump and the crown that they belong to, and not as the flat cards that they are.
void add_clump(Mesh& mesh, Dice dice, glm::vec3 middle, float radius, int tufts) {
    const float size = radius * 1.9F / std::sqrt(static_cast<float>(tufts));
    for (int tuft = 0; tuft < tufts; ++tuft) {
        const glm::vec3 out = dice.direction();
        const glm::vec3 place =
            middle + out * glm::vec3(1, 1, 0.7F) * ((radius - 0.5F * size) * std::sqrt(dice.unit()));
        const glm::vec3 from_crown = place - glm::vec3(0, 0, 0.25F);
        const glm::vec3 normal = glm::normalize(out + 1.6F * from_crown + glm::vec3(0, 0, 0.7F));
        const std::array<glm::vec3, 2> frame = across(normal + 0.9F * dice.direction());
        const float number = std::clamp(0.55F * place.z + 0.5F * dice.unit(), 0.02F, 0.98F);
        const float openness = std::clamp(0.2F + glm::length(from_crown) + 0.25F * out.z, 0.25F, 1.0F);
        for (const glm::vec2 card : {glm::vec2(0, 1.7F), glm::vec2(-1.47F, -0.85F), glm::vec2(1.47F, -0.85F)})
            mesh.push_back(
                {place + size * (card.x * frame[0] + card.y * frame[1]), 2, normal, number, card, openness});
    }
}

}  // namespace

std::vector<BodyVertex> rock_mesh(int variety, int detail) {
    Dice dice(100 + variety);
    Mesh mesh;
    for (const Polygon& face : fracture_faces(dice)) {
        for (std::size_t i = 2; i < face.size(); ++i)
            add_stone(mesh, {face[0], face[i - 1], face[i]}, variety, detail, detail > 0);
    }
    return mesh;
}

std::vector<BodyVertex> tree_mesh(int variety, int detail) {
    Dice dice(200 + variety);
    Mesh mesh;
    std::array<glm::vec3, 5> trunk{};
    for (std::size_t i = 0; i < trunk.size(); ++i) {
        const float along = static_cast<float>(i) / (trunk.size() - 1);
        trunk.at(i) = glm::vec3(0.09F * along * glm::vec2(dice.direction()), 1.9F * along - 1.1F);
        if (i > 0)
            add_limb(mesh, trunk.at(i - 1), trunk.at(i),
                     trunk_radius * (1.3F - glm::vec2(along - 0.25F, along)), 3 + 2 * detail, 1);
    }
    for (int bough = 0; bough < boughs; ++bough) {
        const float rank = static_cast<float>(bough) / (boughs - 1);
        const float turn = 2.4F * static_cast<float>(bough) + dice.unit();
        const float reach = (0.5F - 0.42F * rank * rank) * (0.65F + 0.5F * dice.unit());
        const glm::vec3 tip(reach * glm::vec2(std::cos(turn), std::sin(turn)),
                            0.02F + 0.8F * rank + 0.1F * dice.unit());
        const float joint = 1.5F + 2.4F * rank;
        const glm::vec3 root =
            glm::mix(trunk.at(static_cast<std::size_t>(joint)), trunk.at(static_cast<std::size_t>(joint) + 1),
                     joint - std::floor(joint));
        const glm::vec3 elbow =
            glm::mix(root, tip, 0.55F) - glm::vec3(0, 0, 0.06F) + 0.03F * dice.direction();
        const float lasting = dice.unit();
        if (detail > 0 || bough % 2 == 0)
            add_limb(mesh, root, detail > 0 ? elbow : tip, trunk_radius * glm::vec2(0.42F, 0.26F), 3,
                     lasting);
        if (detail > 0) add_limb(mesh, elbow, tip, trunk_radius * glm::vec2(0.26F, 0.08F), 3, 0.5F * lasting);
        add_clump(mesh, Dice(scramble(variety) + bough), tip, 0.17F + 0.1F * dice.unit(), 4 << (2 * detail));
    }
    return mesh;
}

}  // namespace scoria
