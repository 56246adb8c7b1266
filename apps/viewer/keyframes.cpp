#include "viewer/keyframes.hpp"

#include <algorithm>
#include <utility>

#include "core/units.hpp"

namespace scoria::viewer {
namespace {

using SharedTile = std::shared_ptr<const Keyframe::Tile>;

constexpr std::size_t bytes_of_a_tile = sizeof(Keyframe::Tile) + 32;  // with its counts and the heap's

bool holds(const SharedTile& tile, std::span<const float> values) {
    return std::ranges::equal(std::as_bytes(std::span(*tile)), std::as_bytes(values));
}

std::vector<SharedTile> tiles_of(std::span<const float> layer, std::span<const SharedTile> before) {
    static const SharedTile zeros = std::make_shared<const Keyframe::Tile>();
    std::vector<SharedTile> tiles(layer.size() / tile_cells, zeros);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const std::span<const float> values = layer.subspan(i * tile_cells, tile_cells);
        if (i < before.size() && holds(before[i], values)) {
            tiles[i] = before[i];
        } else if (!holds(zeros, values)) {
            const std::shared_ptr<Keyframe::Tile> tile = std::make_shared<Keyframe::Tile>();
            std::ranges::copy(values, tile->begin());
            tiles[i] = tile;
        }
    }
    return tiles;
}

Keyframe keyframe_of(scoria::State state, const Keyframe* like) {
    Keyframe keyframe;
    for (const auto& [name, values] : std::exchange(state.layers, {})) {
        const bool has_it = like != nullptr && like->layers.contains(name);
        keyframe.layers[name] =
            tiles_of(values, has_it ? like->layers.at(name) : std::span<const SharedTile>());
    }
    keyframe.rest = std::move(state);
    return keyframe;
}

// What it shares with no other.
std::size_t own_bytes(const Keyframe& keyframe) {
    std::size_t bytes = std::span(keyframe.rest.tiles).size_bytes();
    for (const auto& [name, values] : keyframe.rest.memory) bytes += std::span(values).size_bytes();
    for (const auto& [name, values] : keyframe.rest.pools) bytes += std::span(values).size_bytes();
    for (const auto& [name, tiles] : keyframe.layers) {
        bytes += std::span(tiles).size_bytes();
        for (const SharedTile& tile : tiles) bytes += tile.use_count() == 1 ? bytes_of_a_tile : 0;
    }
    return bytes;
}

// For each keyframe of a track, the work between its neighbours. The last is always worth keeping.
void add_savings(const Track& track, std::map<const Keyframe*, double>& savings) {
    std::vector<const Keyframe*> kept;
    for (const std::weak_ptr<const Keyframe>& keyframe : track) {
        if (!keyframe.expired()) kept.push_back(keyframe.lock().get());
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const double saved =
            i + 1 == kept.size() ? infinity : kept[i + 1]->work - (i == 0 ? 0 : kept[i - 1]->work);
        savings[kept[i]] = std::max(savings[kept[i]], saved);
    }
}

}  // namespace

scoria::State Keyframe::state() const {
    scoria::State state = rest;
    for (const auto& [name, tiles] : layers) {
        std::vector<float>& values = state.layers[name];
        values.reserve(tiles.size() * tile_cells);
        for (const SharedTile& tile : tiles) values.insert(values.end(), tile->begin(), tile->end());
    }
    return state;
}

std::shared_ptr<const Keyframe> keyframe_before(const Track& track, double time) {
    const auto last =
        std::find_if(track.rbegin(), track.rend(), [time](const std::weak_ptr<const Keyframe>& each) {
            return !each.expired() && each.lock()->time() <= time;
        });
    return last == track.rend() ? nullptr : last->lock();
}

void Keyframes::add(scoria::State state, double work, Track& track) {
    const double time = state.clock.time;
    all_.push_back(
        std::make_shared<Keyframe>(keyframe_of(std::move(state), keyframe_before(track, time).get())));
    all_.back()->work = work;
    bytes_ += own_bytes(*all_.back());
    std::erase_if(track, [](const std::weak_ptr<const Keyframe>& keyframe) { return keyframe.expired(); });
    const auto time_of = [](const std::weak_ptr<const Keyframe>& keyframe) {
        return keyframe.lock()->time();
    };
    track.insert(std::ranges::upper_bound(track, time, {}, time_of), all_.back());
}

void Keyframes::trim(std::span<const Track* const> in_use) {
    while (bytes_ > budget_ && !all_.empty()) {
        std::map<const Keyframe*, double> savings;
        for (const Track* const track : in_use) add_savings(*track, savings);
        const auto least =
            std::ranges::min_element(all_, {}, [&savings](const std::shared_ptr<Keyframe>& each) {
                return savings.contains(each.get()) ? savings.at(each.get()) : -1;
            });
        bytes_ -= own_bytes(**least);
        all_.erase(least);
    }
}

}  // namespace scoria::viewer
