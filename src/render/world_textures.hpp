#pragma once

#include <array>
#include <memory>

#include "render/landscape.hpp"
#include "render/passes.hpp"
#include "render/shown_tiles.hpp"
#include "render/views.hpp"
#include "simulation/world_frame.hpp"

namespace scoria {

/// Keeps the textures of ground, lava and water in step with a simulation.
///
/// If that runs on the same device, a compute shader reads its own buffers, and nothing passes through the
/// CPU. The lava's textures cover only a window around the tiles in use, so they too follow the lava.
class WorldTextures {
public:
    WorldTextures(Passes& passes, const Raster& terrain, std::optional<double> sea_level = {});

    [[nodiscard]] const Landscape& landscape() const { return landscape_; }

    /// Makes room for the world's tiles, and fills in what the frame says about these textures. `origin` is
    /// the scene's, in cells.
    void prepare(const World& world, glm::dvec2 origin, Frame& frame);

    /// Brings them up to date, once that frame is set. In a hurry, they may lag a few frames.
    void update(const WorldFrame& shown, const View& view, const ScenerySettings& scenery, bool in_a_hurry);

private:
    void upload_ground();
    void convert(const WorldFrame& shown, std::span<const TileIndex> tiles, const View& view);
    void convert_rivers(const World& world, const View& view);
    void make_river_textures(const World& world);
    void run_over(const TilePool& pool, std::span<const LayerGroup> groups,
                  const std::vector<glm::ivec4>& places,
                  const std::function<void(std::span<const Binding>)>& dispatch);
    void trace(const TexelBox& texels);
    Buffer& on_device(const TilePool& pool, LayerGroup group, std::span<const TileIndex> tiles);

    Passes& passes_;
    Landscape landscape_;
    TexelBox window_;  // in cells of the map
    TexelBox in_use_;
    TexelBox changed_;                                               // with the rivers' tiles
    std::array<std::unique_ptr<Buffer>, layer_group_count> copies_;  // of a simulation on the CPU
    std::unique_ptr<Buffer> neighbourhoods_;
    std::unique_ptr<Buffer> places_;

    // What the textures show.
    ShownTiles land_tiles_;
    ShownTiles river_tiles_;
    bool ground_is_stale_ = true;
    std::pair<std::uint64_t, std::uint64_t> stamp_{};
    std::string view_;
    std::optional<ScenerySettings> scenery_;
    bool has_deposit_ = false;
    bool has_shore_ = false;
    bool stale_ = true;
    std::size_t frames_since_converted_ = 0;
    int untraced_ = 0;  // updates that the height field has missed
};

}  // namespace scoria
