#pragma once

#include <functional>

#include "compute/kernel_run.hpp"
#include "compute/threads.hpp"
#include "world/tile_pool.hpp"

namespace scoria {

/// Runs one system's kernels over some tiles, on one back end. The passes from `first_reporting` on give a
/// report for each tile.
template <class Pass, class Constants, class Figures>
class TilePasses {
public:
    TilePasses() = default;
    TilePasses(const TilePasses&) = delete;
    TilePasses& operator=(const TilePasses&) = delete;
    virtual ~TilePasses() = default;

    virtual void set_tiles(std::vector<Neighbourhood> tiles) = 0;
    virtual std::span<const Figures> run(Pass pass, const Constants& constants) = 0;
};

template <auto first_reporting, class Constants, class Figures>
class SimdTilePasses final : public TilePasses<decltype(first_reporting), Constants, Figures> {
public:
    using Pass = decltype(first_reporting);
    using Work = void (*)(const TileJob<Constants>&, Pass, Figures*);

    SimdTilePasses(std::function<GroupAddresses()> addresses, int threads, Work work)
        : addresses_(std::move(addresses)), threads_(threads), work_(work) {}

    void set_tiles(std::vector<Neighbourhood> tiles) override {
        tiles_ = std::move(tiles);
        reports_.resize(tiles_.size());
    }

    std::span<const Figures> run(Pass pass, const Constants& constants) override {
        constexpr std::size_t tiles_worth_a_thread = 32;
        const GroupAddresses groups = addresses_();
        threads_.for_ranges(tiles_.size(), tiles_worth_a_thread, [&](std::size_t first, std::size_t last) {
            work_({&constants, groups, std::span(tiles_).subspan(first, last - first)}, pass,
                  reports_.data() + first);
        });
        return pass < first_reporting ? std::span<const Figures>() : reports_;
    }

private:
    std::function<GroupAddresses()> addresses_;
    Threads threads_;
    Work work_;
    std::vector<Neighbourhood> tiles_;
    std::vector<Figures> reports_;
};

template <auto first_reporting, class Constants, class Figures>
class GlTilePasses final : public TilePasses<decltype(first_reporting), Constants, Figures> {
public:
    using Pass = decltype(first_reporting);

    /// `groups` gives the buffers of the shaders' groups of layers, in the order of their bindings.
    GlTilePasses(Kernels kernels, std::span<const char* const> names,
                 std::function<std::vector<Buffer*>()> groups)
        : kernels_(std::move(kernels)),
          names_(names),
          groups_(std::move(groups)),
          tiles_(kernels_.device.make_buffer()),
          report_buffer_(kernels_.device.make_buffer()) {}

    void set_tiles(std::vector<Neighbourhood> tiles) override {
        reports_.resize(tiles.size());
        report_buffer_->reserve(tiles.size() * sizeof(Figures));
        tiles_->assign<Neighbourhood>(tiles);
    }

    // Each pass reads what the one before it wrote, so finer declarations would save no barrier.
    std::span<const Figures> run(Pass pass, const Constants& constants) override {
        std::vector<std::pair<Buffer*, Access>> buffers;
        for (Buffer* const group : groups_()) buffers.emplace_back(group, Access::write);
        buffers.insert(buffers.end(), {{tiles_.get(), Access::read}, {report_buffer_.get(), Access::write}});
        kernels_.run(names_[static_cast<std::size_t>(pass)], reports_.size(), constants, buffers);
        if (pass < first_reporting) return {};
        report_buffer_->read<Figures>(0, reports_);
        return reports_;
    }

private:
    Kernels kernels_;
    std::span<const char* const> names_;
    std::function<std::vector<Buffer*>()> groups_;
    std::unique_ptr<Buffer> tiles_;
    std::unique_ptr<Buffer> report_buffer_;
    std::vector<Figures> reports_;
};

/// The shaders of `names`, each an entry point of world/tile_step.glsl that `file` includes.
ShaderSources tile_shaders(const std::string& file, std::span<const LayerGroup> groups,
                           std::span<const char* const> names, std::size_t first_reporting);

}  // namespace scoria
