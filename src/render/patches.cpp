#include "render/patches.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/units.hpp"
#include "world/heights.hpp"

namespace scoria {
namespace {

constexpr double horizon = 6e5;           // m from the map; an eye 25 km up sees that far
constexpr double finest_spacing = 0.008;  // m
constexpr double toe_size = 0.15;         // m; relief is steeper at finer spacings
constexpr double largest_growth = 400;    // m

class Quadtree {
public:
    Quadtree(const Landscape& landscape, const World& world, const PatchView& view)
        : landscape_(landscape), view_(view), cell_size_(world.grid().cell_size) {
        const Camera& camera = view.camera;
        const glm::dvec3 eye = camera.eye();
        eye_ = {eye.x - world.grid().west, eye.y - world.grid().north, eye.z};
        const double underfoot = surface_height(world, {eye.x, eye.y});
        clearance_ = std::max(eye.z - underfoot, 0.5);
        growth_ = std::abs(underfoot - terrain_height(*world.terrain, {eye.x, eye.y}));
        const double tangent = 1.02 * std::tan(camera.field_of_view / 2);
        for (const double way : {-1.0, 1.0}) {
            inward_.push_back(camera.forward() * tangent * view.aspect + way * camera.right());
            inward_.push_back(camera.forward() * tangent + way * camera.up());
        }
        const double half = std::exp2(std::ceil(std::log2(horizon / cell_size_)));
        nodes_.push_back({glm::dvec2(-half), 2 * half});
        std::vector<TileIndex> tiles(world.pool.tiles().begin(), world.pool.tiles().end());
        if (world.rivers)
            tiles.insert(tiles.end(), world.rivers->tiles().begin(), world.rivers->tiles().end());
        grow(0, std::move(tiles));
    }

    [[nodiscard]] std::vector<Patch> patches() const {
        std::vector<const Node*> leaves;
        for (const Node& node : nodes_) {
            if (node.children == 0 && node.in_view) leaves.push_back(&node);
        }
        std::sort(leaves.begin(), leaves.end(),
                  [](const Node* a, const Node* b) { return a->range < b->range; });
        std::vector<Patch> patches;
        for (const Node* const leaf : leaves) {
            const glm::vec2 corner(leaf->corner - view_.origin);
            patches.push_back({corner.x,
                               corner.y,
                               static_cast<float>(leaf->side / patch_quads),
                               {stride(*leaf, {-1, 0}), stride(*leaf, {1, 0}), stride(*leaf, {0, -1}),
                                stride(*leaf, {0, 1})}});
        }
        return patches;
    }

    /// Splits leaves until none in view has a neighbour in view so large that its edge could not follow.
    void balance() {
        // NOLINTNEXTLINE(modernize-loop-convert): it grows on the way
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            for (const glm::dvec2 way :
                 {glm::dvec2(-1, 0), glm::dvec2(1, 0), glm::dvec2(0, -1), glm::dvec2(0, 1)}) {
                while (nodes_[i].children == 0 && nodes_[i].in_view &&
                       2 * stride(nodes_[i], way) > patch_quads) {
                    split(beside(nodes_[i], way));
                }
            }
        }
    }

private:
    struct Node {
        glm::dvec2 corner;  // cells
        double side;
        std::size_t children = 0;  // the first of four
        bool in_view = false;
        double range = 0;
    };

    void split(std::size_t index) {
        const Node parent = nodes_[index];
        nodes_[index].children = nodes_.size();
        for (int i = 0; i < 4; ++i) {
            nodes_.push_back({parent.corner + glm::dvec2(i % 2, i >> 1) * (parent.side / 2), parent.side / 2,
                              0, parent.in_view, parent.range});
        }
    }

    // `tiles` are those in use that may touch the node.
    void grow(std::size_t index, std::vector<TileIndex> tiles) {
        Node& node = nodes_[index];
        std::erase_if(tiles, [&node](TileIndex tile) {
            const glm::dvec2 offset = glm::dvec2(tile.column, tile.row) * (1.0 * tile_side) - node.corner;
            return std::min(offset.x, offset.y) <= -tile_side || std::max(offset.x, offset.y) >= node.side;
        });
        const Landscape::Bounds bounds = landscape_.bounds(node.corner, node.side);
        const double width = node.side * cell_size_;
        const glm::dvec3 low =
            glm::dvec3(node.corner.x * cell_size_, -node.corner.y * cell_size_ - width, bounds.low) - eye_;
        const glm::dvec3 high = low + glm::dvec3(width, width, bounds.high - bounds.low);
        glm::dvec3 gap = glm::max(glm::max(low, -high), 0.0);
        if (!tiles.empty()) gap.z = std::min(gap.z, clearance_);
        node.range = std::max(glm::length(gap), 0.5 * clearance_);

        // How far the tiles in use have left the terrain is known only under the eye.
        const double slack =
            tiles.empty() ? 5 + 0.02 * node.range : growth_ + 5 + std::min(0.7 * node.range, largest_growth);
        const double sunk = std::pow(node.range + 1.5 * width, 2) / (2 * earth_radius);
        node.in_view = std::ranges::all_of(inward_, [&](glm::dvec3 normal) {
            const glm::dvec3 deepest =
                glm::mix(low - glm::dvec3(0, 0, slack + sunk), high + glm::dvec3(0, 0, slack),
                         glm::greaterThan(normal, glm::dvec3(0)));
            return glm::dot(normal, deepest) > 0;
        });

        // Besides the terrain's own error there is the relief that the shaders add, and the Earth's curve.
        // However rough the ground, quads stay a few times the tolerance across.
        const double spacing = width / patch_quads;
        const double dressing = !tiles.empty() ? std::min((spacing < toe_size ? 0.25 : 0.14) * spacing, 3.0)
                                : bounds.high > landscape_.lowest_drawn() ? std::min(0.08 * spacing, 2.5)
                                                                          : 0;
        const double error =
            std::min(bounds.error + dressing + spacing * spacing / earth_radius, 0.25 * spacing);
        if (!node.in_view || spacing < 2 * finest_spacing ||
            (error < view_.tolerance * node.range && width < 2 * node.range))
            return;
        split(index);
        for (std::size_t i = 0; i < 4; ++i) grow(nodes_[index].children + i, tiles);
    }

    // The leaf next to a node, or the node of its own size there.
    [[nodiscard]] std::size_t beside(const Node& node, glm::dvec2 way) const {
        const glm::dvec2 probe = node.corner + node.side * (0.5 + way);
        std::size_t index = 0;
        while (nodes_[index].children != 0 && nodes_[index].side > node.side) {
            const glm::dvec2 offset = probe - nodes_[index].corner - nodes_[index].side / 2;
            index = nodes_[index].children + (offset.x > 0 ? 1 : 0) + (offset.y > 0 ? 2 : 0);
        }
        return index;
    }

    [[nodiscard]] float stride(const Node& node, glm::dvec2 way) const {
        const Node& other = nodes_[beside(node, way)];
        return other.in_view ? static_cast<float>(other.side / node.side) : 1;
    }

    const Landscape& landscape_;
    const PatchView& view_;
    double cell_size_;
    glm::dvec3 eye_{0};  // m from the map's north-west corner
    double clearance_ = 0;
    double growth_ = 0;               // m by which the surface under the eye has left the terrain
    std::vector<glm::dvec3> inward_;  // normals of the view's four sides
    std::vector<Node> nodes_;
};

}  // namespace

std::vector<Patch> select_patches(const Landscape& landscape, const World& world, const PatchView& view) {
    Quadtree tree(landscape, world, view);
    tree.balance();
    return tree.patches();
}

}  // namespace scoria
