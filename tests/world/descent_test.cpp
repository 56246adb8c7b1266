#include "world/descent.hpp"

#include "support/support.hpp"

namespace scoria::test {

TEST(Descent, LinesFollowAValleyThroughAPitAndAllGroundDrains) {
    const Grid grid{40, 21, 10, 0, 105};
    const Raster valley = sample(grid, [](Point at) {
        return 0.5 * std::abs(at.y) - 0.1 * at.x - (distance(at, {205, 0}) < 25 ? 30 : 0);
    });
    const Descent descent(valley, std::vector<bool>(grid.size()));
    const std::vector<std::uint32_t> line = descent.line_from(grid.index(2, 4));
    EXPECT_EQ(line.back(), grid.index(39, 10));
    for (const std::uint32_t cell : line) {
        EXPECT_TRUE(grid.cell_of(cell).column <= 25 || grid.cell_of(cell).row == 10);
    }
    EXPECT_EQ(descent.upstream[line.back()], grid.size());
    EXPECT_EQ(std::ranges::count(descent.outlet, line.back()), std::ssize(descent.outlet));
}

TEST(Descent, ARidgeDividesTwoCatchmentsAndTheSeaEndsALine) {
    const Grid grid{20, 20, 10, -100, 100};
    const Raster ridge = sample(grid, [](Point at) { return 40 - 0.5 * std::abs(at.x); });
    std::vector<bool> sea(grid.size());
    for (std::size_t cell = 0; cell < sea.size(); ++cell) sea[cell] = ridge.values[cell] < 0;
    const Descent descent(ridge, sea);
    EXPECT_EQ(descent.outlet[grid.index(9, 7)], grid.index(1, 7));
    EXPECT_EQ(descent.outlet[grid.index(10, 7)], grid.index(18, 7));
}

}  // namespace scoria::test
