#include "render/world_textures.hpp"

#include <glm/common.hpp>

namespace scoria {
namespace {

constexpr int spline_side = 3;  // texels; a shader's spline would read beyond any smaller texture

constexpr int window_step = 64;  // cells; the window grows by this, and its sides halve six times
constexpr int window_levels = 7;
constexpr int largest_window = 16384;
constexpr double most_window_cells = 4e7;  // 3 GB
// A slow viewer converts the tiles only so often that they cost it this many in a frame.
constexpr std::size_t tiles_in_a_frame = 100;
constexpr std::size_t longest_rest = 3;  // frames
constexpr double lit_air = 900;          // m around the lava

TexelBox box_between(glm::ivec2 first, glm::ivec2 last) {
    return {first.x, first.y, last.x - first.x, last.y - first.y};
}

TexelBox cells_of(std::span<const TileIndex> tiles) {
    glm::ivec2 first = tiles.empty() ? glm::ivec2(0) : glm::ivec2(tiles[0].column, tiles[0].row);
    glm::ivec2 last = first;
    for (const TileIndex tile : tiles) {
        first = glm::min(first, {tile.column, tile.row});
        last = glm::max(last, {tile.column + 1, tile.row + 1});
    }
    return box_between(first * tile_side, last * tile_side);
}

// With an empty rim of a whole texel at the coarsest level, which is what reads beyond it find.
TexelBox window_around(const TexelBox& cells) {
    const glm::dvec2 first = glm::floor(glm::dvec2(cells.x, cells.y) / (1.0 * window_step)) - 1.0;
    const glm::dvec2 last =
        glm::ceil(glm::dvec2(cells.x + cells.width, cells.y + cells.height) / (1.0 * window_step)) + 1.0;
    return box_between(glm::ivec2(first) * window_step, glm::ivec2(last) * window_step);
}

glm::vec3 shown_layer(const View& view, const TilePool& pool) {
    if (!view.in_false_colour()) return {0, 0, -2};
    if (view.kind == View::Kind::speed) return {0, 0, -1};
    if (view.kind != View::Kind::layer || !pool.holds(layer_table.at(view.layer).group)) return {0, 0, 0};
    const LayerPlace place = layer_places.at(view.layer);
    return {place.group, place.offset, place.stride};
}

}  // namespace

WorldTextures::WorldTextures(Passes& passes, const Raster& terrain, std::optional<double> sea_level)
    : passes_(passes),
      landscape_(terrain, sea_level),
      neighbourhoods_(passes.device().make_buffer()),
      places_(passes.device().make_buffer()) {
    const int width = landscape_.heights().width;
    const int height = landscape_.heights().height;
    passes.make(Texture::ground, {TexelFormat::r32f, width, height, Landscape::levels});
    const Plane& hollows = landscape_.hollows();
    passes.make(Texture::hollows, {TexelFormat::r32f, hollows.width, hollows.height}).write(hollows.values);
    passes.make(Texture::slope, {TexelFormat::rg16f, width, height, Landscape::levels});
    passes.make(Texture::tracing, {TexelFormat::rg32f, width, height, Landscape::levels, false, false});
    passes.make(Texture::cover, {TexelFormat::rgba8, width / 2, height / 2, Landscape::levels - 1});
    for (const Texture name : {Texture::water, Texture::current, Texture::banks})
        passes.make(name, {.width = spline_side, .height = spline_side});
}

void WorldTextures::make_river_textures(const World& world) {
    if (!river_tiles_.follow(world.rivers.get())) return;
    ground_is_stale_ = true;
    const int width = world.rivers ? landscape_.heights().width : spline_side;
    const int height = world.rivers ? landscape_.heights().height : spline_side;
    for (const Texture name : {Texture::water, Texture::banks})
        passes_.make(name, {TexelFormat::rgba32f, width, height}).clear();
    passes_.make(Texture::current, {TexelFormat::rgba16f, width, height}).clear();
    stale_ = true;
}

void WorldTextures::prepare(const World& world, glm::dvec2 origin, Frame& frame) {
    in_use_ = cells_of(world.pool.tiles());
    const TexelBox window = window_around(in_use_);
    if (std::max(window.width, window.height) > largest_window ||
        1.0 * window.width * window.height > most_window_cells) {
        throw Failure("the lava spans {} x {} cells, too many to draw; raise terrain.cell_size",
                      in_use_.width, in_use_.height);
    }
    const bool has_deposit = world.pool.holds(LayerGroup::deposit);
    const bool has_shore = world.pool.holds(LayerGroup::shore);
    make_river_textures(world);
    ground_is_stale_ = land_tiles_.follow(&world.pool) || ground_is_stale_;
    if (has_deposit != has_deposit_ || has_shore != has_shore_ || window != window_ || ground_is_stale_) {
        has_deposit_ = has_deposit;
        has_shore_ = has_shore;
        passes_
            .make(Texture::steam,
                  has_shore ? TextureShape{TexelFormat::r32f, window.width, window.height, window_levels}
                            : TextureShape{TexelFormat::r32f})
            .clear();
        passes_
            .make(Texture::tephra,
                  has_deposit ? TextureShape{TexelFormat::rgba32f, window.width, window.height, window_levels}
                              : TextureShape{TexelFormat::rgba32f})
            .clear();
        window_ = window;
        stale_ = true;
        for (const Texture name : {Texture::shape, Texture::heat})
            passes_.make(name, {TexelFormat::rgba32f, window.width, window.height, window_levels}).clear();
        for (const Texture name : {Texture::drift, Texture::skin})
            passes_.make(name, {TexelFormat::rgba32f, window.width, window.height}).clear();
    }
    const double cell_size = world.grid().cell_size;
    const glm::dvec2 first = (glm::dvec2(in_use_.x, in_use_.y) - origin) * cell_size;
    const glm::dvec2 last = first + glm::dvec2(in_use_.width, in_use_.height) * cell_size;
    frame.lava_box = {first.x - lit_air, -last.y - lit_air, last.x + lit_air, -first.y + lit_air};
    frame.window_origin = origin - glm::dvec2(window.x, window.y);
    frame.window_size = {window.width, window.height};
    frame.origin = origin * glm::dvec2(cell_size, -cell_size);
    frame.cell_size = static_cast<float>(cell_size);
    frame.land_inner = landscape_.inner();
    frame.land_size = {landscape_.heights().width, landscape_.heights().height};
    frame.land_margin = static_cast<float>(landscape_.margin());
    frame.land_texel = static_cast<float>(cell_size * landscape_.coarsening());
    frame.sea_level = landscape_.sea_level();
    frame.water_level = single(world.sea_level.value_or(no_sea));
    frame.has_steam = has_shore ? 1 : 0;
    frame.summit = landscape_.summit();
}

void WorldTextures::update(const WorldFrame& shown, const View& view, const ScenerySettings& scenery,
                           bool in_a_hurry) {
    const TilePool& pool = shown.world.pool;
    if (std::exchange(ground_is_stale_, false)) upload_ground();
    if (std::exchange(scenery_, scenery) != scenery) {
        passes_.draw({Shader::cover, {Texture::cover}});
        passes_[Texture::cover].make_mipmaps();
    }
    const TilePool* const rivers = shown.world.rivers.get();
    if (pool.tiles().empty() && (rivers == nullptr || rivers->tiles().empty())) return;
    stale_ = stale_ || view.name != view_;
    const bool may_lag = in_a_hurry && !stale_;
    const bool rests =
        may_lag && frames_since_converted_++ < std::min(pool.tiles().size() / tiles_in_a_frame, longest_rest);
    if (stale_ || (shown.stamp() != stamp_ && !rests)) {
        changed_ = in_use_;
        if (rivers != nullptr) convert_rivers(shown.world, view);
        if (!pool.tiles().empty()) convert(shown, pool.tiles(), view);
        stamp_ = shown.stamp();
        frames_since_converted_ = 0;
        ++untraced_;
    }
    if (untraced_ > (may_lag && rivers == nullptr ? 2 : 0)) {
        const glm::ivec2 first(landscape_.texel_of({changed_.x, changed_.y}));
        const glm::ivec2 last(
            landscape_.texel_of({changed_.x + changed_.width, changed_.y + changed_.height}));
        trace(box_between(first - 1, last + 2));
        untraced_ = 0;
    }
    view_ = view.name;
    stale_ = false;
}

// Also wipes out whatever the tiles of an earlier pool had done to the ground.
void WorldTextures::upload_ground() {
    const Plane& heights = landscape_.heights();
    passes_[Texture::ground].write(heights.values);
    trace({0, 0, heights.width, heights.height});
}

void WorldTextures::trace(const TexelBox& texels) {
    passes_.draw({.shader = Shader::tracing, .targets = {Texture::tracing, Texture::slope}, .box = texels});
    const PassTimer timer(passes_.times, "mipmaps", Device::finish);
    for (const Texture name : {Texture::ground, Texture::tracing, Texture::slope})
        passes_[name].make_mipmaps(texels);
}

Buffer& WorldTextures::on_device(const TilePool& pool, LayerGroup group, std::span<const TileIndex> tiles) {
    Buffer& own = pool.buffer(group);
    if (own.on_device()) return own;
    const std::byte* const bytes = static_cast<const std::byte*>(own.host_address());
    std::unique_ptr<Buffer>& copy = copies_.at(static_cast<std::size_t>(group));
    if (!copy) copy = passes_.device().make_buffer();
    const std::size_t size = (tiles.size() + 1) * group_stride(group) * sizeof(float);
    copy->reserve(size);
    copy->write_bytes(0, {bytes, size});
    return *copy;
}

void WorldTextures::run_over(const TilePool& pool, std::span<const LayerGroup> groups,
                             const std::vector<glm::ivec4>& places,
                             const std::function<void(std::span<const Binding>)>& dispatch) {
    std::vector<Neighbourhood> neighbourhoods;
    for (const TileIndex tile : pool.tiles()) neighbourhoods.push_back(pool.neighbourhood(tile));
    neighbourhoods_->assign<Neighbourhood>(neighbourhoods);
    places_->assign<glm::ivec4>(places);

    const int count = static_cast<int>(groups.size());
    std::vector<Binding> bindings = {{count, neighbourhoods_.get(), Access::read},
                                     {count + 1, places_.get(), Access::read}};
    for (int index = 0; index < count; ++index) {
        // One that the pool lacks is never read, and is stood in for by the first.
        const LayerGroup group = groups[index];
        bindings.push_back({index,
                            pool.holds(group) ? &on_device(pool, group, pool.tiles()) : bindings.at(2).buffer,
                            Access::read});
    }
    dispatch(bindings);
}

void WorldTextures::convert_rivers(const World& world, const View& view) {
    const TilePool& rivers = *world.rivers;
    if (rivers.tiles().empty()) return;
    std::vector<glm::ivec4> places;
    for (const TileIndex tile : rivers.tiles()) {
        const CellIndex cell = tile.cell(0);
        places.emplace_back(cell.column, cell.row, world.pool.slot_of(tile) != TilePool::wall_slot, 0);
    }
    run_over(rivers, drawn_river_groups, places, [&](std::span<const Binding> bindings) {
        passes_.compute(Shader::water_fields, places.size(), bindings, {0, shown_layer(view, rivers)});
    });
    std::vector<TileIndex> tiles(rivers.tiles().begin(), rivers.tiles().end());
    tiles.insert(tiles.end(), world.pool.tiles().begin(), world.pool.tiles().end());
    changed_ = cells_of(tiles);
}

void WorldTextures::convert(const WorldFrame& shown, std::span<const TileIndex> tiles, const View& view) {
    const TilePool& pool = shown.world.pool;
    std::vector<glm::ivec4> places;
    for (const TileIndex tile : tiles) {
        const CellIndex cell = tile.cell(0);
        places.emplace_back(cell.column - window_.x, cell.row - window_.y, cell.column, cell.row);
    }
    run_over(pool, drawn_groups, places, [&](std::span<const Binding> bindings) {
        passes_.device().set_constants(std::as_bytes(std::span(&shown.lava, 1)));
        passes_.convert_tiles(tiles.size(), bindings, {shown.world.clock.time, shown_layer(view, pool)},
                              pool.holds(LayerGroup::skin), has_deposit_);
    });
    const PassTimer timer(passes_.times, "mipmaps", Device::finish);
    for (const Texture name : {Texture::shape, Texture::heat}) passes_[name].make_mipmaps();
    if (has_deposit_) passes_[Texture::tephra].make_mipmaps();
    if (has_shore_) passes_[Texture::steam].make_mipmaps();
}

}  // namespace scoria
