#include "world/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

namespace scoria {
namespace {

// A row of blocks, which is taken from west to east.
class SweepBand {
public:
    SweepBand(std::span<const TileIndex> tiles, int north_row, int west_column, int side, int passes)
        : tiles_(tiles) {
        for (int pass = 0; pass < passes; ++pass) {
            for (int row = north_row - pass; row < north_row - pass + side; ++row) {
                const std::size_t next =
                    std::lower_bound(tiles.begin(), tiles.end(), TileIndex{row, west_column}) - tiles.begin();
                lines_.push_back({pass, row, next});
            }
        }
    }

    void advance_to(int column, const SweepVisit& visit) {
        for (Line& line : lines_) {
            const std::size_t first = line.next;
            const TileIndex end{line.row, column - line.pass};
            while (line.next < tiles_.size() && tiles_[line.next] < end) ++line.next;
            if (first < line.next) visit(line.pass, first, line.next);
        }
    }

private:
    struct Line {
        int pass;
        int row;
        std::size_t next;  // the first of the row's tiles that has not had the pass
    };

    std::span<const TileIndex> tiles_;
    std::vector<Line> lines_;
};

void wait_until_past(const std::atomic<int>& progress, int block) {
    for (int done = progress; done <= block; done = progress) progress.wait(done);
}

}  // namespace

void sweep_in_blocks(std::span<const TileIndex> tiles, std::size_t passes, int block_side, Threads& threads,
                     const SweepVisit& visit) {
    if (tiles.empty()) return;
    const int depth = static_cast<int>(passes);
    const int north = tiles.front().row;
    const int west = std::ranges::min(tiles, {}, &TileIndex::column).column;
    const int east = std::ranges::max(tiles, {}, &TileIndex::column).column;
    const int bands = (tiles.back().row - north + depth - 1) / block_side + 1;
    const int blocks = (east - west + depth - 1) / block_side + 1;

    // Bands are claimed in order, so the one that a thread waits for is always under way.
    std::atomic<int> claimed = 0;
    std::vector<std::atomic<int>> progress(bands);
    threads.for_ranges(threads.count(), 1, [&](std::size_t /*first*/, std::size_t /*last*/) {
        for (int band = claimed++; band < bands; band = claimed++) {
            SweepBand own(tiles, north + band * block_side, west, block_side, depth);
            for (int block = 0; block < blocks; ++block) {
                if (band > 0) wait_until_past(progress[band - 1], block);
                own.advance_to(west + (block + 1) * block_side, visit);
                ++progress[band];
                progress[band].notify_one();
            }
        }
    });
}

}  // namespace scoria
